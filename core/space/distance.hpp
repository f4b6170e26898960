#pragma once

#include <cstdint>

#include "space/bake_grid.hpp"

namespace strata {

/// How many cells each one lies from the nearest that is marked: in a straight line, and round the
/// seams of a wrapped map or over a sphere. With no mark at all, farther than the grid is long.
Grid<float> distance_to_marks(const BakeGrid& grid, const Grid<std::uint8_t>& marks,
                              const Job& job);

/// As `distance_to_marks`, but level from `reach` cells on, and many times quicker for that. The
/// reach is at most 120.
Grid<float> distance_within(const BakeGrid& grid, const Grid<std::uint8_t>& marks, int reach,
                            const Job& job);

/// `distance_to_marks` along great circles, in cells of the equator.
Grid<float> distance_over_sphere(const BakeGrid& grid, const Grid<std::uint8_t>& marks,
                                 const Job& job);

} // namespace strata
