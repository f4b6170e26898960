#pragma once

// What the sketch and the strokes say about each place.

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/bakery.hpp"
#include "recipe/strokes.hpp"
#include "space/frame.hpp"
#include "strata/job.hpp"

namespace strata {

/// Each is 0 where nothing is drawn.
enum class Plane {
    cover,  ///< How far the drawing decides on land and sea.
    land,   ///< −1 for sea to 1 for land, times `cover`.
    relief, ///< 1 for the highest mountains.
    valley, ///< The share of its altitude that the land loses.
    massif, ///< The least relief, so that a narrow range is not blurred away.
    sure,   ///< What keeps a small island or bay from being lost in the noise.
    /// The weight of each `Landform`.
    alps,
    hills,
    plains,
    mesa,
    dunes,
    reach, ///< How far any stroke may change the ground.
    firm,  ///< The same, for ground that is high already.

    // Sculpting, in the order in which it is applied.
    smooth, ///< How far the height is blurred.
    flat,   ///< The share of its height that the ground loses …
    lift,   ///< … and what it then gains.
    dug,    ///< How far it is lowered, if the sea's level leaves room.
    raised,

    warmth,  ///< Added to the temperature.
    wetness, ///< Added to the moisture.
    cleared, ///< The share of the objects that is taken away.
    /// The weight of the first of the base's biomes. Those of the others follow.
    biome
};

constexpr Plane plane_after(Plane first, std::size_t steps) {
    return static_cast<Plane>(static_cast<std::size_t>(first) + steps);
}

constexpr Plane plane_of(Landform landform) {
    return plane_after(Plane::alps, static_cast<std::size_t>(landform));
}

/// Noise on a canvas's cells.
struct Roughness {
    /// In cells.
    static constexpr std::array<float, 6> sizes = {96, 48, 24, 12, 6, 3};

    /// One of each size, mostly from −1 to 1.
    std::array<Grid<float>, sizes.size()> layers;
    /// To the east and to the south, from 0 to 1.
    std::array<Grid<float>, 2> drifts;

    /// Layers that are mixed so that bumps of about `size` cells stand out.
    class Blend {
    public:
        Blend(const Roughness& roughness, float size);
        /// From −1 to 1.
        [[nodiscard]] std::vector<float> row(int left, int y, int width) const;

    private:
        const Roughness& roughness_;
        std::array<float, sizes.size()> weights_{};
    };
};

/// A `reach` that fades between two distances, in radii, from the strokes after the first few.
struct Surrounds {
    std::size_t skipped = 0;
    float full = 0;
    float none = 0;

    bool operator==(const Surrounds&) const = default;
};

/// What a canvas is painted on. A coat leaves out what it does not need.
struct CanvasBase {
    Size cells;
    Wrap wrap = Wrap::none;
    Coat coat = Coat::land;
    DrawingModel model = DrawingModel::direct;
    Shared<GreyPicture> sketch{};
    Baked<Roughness> roughness{};
    float looseness = 0;
    /// The map's width over its range of heights.
    float flatness = 1;
    /// For a `flatten` that has no level.
    Baked<Grid<float>> ground{};
    std::vector<std::string> biomes{};
    /// If it is set, nothing else is painted.
    std::optional<Surrounds> only{};

    bool operator==(const CanvasBase&) const = default;
};

struct Canvas {
    CanvasBase base;
    /// Canvases share each plane until a stroke changes it.
    std::vector<std::shared_ptr<const Grid<float>>> planes{};
    /// The volcanoes and craters that no later stroke has removed. They need the ground beneath
    /// them, and so are laid later.
    std::vector<Stroke> stamps{};

    [[nodiscard]] const Grid<float>& operator[](Plane plane) const {
        return *planes[static_cast<std::size_t>(plane)];
    }
    /// Only the blank plane stands in several places.
    [[nodiscard]] bool is_blank(Plane plane) const {
        return std::ranges::count(planes, planes[static_cast<std::size_t>(plane)]) > 1;
    }
};

/// Where the cells of a map's canvas lie.
Region canvas_region(Size map);

/// The finished canvas, with a few earlier ones that it keeps alive so that the next stroke, or an
/// undo, need not start from the first.
struct Painted {
    std::vector<std::shared_ptr<const Canvas>> kept;

    [[nodiscard]] const Canvas& finished() const { return *kept.front(); }
    [[nodiscard]] const Grid<float>& operator[](Plane plane) const { return finished()[plane]; }
};

Painted paint_strokes(const CanvasBase& base, const Strokes* strokes, const Job& job);

} // namespace strata
