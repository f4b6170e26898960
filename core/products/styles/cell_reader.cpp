#include "products/styles/cell_reader.hpp"

#include <array>
#include <functional>
#include <optional>
#include <utility>

#include "base/wide_loops.hpp"

namespace strata {
namespace {

void weigh_lines(std::array<float*, 4> in, std::array<float, 4> w, int width, float* out) {
    for (int x = 0; x < width; ++x) {
        out[x] = (w[0] * in[0][x] + w[1] * in[1][x]) + (w[2] * in[2][x] + w[3] * in[3][x]);
    }
}

} // namespace

CellReader::CellReader(const BakeGrid& grid, const Region& block)
    : grid_(grid), region_(grown(block, 1)),
      columns_(region_.width,
               [&](int x) { return taps_at(grid.x, region_.map_x(x), Spline::through); }),
      rows_(region_.height), presence_(region_.width) {
    for (int y = 0; y < region_.height; ++y) {
        rows_[y] = taps_at(grid.y, region_.map_y(y), Spline::through);
    }
    for (int x = 0; x < region_.width; ++x) {
        presence_[x] = grid.x.presence(region_.map_x(x));
    }
}

PaddedGrid CellReader::faded(const Grid<float>& cells, auto beyond) const {
    Grid<float> values(region_.width, region_.height);
    const bool on_the_map = presence_.front() == 1 && presence_.back() == 1;
    // Cells have fewer rows than samples, so each is read along once and kept while it is needed.
    Grid<float> lines(region_.width, 4);
    std::array<std::optional<int>, 4> held;
    const auto line = [&](int index) {
        float* kept = lines.row(index & 3);
        if (std::exchange(held[index & 3], index) != index) {
            columns_.read(cells, grid_.x, grid_.y, {index, {1, 0, 0, 0}}, kept);
        }
        return kept;
    };
    for (int y = 0; y < region_.height; ++y) {
        const int first = rows_[y].first;
        const std::array in = {line(first), line(first + 1), line(first + 2), line(first + 3)};
        float* row = values.row(y);
        with_wide_vectors(
            [=, w = rows_[y].weights, width = region_.width] { weigh_lines(in, w, width, row); });
        if (const float down = grid_.y.presence(region_.map_y(y)); down < 1 || !on_the_map) {
            for (int x = 0, width = region_.width; x < width; ++x) {
                row[x] += (1 - presence_[x] * down) * beyond(x - 1, y - 1);
            }
        }
    }
    return {std::move(values), 1};
}

PaddedGrid CellReader::read(const Grid<float>& cells, float beyond) const {
    return faded(cells, [=](int, int) { return beyond; });
}

PaddedGrid CellReader::read(const Grid<float>& cells, const PaddedGrid& beyond) const {
    return faded(cells, std::cref(beyond));
}

} // namespace strata
