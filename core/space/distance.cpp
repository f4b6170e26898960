// The exact distance transform of Felzenszwalb and Huttenlocher (2012): first down each column,
// and then, along each row, the lower envelope of one parabola a column.

#include "space/distance.hpp"

#include <vector>

namespace strata {
namespace {

Grid<float> distance_down_columns(const BakeGrid& grid, const Grid<std::uint8_t>& marks,
                                  const Job& job) {
    Grid<float> out;
    out.resize_for_overwrite(marks.width(), marks.height());
    const float none = 2.0F * static_cast<float>(grid.x.count + grid.y.count);
    for_each_row(out.width(), out.height(), job, [&](int y) {
        std::transform(marks.row(y), marks.row(y) + out.width(), out.row(y),
                       [=](std::uint8_t mark) { return mark != 0 ? 0 : none; });
    });
    constexpr int strip = 256;
    parallel_for((out.width() + strip - 1) / strip, job, [&](int index) {
        const int left = index * strip;
        const int width = std::min(strip, out.width() - left);
        const auto carry = [&](int from, int to) {
            float* row = &out(left, grid.y.at(to));
            std::transform(row, row + width, &out(left, grid.y.at(from)), row,
                           [](float own, float beside) { return std::min(own, beside + 1); });
        };
        const int rows = grid.y.count * (grid.y.wraps ? 2 : 1);
        for (int y = 1; y < rows; ++y) {
            carry(y - 1, y);
        }
        for (int y = rows - 1; y > 0; --y) {
            carry(y, y - 1);
        }
    });
    return out;
}

void distance_along_row(const BakeAxis& axis, float* row) {
    struct Parabola {
        double column;
        double least;
        /// It is the lowest from here on.
        double from;
    };
    std::vector<Parabola> envelope;
    envelope.reserve(axis.count);
    const int margin = axis.wraps ? axis.count / 2 + 1 : 0;
    for (int x = -margin; x < axis.count + margin; ++x) {
        const double down = row[axis.at(x)];
        Parabola next{static_cast<double>(x), down * down, -static_cast<double>(margin)};
        while (!envelope.empty()) {
            const Parabola& last = envelope.back();
            const double crossing = ((next.least - last.least) / (next.column - last.column) +
                                     next.column + last.column) /
                                    2;
            if (crossing > last.from) {
                next.from = crossing;
                break;
            }
            envelope.pop_back();
        }
        envelope.push_back(next);
    }
    auto lowest = envelope.begin();
    for (int x = 0; x < axis.count; ++x) {
        while (lowest + 1 != envelope.end() && lowest[1].from <= x) {
            ++lowest;
        }
        const double across = x - lowest->column;
        row[x] = static_cast<float>(std::sqrt(across * across + lowest->least));
    }
}

} // namespace

Grid<float> distance_to_marks(const BakeGrid& grid, const Grid<std::uint8_t>& marks,
                              const Job& job) {
    if (grid.frame.wrap == Wrap::sphere) {
        return distance_over_sphere(grid, marks, job);
    }
    Grid<float> out = distance_down_columns(grid, marks, job);
    for_each_row(out.width(), out.height(), job,
                 [&](int y) { distance_along_row(grid.x, out.row(y)); });
    return out;
}

} // namespace strata
