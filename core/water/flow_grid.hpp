#pragma once

#include <vector>

#include "base/wide_loops.hpp"
#include "space/bake_grid.hpp"
#include "space/sphere.hpp"

namespace strata {

/// How far a cell lies from each of its `BakeGrid::Neighbours`, in cells.
struct NeighbourWays {
    std::array<float, 8> length;
    std::array<float, 8> per_length;
    std::array<float, 8> per_square;
};

inline constexpr NeighbourWays square_ways = {{1, 1, 1, 1, 1.4142F, 1.4142F, 1.4142F, 1.4142F},
                                              {1, 1, 1, 1, 0.7071F, 0.7071F, 0.7071F, 0.7071F},
                                              {1, 1, 1, 1, 0.5F, 0.5F, 0.5F, 0.5F}};

/// The cells that water runs over, which all have one size on the ground. On a flat map they are
/// the bake's own. On a sphere each row is a ring that has fewer of them the nearer it lies to a
/// pole, and a grid of their values is one long row.
class FlowGrid {
public:
    /// How a ring's values are read between its cells.
    enum class Reading {
        /// Meets every value.
        cubic,
        /// Never overshoots.
        linear,
        /// As knots whose B-spline is as smooth along the ring as across it.
        knots,
        /// A value above 0 reaches a little past its cell, and none is mixed with another.
        levels
    };

    /// Implicit, as any bake grid stands for its cells.
    FlowGrid(const BakeGrid& grid);

    BakeGrid bake;

    [[nodiscard]] bool has_rings() const { return !starts_.empty(); }
    [[nodiscard]] int cells() const { return has_rings() ? starts_.back() : bake.cells(); }
    [[nodiscard]] bool is_edge(int column, int row) const {
        return !has_rings() && bake.is_edge(column, row);
    }
    [[nodiscard]] int row_start(int row) const {
        return has_rings() ? starts_[row] : row * bake.x.count;
    }
    [[nodiscard]] int row_length(int row) const {
        return has_rings() ? ring_length(row) : bake.x.count;
    }
    /// The values of the row `down` rows below this one, as they lie beside its cells. It writes
    /// one more before `out` and one more after them.
    void read_beside(const Grid<float>& values, int row, int down, float* out) const;
    /// In map pixels, after a move of so many cells.
    [[nodiscard]] MapPoint place(int cell, float east = 0, float south = 0) const;
    [[nodiscard]] int nearest_cell(double x, double y) const;

    /// A 0 for each cell.
    [[nodiscard]] Grid<float> zeros(const Job& job) const;
    /// Room for a value on each, all of which must then be written.
    [[nodiscard]] Grid<float> unset() const;
    /// From values on the bake's grid to values on these cells, within their range, and back.
    [[nodiscard]] Grid<float> gathered(Grid<float> values, const Job& job) const;
    [[nodiscard]] Grid<float> scattered(Grid<float> values, Reading reading, const Job& job) const;

    /// Calls `visit(cell, column, neighbours, ways)` along one row.
    void walk_row(int row, auto visit) const {
        if (has_rings()) {
            walk_ring(row, visit);
            return;
        }
        bake.walk_row(row, [visit](int cell, int column, const BakeGrid::Neighbours& around) {
            visit(cell, column, around, square_ways);
        });
    }

    /// The same by SIMD, where the rows are straight. `visit` should have no branches.
    void walk_wide_row(int row, const auto& visit) const {
        if (has_rings()) {
            walk_ring(row, visit);
            return;
        }
        with_wide_vectors([&] {
            bake.walk_row(row, [visit](int cell, int column, const BakeGrid::Neighbours& around) {
                visit(cell, column, around, square_ways);
            });
        });
    }

    /// Calls `visit(cell, neighbours, ways)` for every cell, on the job's threads.
    void for_each_cell(const Job& job, auto visit) const {
        for_each_row(bake.x.count, bake.y.count, job, [&](int row) {
            walk_row(row, [visit](int cell, int, const BakeGrid::Neighbours& around,
                                  const NeighbourWays& ways) { visit(cell, around, ways); });
        });
    }

private:
    /// Follows the nearest cell of another ring along a walk.
    struct Escort {
        static constexpr int leans = 16;

        Escort(const FlowGrid& grid, int row, int own_length);

        [[nodiscard]] int cell() const { return start + column(); }
        [[nodiscard]] int left() const { return column() == 0 ? start + length - 1 : cell() - 1; }
        [[nodiscard]] int right() const { return column() + 1 == length ? start : cell() + 1; }
        /// From 0, where that cell lies half a cell to the east, to below `leans`.
        [[nodiscard]] int lean() const { return static_cast<std::uint32_t>(place) >> 28; }
        void advance() { place += step; }

        [[nodiscard]] int column() const {
            const auto whole = static_cast<int>(place >> 32);
            return whole < length ? whole : whole - length;
        }

        int start;
        int length;
        /// In 2^-32 cells.
        std::uint64_t place;
        std::uint64_t step;
    };

    static const std::array<NeighbourWays, Escort::leans>& leaning_ways();

    [[nodiscard]] int ring_length(int row) const { return starts_[row + 1] - starts_[row]; }

    void walk_ring(int row, auto visit) const {
        const int first = starts_[row];
        const int length = ring_length(row);
        const auto& ways = leaning_ways();
        Escort above(*this, row - 1, length);
        Escort below(*this, row + 1, length);
        for (int column = 0; column < length; ++column, above.advance(), below.advance()) {
            visit(first + column, column,
                  BakeGrid::Neighbours{first + (column + 1 == length ? 0 : column + 1),
                                       first + (column == 0 ? length : column) - 1, below.cell(),
                                       above.cell(), below.right(), above.left(), below.left(),
                                       above.right()},
                  ways[below.lean()]);
        }
    }

    /// The first cell of each ring, and then their number.
    std::vector<int> starts_;
};

} // namespace strata
