// First down each column. Then every cell tries ever farther columns, until none can be nearer.
// Squares of such short distances fit 16 bits, so many cells go into a vector.

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/wide_loops.hpp"
#include "space/distance.hpp"

namespace strata {
namespace {

using Short = std::int16_t;

constexpr Short shorter(Short a, Short b) {
    return a < b ? a : b;
}

Grid<Short> near_in_columns(const BakeGrid& grid, const Grid<std::uint8_t>& marks, Short reach) {
    Grid<Short> out(marks.width(), marks.height());
    std::ranges::transform(marks.samples(), out.samples().begin(),
                           [=](std::uint8_t mark) { return mark != 0 ? Short{0} : reach; });
    const auto carry = [&](int from, int to) {
        Short* row = out.row(grid.y.at(to));
        std::transform(row, row + out.width(), out.row(grid.y.at(from)), row,
                       [](Short own, Short beside) { return shorter(own, Short(beside + 1)); });
    };
    const int rows = grid.y.count + (grid.y.wraps ? reach : 0);
    for (int y = 1; y < rows; ++y) {
        carry(y - 1, y);
    }
    for (int y = rows - 1; y > 0; --y) {
        carry(y, y - 1);
    }
    return out;
}

constexpr int near_run = 32;
constexpr int tries_between_checks = 4;

/// `squares` are those of the distances down the columns.
std::array<Short, near_run> nearest_squares(const Short* squares) {
    std::array<Short, near_run> best{};
    std::copy_n(squares, near_run, best.begin());
    for (int way = 1;;) {
        Short worst = 0;
        for (const Short square : best) {
            worst = square > worst ? square : worst;
        }
        if (way * way >= worst) {
            return best;
        }
        for (const int end = way + tries_between_checks; way < end; ++way) {
            const auto across = static_cast<Short>(way * way);
            for (int x = 0; x < near_run; ++x) {
                const Short down = shorter(squares[x - way], squares[x + way]);
                best[x] = shorter(best[x], static_cast<Short>(down + across));
            }
        }
    }
}

} // namespace

Grid<float> distance_within(const BakeGrid& grid, const Grid<std::uint8_t>& marks, int reach,
                            const Job& job) {
    if (grid.frame.wrap == Wrap::sphere) {
        Grid<float> out = distance_to_marks(grid, marks, job);
        for (float& distance : out.samples()) {
            distance = std::min(distance, static_cast<float>(reach));
        }
        return out;
    }
    const Grid<Short> down = near_in_columns(grid, marks, static_cast<Short>(reach));
    const int width = marks.width();
    const int margin = reach + tries_between_checks + near_run;
    Grid<float> out(width, marks.height());
    for_each_wide_row(width, marks.height(), job, [&](int y) {
        std::vector<Short> padded(width + 2 * margin);
        Short* squares = &padded[margin];
        std::transform(down.row(y), down.row(y) + width, squares,
                       [](Short way) { return static_cast<Short>(way * way); });
        for (int x = 1; x <= margin; ++x) {
            squares[-x] = squares[grid.x.at(-x)];
            squares[width - 1 + x] = squares[grid.x.at(width - 1 + x)];
        }
        for (int x = 0; x < width; x += near_run) {
            const auto best = nearest_squares(squares + x);
            std::transform(best.begin(), best.begin() + std::min(near_run, width - x), &out(x, y),
                           [](Short square) { return std::sqrt(static_cast<float>(square)); });
        }
    });
    return out;
}

} // namespace strata
