#pragma once

#include <cstdint>
#include <vector>

#include "strata/grid.hpp"

namespace strata {

/// The lowest way from each of a few thousand cells to an outlet, out of hollows too. It is no part
/// of the rivers' own routing, so that a better one there moves no border.
struct Descent {
    /// With `corners`, a way may go from a cell to any of eight others, and else to one of four.
    Descent(const Grid<float>& heights, const Grid<std::uint8_t>& outlets, bool corners);

    /// An outlet is its own.
    std::vector<int> next;
    /// Each comes after its next.
    std::vector<int> order;
};

/// Calls `visit(neighbour, is_diagonal)` for those of a cell's that are on the grid.
void for_each_beside(int cell, int width, int height, auto visit) {
    const int x = cell % width;
    const int y = cell / width;
    for (int j = y > 0 ? -1 : 0; j <= (y + 1 < height ? 1 : 0); ++j) {
        for (int i = x > 0 ? -1 : 0; i <= (x + 1 < width ? 1 : 0); ++i) {
            if (i != 0 || j != 0) {
                visit(cell + j * width + i, i != 0 && j != 0);
            }
        }
    }
}

} // namespace strata
