#pragma once

#include "space/bake_grid.hpp"

namespace strata {

/// Values on one grid of a map, read on another.
void resample(const BakeGrid& from, const Grid<float>& values, const BakeGrid& to, Spline spline,
              Grid<float>& out, const Job& job);
Grid<float> resampled(const BakeGrid& from, const Grid<float>& values, const BakeGrid& to,
                      Spline spline, const Job& job);

enum class Extreme { least, most };

/// Each cell of `to` takes the extreme of the cells of `from` that are nearest to it.
Grid<float> pooled(const BakeGrid& from, const Grid<float>& values, const BakeGrid& to,
                   Extreme extreme, const Job& job);

/// The extreme within about so many cells, smoothed.
Grid<float> envelope(const BakeGrid& grid, Grid<float> values, Extreme extreme, int reach,
                     const Job& job);

} // namespace strata
