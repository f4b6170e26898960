#pragma once

#include <algorithm>

#include "space/bake_grid.hpp"

namespace strata::close_ups {

/// Evenly spaced points of a close-up's plane.
struct PlaneCells {
    int columns = 1;
    int rows = 1;
    /// In metres: the first point, and the way to the next.
    MapPoint corner;
    double spacing = 1;

    [[nodiscard]] MapPoint metres(int column, int row) const {
        return {corner.x + column * spacing, corner.y + row * spacing};
    }
    /// In cells.
    [[nodiscard]] MapPoint place(MapPoint point) const { return (point - corner) * (1 / spacing); }
    [[nodiscard]] Grid<float> zeros() const { return {columns, rows}; }

    /// A grid of `value(column, row)`.
    [[nodiscard]] Grid<float> filled(const Job& job, auto value) const {
        Grid<float> out = zeros();
        for_each_row(columns, rows, job, [&](int row) {
            for (int column = 0; column < columns; ++column) {
                out(column, row) = value(column, row);
            }
        });
        return out;
    }
};

/// Reads grids of one size at a place between their cells. Beyond an edge, that edge stands in.
class Spot {
public:
    Spot(const Grid<float>& like, MapPoint place)
        : x_(place.x, like.width() - 1), y_(place.y, like.height() - 1) {}

    [[nodiscard]] float nearest(const auto& grid) const {
        return grid(x_.cell(x_.past < 0.5F ? 0 : 1), y_.cell(y_.past < 0.5F ? 0 : 1));
    }

    [[nodiscard]] float linear(const Grid<float>& grid) const {
        const auto along = [&](const float* row) {
            return row[x_.first] + x_.past * (row[x_.cell(1)] - row[x_.first]);
        };
        const float upper = along(grid.row(y_.first));
        return upper + y_.past * (along(grid.row(y_.cell(1))) - upper);
    }

    [[nodiscard]] float cubic(const Grid<float>& grid) const {
        const std::array<float, 4> across = catmull_rom(x_.past, 1);
        const std::array<float, 4> down = catmull_rom(y_.past, 1);
        // Differences leave level ground exactly level.
        const float base = grid(x_.first, y_.first);
        float sum = 0;
        for (int j = 0; j < 4; ++j) {
            const float* row = grid.row(y_.cell(j - 1));
            float along = 0;
            for (int i = 0; i < 4; ++i) {
                along += across[i] * (row[x_.cell(i - 1)] - base);
            }
            sum += down[j] * along;
        }
        return base + sum;
    }

private:
    struct Along {
        Along(double place, int last_cell) : last(last_cell) {
            const double kept = std::clamp(place, 0.0, 1.0 * last);
            first = static_cast<int>(kept);
            past = static_cast<float>(kept - first);
        }
        [[nodiscard]] int cell(int offset) const { return std::clamp(first + offset, 0, last); }

        int last;
        int first = 0;
        float past = 0;
    };

    Along x_;
    Along y_;
};

} // namespace strata::close_ups
