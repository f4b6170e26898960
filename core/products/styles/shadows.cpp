#include "products/styles/shadows.hpp"

#include <utility>

#include "base/wide_loops.hpp"

namespace strata {
namespace {

/// The ceiling `way` cells towards the sun, less what a ray falls on that way.
struct SunwardLook {
    SunwardLook(Heading sun, float way, float fall)
        : right(static_cast<int>(std::floor(sun.x * way))),
          down(static_cast<int>(std::floor(sun.y * way))),
          past_x(sun.x * way - static_cast<float>(right)),
          past_y(sun.y * way - static_cast<float>(down)), drop(fall * way) {}

    void read(const BakeGrid& grid, const CellValues& ceiling, int y, float* out) const {
        const float* upper = ceiling.row(grid.y.at(y + down));
        const float* lower = ceiling.row(grid.y.at(y + down + 1));
        const auto cast = [=, look = *this](int first, int second) {
            const float before = upper[first] + look.past_y * (lower[first] - upper[first]);
            const float after = upper[second] + look.past_y * (lower[second] - upper[second]);
            return before + look.past_x * (after - before) - look.drop;
        };
        const int width = grid.x.count;
        const int from = std::clamp(-right, 0, width);
        const int to = std::clamp(width - 1 - right, from, width);
        for (int x = from, shift = right; x < to; ++x) {
            out[x] = cast(x + shift, x + shift + 1);
        }
        for (const auto& [first, end] : {std::pair(0, from), std::pair(to, width)}) {
            for (int x = first; x < end; ++x) {
                out[x] = cast(grid.x.at(x + right), grid.x.at(x + right + 1));
            }
        }
    }

    int right;
    int down;
    float past_x;
    float past_y;
    float drop;
};

CellValues cast_shadows(const CoarseMap& coarse, const Style& style, const Job& job) {
    const Heading sun = Heading::of_bearing(style.sun);
    const auto fall = static_cast<float>(2 / (coarse.steepness * (0.05 + 1.5 * style.shadows)));
    const BakeGrid& grid = coarse.grid;
    const int width = grid.x.count;
    // The first look leaves a cell's own height out; each further one goes twice as far.
    CellValues ceiling(width, grid.y.count);
    for_each_wide_row(width, grid.y.count, job, [&](int y) {
        SunwardLook(sun, 1.5F, fall).read(grid, coarse.surface, y, ceiling.row(y));
    });
    CellValues next(width, grid.y.count);
    for (const float way : {1.0F, 2.0F, 4.0F, 8.0F, 16.0F}) {
        for_each_wide_row(width, grid.y.count, job, [&](int y) {
            float* row = next.row(y);
            SunwardLook(sun, way, fall).read(grid, ceiling, y, row);
            std::transform(row, row + width, ceiling.row(y), row,
                           [](float cast, float own) { return cast > own ? cast : own; });
        });
        std::swap(ceiling, next);
    }
    return ceiling;
}

} // namespace

const CellValues& shadow_ceiling_of(const StyleSampling& sampling) {
    const CoarseMap& coarse = coarse_map_of(sampling);
    return coarse.shadow_ceiling.get(
        [&] { return cast_shadows(coarse, sampling.plan.recipe.style, sampling.job); });
}

} // namespace strata
