#pragma once

// The map as lines, outlines and named points, in map pixels. Every output takes them from here.

#include <algorithm>
#include <array>
#include <functional>
#include <optional>

#include "space/projector.hpp"
#include "water/rivers.hpp"
#include "world/plan.hpp"

namespace strata {

Box area_of(const Region& region);

/// The same area, with `factor` times as many samples across.
Region resampled(Region region, double factor);

inline MapPoint place_of(const Label& label, Size map) {
    return {label.x * map.width, label.y * map.height};
}

struct MapShape {
    // clang-format off
    enum class Kind { land, biome, sea, lake, pad, contour, river, coast, road, bridge, border, label };
    // clang-format on
    enum class Form { area, line, point };

    Kind kind;
    /// An area has its outline, clockwise, and then its holes, the other way round; each ends where
    /// it starts. The other forms have one line.
    std::vector<Polyline> lines{};

    /// Of a biome, a label or a feature.
    std::string name{};
    std::optional<Color> color{};
    /// Of a contour or a pad, in metres above the sea.
    std::optional<double> elevation{};
    /// The height of standing water, from `water_shapes`.
    float level = 0;
    /// Of a river: its water at each point of the line.
    std::vector<RiverPoint> course{};
    /// Points into the recipe.
    const Label* label = nullptr;
    /// Of a road, a bridge or a drawn river, in metres.
    double width = 0;
    /// Of a feature: its height at each point of the line.
    std::vector<float> heights{};

    [[nodiscard]] const char* kind_name() const { return kinds[static_cast<int>(kind)].first; }
    [[nodiscard]] Form form() const { return kinds[static_cast<int>(kind)].second; }

private:
    static constexpr std::array<std::pair<const char*, Form>, 12> kinds = {
        {{"land", Form::area},
         {"biome", Form::area},
         {"sea", Form::area},
         {"lake", Form::area},
         {"pad", Form::area},
         {"contour", Form::line},
         {"river", Form::line},
         {"coast", Form::line},
         {"road", Form::line},
         {"bridge", Form::line},
         {"border", Form::line},
         {"label", Form::point}}};
};

using MapShapes = std::vector<MapShape>;

inline auto of_kind(const MapShapes& shapes, MapShape::Kind kind) {
    std::vector<std::reference_wrapper<const MapShape>> found;
    std::ranges::copy_if(shapes, std::back_inserter(found),
                         [&](const MapShape& shape) { return shape.kind == kind; });
    return found;
}

/// The straight pieces of all rivers, for whatever draws them one by one.
const std::vector<Reach>& reaches_of(const Plan& plan);
/// With those of the provinces that reach into the home map.
std::vector<Reach> reaches_at_home(const Plan& plan);

/// Each runs from a spring or a lake down to the sea, a lake, a larger river or its last reach.
MapShapes river_shapes(const std::vector<Reach>& reaches, Size map);
/// Cut off at the area's edges. On a sphere they count from the map's corner.
MapShapes river_shapes(const Plan& plan, const Box& area);
/// Of the reaches that start in the area, so that areas which join neither lose nor repeat any. A
/// map that wraps has its rivers again on every side, where only `lines` has their places.
MapShapes rivers_starting_in(const Plan& plan, const Box& area);

/// As `river_shapes`, and again on each repeat of a flat map that wraps, unless those are many.
MapShapes rivers_seen_in(const Plan& plan, const Box& area);

MapShapes label_shapes(const Recipe& recipe, const Box& area);

/// The seas and lakes of the map or of some `pixels`, each with its level, and the rivers. Shores
/// are traced on about `scale` samples a pixel, and on no more than 2049 a side.
MapShapes water_shapes(const Plan& plan, double scale, const Job& job,
                       const std::optional<Region>& pixels = {});

} // namespace strata
