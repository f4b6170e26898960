#pragma once

// What the ground along the wind does to the rain, on flat maps and on spheres alike.

#include <algorithm>

#include "space/bake_grid.hpp"

namespace strata {

/// Both are heights.
struct Exposure {
    /// How far the air rises as it passes; below 0 where it sinks.
    float lift = 0;
    /// How far the ground lies below the ranges that the air has crossed, the nearer the more.
    float shelter = 0;
};

/// `upwind(t)` is the height of the ground t steps against the wind. A shadow ends after `steps`.
Exposure exposure_along(int steps, auto upwind) {
    const float here = upwind(0.0F);
    const float behind = upwind(1.0F);
    Exposure exposure{.lift = upwind(-1.0F) - behind, .shelter = std::max(behind - here, 0.0F)};
    for (int step = 2; step <= steps; ++step) {
        const float far = static_cast<float>(step - 1) / static_cast<float>(steps);
        exposure.shelter =
            std::max(exposure.shelter, (upwind(static_cast<float>(step)) - here) * (1 - far * far));
    }
    return exposure;
}

/// What one steady wind does to a flat map.
struct Shadows {
    BakeGrid grid;
    /// What it adds to the moisture of each cell at full strength; below 0 in a shadow.
    Grid<float> wetting{};
};

/// One over the standard deviation of the land's height. With it, hills cast the same shadows as
/// mountains, whatever their metres.
float relief_gain(const BakeGrid& grid, const Grid<float>& ground, float sea_level, const Job& job);

/// The wind comes from `bearing`, in degrees clockwise from the top of the map, and turns by up to
/// `veer` to either side. A `gain` of 0 stands for the ground's own.
Shadows cast_rain_shadows(const BakeGrid& grid, const Grid<float>& ground, float sea_level,
                          double bearing, double veer, const Job& job, float gain = 0);

} // namespace strata
