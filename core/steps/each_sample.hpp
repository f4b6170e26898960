#pragma once

#include "base/curves.hpp"
#include "base/wide_loops.hpp"
#include "strata/grid.hpp"

namespace strata {

/// Leaves a value alone unless it is within `softness` of 0 or 1, or beyond them. Those come ever
/// closer to the limit, and keep their order. `softness` is above 0, and at most one half.
inline float softly_limited(float value, float softness) {
    const float kept = std::min(std::max(value, softness), 1 - softness);
    const float excess = value - kept;
    return kept + excess * softness / (softness + std::max(excess, -excess));
}

/// Replaces every sample by `change(value, x, y)`, kept within 0 to 1.
void change_each(Grid<float>& grid, const Job& job, auto change) {
    for_each_wide_row(grid.width(), grid.height(), job, [&](int y) {
        // Local copies cannot alias the row, which lets the compiler vectorise the loop.
        const auto change_here = change;
        const int width = grid.width();
        float* row = grid.row(y);
        for (int x = 0; x < width; ++x) {
            row[x] = std::min(std::max(change_here(row[x], x, y), 0.0F), 1.0F);
        }
    });
}

} // namespace strata
