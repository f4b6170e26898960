#pragma once

#include <memory>

#include "space/bake_grid.hpp"

namespace strata {

/// Rows of one length, whose values are unspecified until they are written.
class ScratchRows {
public:
    ScratchRows(int width, std::size_t count)
        : width_(width), values_(std::make_unique_for_overwrite<float[]>(width * count)) {}

    [[nodiscard]] float* operator[](std::size_t row) const { return &values_[row * width_]; }

private:
    std::size_t width_;
    std::unique_ptr<float[]> values_;
};

/// Gives the same values as a `Resampler`, for any grids of one bake. They share its weights.
class JointResampler {
public:
    struct Source {
        const Grid<float>& values;
        Spline down = Spline::smooth;
    };

    JointResampler(const BakeGrid& grid, const Region& region, Spline across = Spline::smooth)
        : grid_(grid), region_(region), columns_(grid.frame, region, [&](double turn) {
              return RowTaps(region.width, [&](int i) {
                  return taps_at(grid.x, region.map_x(i) + turn, across);
              });
          }) {}

    /// The values of each source along one row of the region.
    template <std::size_t count>
    [[nodiscard]] ScratchRows rows(int j, const Source (&sources)[count]) const {
        ScratchRows out(region_.width, count);
        const double y = region_.map_y(j);
        std::array<WantedRow<float>, count> wanted{};
        for (std::size_t i = 0; i < count; ++i) {
            const Spline down = sources[i].down;
            const bool known = i > 0 && down == sources[i - 1].down;
            wanted[i] = {&sources[i].values, known ? wanted[i - 1].rows : taps_at(grid_.y, y, down),
                         out[i]};
        }
        columns_.of_row(y).read(wanted, grid_.x, grid_.y);
        return out;
    }

private:
    const BakeGrid& grid_;
    Region region_;
    OnBothSides<RowTaps> columns_;
};

} // namespace strata
