#pragma once

#include <vector>

#include "space/bake_grid.hpp"

namespace strata {

/// The values on a block and a margin around it.
class PaddedGrid {
public:
    PaddedGrid() = default;
    PaddedGrid(Grid<float> values, int margin) : values_(std::move(values)), margin_(margin) {}

    float operator()(int x, int y) const { return values_(x + margin_, y + margin_); }
    [[nodiscard]] const float* row(int y) const { return &values_(margin_, y + margin_); }

private:
    Grid<float> values_;
    int margin_ = 0;
};

/// Interpolates many grids onto a block and a margin of 1. Unlike a `Resampler`, it finds its
/// weights once for them all.
class CellReader {
public:
    CellReader(const BakeGrid& grid, const Region& block);

    /// Past the map's edges, both fade to `beyond`.
    [[nodiscard]] PaddedGrid read(const Grid<float>& cells, float beyond = 0) const;
    [[nodiscard]] PaddedGrid read(const Grid<float>& cells, const PaddedGrid& beyond) const;

private:
    [[nodiscard]] PaddedGrid faded(const Grid<float>& cells, auto beyond) const;

    const BakeGrid& grid_;
    Region region_;
    RowTaps columns_;
    std::vector<Taps> rows_;
    /// Of each column: 1 on the map, and 0 far beyond it.
    std::vector<float> presence_;
};

} // namespace strata
