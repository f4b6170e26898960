#include "water/erosion/resample.hpp"

#include "space/blur.hpp"
#include "water/erosion/stencil.hpp"

namespace strata {

void resample(const BakeGrid& from, const Grid<float>& values, const BakeGrid& to, Spline spline,
              Grid<float>& out, const Job& job) {
    const Resampler reader(from, values, to.region(), spline, spline);
    out.resize_for_overwrite(to.x.count, to.y.count);
    for_each_row(out.width(), out.height(), job, [&](int y) { reader.read_row(y, out.row(y)); });
}

Grid<float> resampled(const BakeGrid& from, const Grid<float>& values, const BakeGrid& to,
                      Spline spline, const Job& job) {
    Grid<float> out;
    resample(from, values, to, spline, out, job);
    return out;
}

Grid<float> pooled(const BakeGrid& from, const Grid<float>& values, const BakeGrid& to,
                   Extreme extreme, const Job& job) {
    const auto nearest = [](const BakeAxis& fine, const BakeAxis& coarse, int index) {
        const auto at = [&](double place) {
            return static_cast<int>(std::floor(place * fine.scale / coarse.scale + 0.5));
        };
        return std::pair(at(index - 0.5), at(index + 0.5));
    };
    const auto pick = [most = extreme == Extreme::most](float a, float b) {
        return most ? std::max(a, b) : std::min(a, b);
    };
    Grid<float> out(to.x.count, to.y.count);
    parallel_for(out.height(), job, [&](int y) {
        const auto [top, bottom] = nearest(from.y, to.y, y);
        const float* first = values.row(from.y.at(top));
        std::vector<float> line(first, first + from.x.count);
        for (int row = top + 1; row < bottom; ++row) {
            std::transform(line.begin(), line.end(), values.row(from.y.at(row)), line.begin(),
                           pick);
        }
        for (int x = 0; x < out.width(); ++x) {
            const auto [left, right] = nearest(from.x, to.x, x);
            out(x, y) = line[from.x.at(left)];
            for (int column = left + 1; column < right; ++column) {
                out(x, y) = pick(out(x, y), line[from.x.at(column)]);
            }
        }
    });
    return out;
}

Grid<float> envelope(const BakeGrid& grid, Grid<float> values, Extreme extreme, int reach,
                     const Job& job) {
    const auto turn_over = [&] {
        for (float& value : values.samples()) {
            value = extreme == Extreme::most ? -value : value;
        }
    };
    const FlowGrid cells(grid);
    values = cells.gathered(std::move(values), job);
    turn_over();
    Grid<float> scratch;
    for (int ring = 0; ring < reach; ++ring) {
        // Squares and diamonds in turn make an octagon.
        const float corner = ring % 2 == 0 ? 0 : out_of_reach;
        repeat_rule(cells, values, scratch, 1, job, [=](int, const Nearby& n) {
            return std::min(std::min(n.here, n.least_beside()), n.least_across() + corner);
        });
    }
    turn_over();
    return blurred(cells.scattered(std::move(values), FlowGrid::Reading::linear, job),
                   std::min(reach, 8), grid.frame.wrap, job);
}

} // namespace strata
