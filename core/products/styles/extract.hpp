#pragma once

// A style on a page is painted on a canvas of its own: a flat map of just what the page shows, with
// a pixel for each unit of its marks. So symbols have one size and stand upright in any part of any
// world, in any projection.

#include <optional>

#include "base/lazy.hpp"
#include "products/map.hpp"
#include "products/shapes/shapes.hpp"

namespace strata {

struct CoarseParts;

/// But for the rarest, the land's heights lie between `base` and `highest`, and the sea's above
/// `deepest`.
struct HeightSpan {
    float base = 0;
    float highest = 1;
    /// Where tints and mountains end. It lies above a wide land that has only low hills.
    float peak = 1;
    /// A quarter of the land lies above this.
    float upland = 0;
    float deepest = 0;
    bool has_sea = false;
};

struct Extract {
    /// In units, around the picture. Marks there still reach into it.
    static constexpr int margin = 64;

    /// With a projector, it counts the samples of that one's picture.
    Region picture;
    std::optional<Projector> projector;
    /// In samples.
    double unit = 1;
    /// In metres. Contours and depths are round numbers of it.
    double height_unit = 1;
    /// In place of those that the canvas would measure, so that they fit a legend.
    std::optional<HeightSpan> altitudes{};
    /// On the canvas. Symbols, contours and shade give way there; rivers and shores do not.
    std::vector<Capsule> clearings{};
    Lazy<std::shared_ptr<const CoarseParts>> coarse{};

    [[nodiscard]] Frame canvas() const;
    /// The sample of the picture's kind at which the canvas begins.
    [[nodiscard]] MapPoint corner() const;
    /// Cut to the canvas, and as wide as suits a page.
    [[nodiscard]] std::vector<Reach> rivers(const Plan& plan) const;
};

/// What a style paints from: the world itself, or an extract's canvas, on which all regions then
/// lie.
class StyleSampling : public Sampling {
public:
    StyleSampling(const Sampling& sampling, const Extract* canvas = nullptr)
        : Sampling(sampling), extract(canvas) {}
    /// For a piece of the map's picture.
    StyleSampling(const Map& map, const Sampling& piece);

    /// Valid until the same work asks for more.
    struct Ground {
        const Grid<float>* bed = nullptr;
        /// Null without rivers.
        const Water* water = nullptr;
        /// Changes whenever the bed or the water does.
        std::uint64_t revision = 0;
        std::shared_ptr<const void> owner{};
    };
    [[nodiscard]] Ground ground(Aside work, const Region& where) const;

    using Planes = std::vector<Grid<float>>;
    /// The `count` grids that `make` gives for the world under a region. A projection takes the
    /// first by a curve, and the others from the nearest sample.
    [[nodiscard]] Planes read(Aside work, const Region& where, std::size_t count,
                              const std::function<Planes(const Sampling&)>& make) const;

    [[nodiscard]] Frame frame() const {
        return extract != nullptr ? extract->canvas() : plan.frame;
    }

    const Extract* extract = nullptr;

private:
    [[nodiscard]] bool is_projected() const { return extract != nullptr && extract->projector; }
    [[nodiscard]] Region in_world(Region where) const;
};

} // namespace strata
