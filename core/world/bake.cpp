#include "world/bake.hpp"

#include <utility>

#include "world/lakes.hpp"
#include "world/stage.hpp"

namespace strata {
namespace {

/// Whole numbers add up exactly, and 255 on each of 4096² cells still fits.
std::vector<std::uint32_t> rainfall(const Grid<float>& moisture) {
    std::vector<std::uint32_t> rain(moisture.samples().size());
    std::ranges::transform(moisture.samples(), rain.begin(),
                           [](float wet) { return static_cast<int>(4 + 240 * wet * wet); });
    return rain;
}

void blur(const BakeGrid& grid, Grid<float>& values, int passes, const Job& job) {
    Grid<float> blurred = values;
    for (int pass = 0; pass < passes; ++pass) {
        const float* in = values.row(0);
        float* out = blurred.row(0);
        grid.for_each_cell(job, [=](int cell, const BakeGrid::Neighbours& around) {
            float sum = in[cell];
            for (const int neighbour : around) {
                sum += in[neighbour];
            }
            out[cell] = sum / 9;
        });
        std::swap(values, blurred);
    }
}

/// Marks water on a coarse grid, large rivers more strongly than small ones, and spreads it.
void spread_wetness(Bake& bake, const Grid<float>& ground, const Job& job) {
    constexpr float sea_shore = 0.3F;
    const BakeGrid& grid = bake.wetness_grid = {bake.grid.frame, 256};
    const Region region = grid.region();
    const auto nearest_cell = [](const BakeGrid& on, double x, double y) {
        return on.cell(static_cast<int>(on.x.locate(x) + 0.5),
                       static_cast<int>(on.y.locate(y) + 0.5));
    };
    bake.wetness.resize(region.width, region.height);
    for_each_row(region.width, region.height, job, [&](int y) {
        for (int x = 0; x < region.width; ++x) {
            const int cell = nearest_cell(bake.grid, region.map_x(x), region.map_y(y));
            bake.wetness(x, y) = bake.lake_levels.samples()[cell] > 0      ? 1
                                 : ground.samples()[cell] < bake.sea_level ? sea_shore
                                                                           : 0;
        }
    });
    for (const Reach& reach : bake.rivers.reaches()) {
        float& wet = bake.wetness.samples()[nearest_cell(grid, reach.from.x, reach.from.y)];
        wet = std::max(wet, 7 * reach.from.size);
    }
    blur(grid, bake.wetness, 5, job);
    for (float& wet : bake.wetness.samples()) {
        wet = std::min(wet, 1.0F);
    }
}

/// Silts up the small hollows of `ground`, and returns the rivers.
std::vector<Reach> drain(Bake& bake, Grid<float>& ground, std::vector<std::uint32_t> flow,
                         const Rivers& settings, Stream stream, const Job& job) {
    Drainage drainage;
    drainage.route(bake.grid, ground.samples(), bake.sea_level, stream, job);
    drainage.accumulate(flow);
    report_progress(job, 0.5);
    check_cancel(job);
    bake.lake_levels = fill_hollows(ground, drainage, bake.sea_level, settings.lakes);
    check_cancel(job);
    return trace_rivers(
        {bake.grid, drainage, ground.samples(), bake.lake_levels.samples(), flow, bake.sea_level},
        settings, draw(stream, -1));
}

} // namespace

Bake make_bake(const Terrain& terrain, Grid<float> moisture, const Rivers& settings,
               const Job& job) {
    Bake bake{next_revision(), terrain.grid, terrain.sea_level};
    Grid<float> ground = terrain.after;
    if (settings.density > 0) {
        std::vector<std::uint32_t> rain = rainfall(moisture);
        moisture = {};
        std::vector<Reach> reaches =
            drain(bake, ground, std::move(rain), settings, terrain.stream, job);
        check_cancel(job);
        bake.rivers = {bake.grid, std::move(reaches)};
        spread_wetness(bake, ground, job);
    }
    std::ranges::transform(ground.samples(), terrain.before.samples(), ground.samples().begin(),
                           std::minus{});
    bake.change = std::move(ground);
    report_progress(job, 1);
    return bake;
}

void apply_erosion(Grid<float>& height, const Bake& bake, const Region& region, const Job& job) {
    const Resampler change(bake.grid, bake.change, region);
    for_each_row(region.width, region.height, job, [&](int y) {
        const std::span row(height.row(y), region.width);
        std::ranges::transform(row, change.row(y), row.begin(),
                               [sea = bake.sea_level](float h, float added) {
                                   const float lowest = sea + (h - sea) / 64;
                                   return h < sea ? h : std::min(std::max(h + added, lowest), 1.0F);
                               });
    });
}

void apply_wetness(Grid<float>& moisture, const Bake& bake, const Region& region, double amount,
                   const Job& job) {
    const Resampler wetness(bake.wetness_grid, bake.wetness, region);
    for_each_row(region.width, region.height, job, [&](int y) {
        const std::span row(moisture.row(y), region.width);
        std::ranges::transform(row, wetness.row(y), row.begin(),
                               [strength = static_cast<float>(amount)](float m, float wet) {
                                   return m + (1 - m) * strength * std::clamp(wet, 0.0F, 1.0F);
                               });
    });
}

} // namespace strata
