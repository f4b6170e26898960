#pragma once

// Water that the heights themselves show, before any rain falls.

#include <vector>

#include "space/bake_grid.hpp"

namespace strata {

/// Numbers the seas that the open sea does not reach, from 1. Each number also covers the land
/// within two cells of its sea, and all other cells have 0. Empty if there is no such sea.
Grid<float> inland_seas(const BakeGrid& grid, const Grid<float>& ground, float sea_level);

/// A survey sees a lake as dead level ground between banks. This gives the height of each such
/// patch of `least_cells` or more, and 0 elsewhere. In a desert it is a salt flat, and is left out.
/// Empty if there is none.
Grid<float> surveyed_lakes(const BakeGrid& grid, const Grid<float>& ground,
                           const Grid<float>& moisture, double least_cells);

} // namespace strata
