#pragma once

#include <array>

#include "base/parallel.hpp"
#include "space/both_sides.hpp"
#include "space/frame.hpp"
#include "space/taps.hpp"

namespace strata {

/// Cell i lies at i / scale map pixels. Where a wrapped axis does not hold a whole number of
/// cells, the step from the last back to the first takes up the difference.
struct BakeAxis {
    BakeAxis() = default;
    BakeAxis(int pixels, double cells_per_pixel, bool wrapping);

    int count = 1;
    double length = 1;
    double scale = 1;
    bool wraps = false;
    /// It runs from pole to pole, and back again beyond them.
    bool polar = false;
    /// Beyond its ends lies its mirror image, in place of its last cell drawn out.
    bool mirrors = false;

    /// Any index brought onto the axis: round it, or to its nearer end.
    [[nodiscard]] int at(int index) const {
        if (index >= 0 && index < count) {
            return index;
        }
        return wraps ? (index % count + count) % count : std::clamp(index, 0, count - 1);
    }
    [[nodiscard]] bool is_edge(int index) const {
        return !wraps && (index == 0 || index == count - 1);
    }
    /// A position in map pixels, taken round a wrapped axis or back over a pole onto the map.
    [[nodiscard]] double on_map(double position) const;
    /// The same in cells, from 0 to below `count`.
    [[nodiscard]] double locate(double position) const;
    /// A difference of two positions on the map, taken round the seam if that way is shorter.
    [[nodiscard]] float shortest(float way) const {
        const auto around = static_cast<float>(length);
        return wraps && 2 * std::abs(way) > around ? way - std::copysign(around, way) : way;
    }
    /// 1 on the map, fading to 0 beyond its edges.
    [[nodiscard]] float presence(double position) const;
};

/// The two cells on either side of a sample, along one axis.
struct Between {
    Between(const BakeAxis& axis, double position) {
        const double place = axis.locate(position);
        first = static_cast<int>(place);
        second = axis.at(first + 1);
        past = static_cast<float>(place - first);
    }

    int first;
    int second;
    float past;
};

inline float between_cells(const Grid<float>& cells, const Between& x, const Between& y) {
    const auto along = [&](const float* row) {
        return row[x.first] + (row[x.second] - row[x.first]) * x.past;
    };
    const float upper = along(cells.row(y.first));
    return upper + (along(cells.row(y.second)) - upper) * y.past;
}

/// Calls `visit(neighbour, is_diagonal)` in reading order, for a cell of a grid of this size. A
/// neighbour past an edge is left out, unless the grid wraps there.
void for_each_beside(int cell, Size cells, Wrap wrap, auto visit) {
    const auto on_axis = [](int index, int count, bool wraps) {
        return index >= 0 && index < count ? index : wraps ? (index + count) % count : -1;
    };
    for (int j = -1; j <= 1; ++j) {
        const int row = on_axis(cell / cells.width + j, cells.height, wrap == Wrap::both);
        for (int i = -1; i <= 1 && row >= 0; ++i) {
            const int column = on_axis(cell % cells.width + i, cells.width, wrap != Wrap::none);
            if (const int other = row * cells.width + column; column >= 0 && other != cell) {
                visit(other, i != 0 && j != 0);
            }
        }
    }
}

/// The cells of a bake, numbered row by row. A sphere's are twice as many across as down, and their
/// first and last rows lie on those of the map.
struct BakeGrid {
    BakeGrid() = default;
    BakeGrid(const Frame& map, int cells_on_longer_side);

    Frame frame;
    int resolution = 1;
    BakeAxis x;
    BakeAxis y;

    [[nodiscard]] int cells() const { return x.count * y.count; }
    [[nodiscard]] int cell(int column, int row) const { return y.at(row) * x.count + x.at(column); }
    /// One sample for each cell.
    [[nodiscard]] Region region() const {
        return {0, 0, x.count, y.count, x.scale, 0, 0, y.polar ? y.scale : 0};
    }
    /// The same cells as the pixels of a map, with `margin` more beyond each unwrapped edge.
    [[nodiscard]] BakeGrid as_pixels(int margin = 0) const;
    [[nodiscard]] bool is_edge(int column, int row) const {
        return x.is_edge(column) || y.is_edge(row);
    }

    /// 1, but falling to 0 over the last few cells before a pole, where east and south whirl round.
    [[nodiscard]] double clear_of_poles(double position) const;

    void for_each_beside(int at, auto visit) const {
        strata::for_each_beside(at, {x.count, y.count}, frame.wrap,
                                [&](int other, bool) { visit(other); });
    }

    /// Four straight neighbours, then four diagonal ones; the even ones come later in reading
    /// order. Past an edge, the nearest cell stands in.
    using Neighbours = std::array<int, 8>;

    /// Calls `visit(cell, column, neighbours)` along one row.
    void walk_row(int row, auto visit) const {
        const int above = cell(0, row - 1);
        const int here = cell(0, row);
        const int below = cell(0, row + 1);
        const auto step = [&](int left, int column, int right) {
            visit(here + column, column,
                  Neighbours{here + right, here + left, below + column, above + column,
                             below + right, above + left, below + left, above + right});
        };
        const int last = x.count - 1;
        step(x.at(-1), 0, x.at(1));
        for (int column = 1; column < last; ++column) {
            step(column - 1, column, column + 1);
        }
        if (last > 0) {
            step(last - 1, last, x.at(last + 1));
        }
    }

    /// Calls `visit(cell, neighbours)` for every cell, on the job's threads.
    void for_each_cell(const Job& job, auto visit) const {
        for_each_row(x.count, y.count, job, [&](int row) {
            walk_row(row, [visit](int at, int, const Neighbours& around) { visit(at, around); });
        });
    }
};

/// At a place in map pixels.
inline float between_cells(const BakeGrid& grid, const Grid<float>& cells, double x, double y) {
    return between_cells(cells, {grid.x, x}, {grid.y, y});
}

/// The weights of four cells for a place `t` past the second, which add up to `total`.
inline std::array<float, 4> catmull_rom(float t, float total) {
    const float half = 0.5F * total;
    return {half * t * ((2 - t) * t - 1), half * (t * t * (3 * t - 5) + 2),
            half * t * ((4 - 3 * t) * t + 1), half * t * t * (t - 1)};
}

/// How the values of four cells in a row become one between them.
enum class Spline {
    /// Catmull-Rom: it meets every value, and fades to 0 beyond the map's edges.
    through,
    /// The cubic B-spline, which neither overshoots nor shows the grid when it is lit.
    smooth,
    /// How much that rises in one cell.
    slope
};

/// For a position in map pixels.
Taps taps_at(const BakeAxis& axis, double position, Spline curve);

/// Interpolates one value a cell.
class Resampler {
public:
    Resampler(const BakeGrid& grid, const Grid<float>& values, const Region& region,
              Spline across = Spline::through, Spline down = Spline::through);

    /// The values along one row of the region.
    [[nodiscard]] std::vector<float> row(int j) const;
    void read_row(int j, float* out) const;

private:
    const BakeGrid& grid_;
    const Grid<float>& values_;
    Region region_;
    Spline down_;
    OnBothSides<RowTaps> columns_;
};

} // namespace strata
