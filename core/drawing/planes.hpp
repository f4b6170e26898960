#pragma once

// Work on whole grids that cover the map.

#include <algorithm>
#include <limits>

#include "strata/grid.hpp"
#include "strata/job.hpp"
#include "strata/recipe.hpp"

namespace strata {

inline Size size_of(const auto& grid) {
    return {grid.width(), grid.height()};
}

/// Each cell is the mean of those that it covers. No side grows.
Grid<float> shrunk(const Grid<float>& plane, Size size, const Job& job);

/// Cells or samples along one axis, both ends included.
struct IndexRun {
    int first = std::numeric_limits<int>::max();
    int last = -1;

    void add(int index) {
        first = std::min(first, index);
        last = std::max(last, index);
    }
    [[nodiscard]] int count() const { return last < first ? 0 : last - first + 1; }
};

/// The rectangle of cells in which planes differ.
struct ChangedCells {
    IndexRun columns;
    IndexRun rows;

    void compare(const Grid<float>& before, const Grid<float>& after);
};

template <class T>
Grid<T> cut_out(const Grid<T>& whole, int left, int top, int width, int height) {
    Grid<T> piece(width, height);
    for (int y = 0; y < height; ++y) {
        std::copy_n(&whole(left, top + y), width, piece.row(y));
    }
    return piece;
}

template <class T>
void paste(const Grid<T>& piece, int left, int top, Grid<T>& onto) {
    for (int y = 0; y < piece.height(); ++y) {
        std::copy_n(piece.row(y), piece.width(), &onto(left, top + y));
    }
}

} // namespace strata
