#pragma once

#include "noise/seed.hpp"
#include "space/bake_grid.hpp"

namespace strata {

/// How much of the land's form is left to the water.
struct Reshaping {
    /// The grid of the largest valleys has at least this many cells along the map.
    int coarsest_resolution = 64;
    /// Factors on the stable slope, and on the altitude that the deepest valley keeps.
    float steepness = 1;
    float valley_floor = 1;

    bool operator==(const Reshaping&) const = default;
};

/// Plates have made the large forms. Their ranges are narrow beside the map, and their basins lie
/// behind high rims, which rivers must cut through.
inline constexpr Reshaping after_plates{256, 5, 0.42F};

/// The heights after water has carved them. The sea stays as it is, and land stays land.
Grid<float> erode_by_streams(const BakeGrid& grid, const Grid<float>& heights, float sea_level,
                             const Erosion& settings, Stream stream, const Job& job,
                             const Reshaping& reshaping = {});

} // namespace strata
