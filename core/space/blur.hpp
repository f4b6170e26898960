#pragma once

#include "strata/grid.hpp"
#include "strata/job.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// A tent filter that reaches so many cells to each side, on a grid that covers the map.
Grid<float> blurred(const Grid<float>& cells, int reach, Wrap wrap, const Job& job);

/// A tent filter on a grid that covers a sphere. It reaches so many cells of the equator to each
/// side, at any latitude and over the poles.
Grid<float> blurred_over_sphere(const Grid<float>& cells, int reach, const Job& job);

} // namespace strata
