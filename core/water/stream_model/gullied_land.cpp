#include "water/stream_model/gullied_land.hpp"

#include "water/surface.hpp"

namespace strata {
namespace {

float usual_slope_of(const Terrain& terrain) {
    const Grid<float>& ground = terrain.ground;
    double squares = 0;
    double count = 0;
    for (int y = 1; y < ground.height(); ++y) {
        const double row = y / terrain.grid.y.scale;
        const double weight = terrain.grid.frame.pixel_area(row);
        const double squeeze = terrain.grid.frame.squeeze(row).east;
        for (int x = 1; x < ground.width(); ++x) {
            if (ground(x, y) >= terrain.sea_level) {
                const double east = (ground(x, y) - ground(x - 1, y)) * squeeze;
                const double south = ground(x, y) - ground(x, y - 1);
                squares += (east * east + south * south) * weight;
                count += weight;
            }
        }
    }
    return std::max(static_cast<float>(std::sqrt(squares / std::max(count, 1.0))), 1e-7F);
}

} // namespace

GulliedLand make_gullied_land(const Terrain& terrain, const Waterways* waterways, const Job& job) {
    const BakeGrid& grid = terrain.grid;
    GulliedLand land{.grid = grid,
                     .stream = draw(terrain.stream, -3),
                     .sea_level = terrain.sea_level,
                     .usual_slope = usual_slope_of(terrain),
                     .knots = silted_knots(terrain, waterways, job),
                     .bareness = {grid.x.count, grid.y.count}};
    std::ranges::fill(land.bareness.samples(), 1.0F);
    if (waterways != nullptr) {
        grid.for_each_cell(
            job, [silt = waterways->silt.row(0), lakes = waterways->lake_levels.row(0),
                  bareness = land.bareness.row(0)](int cell, const BakeGrid::Neighbours& around) {
                float cover = silt[cell] + lakes[cell];
                for (const int neighbour : around) {
                    cover += lakes[neighbour];
                }
                bareness[cell] = cover > 0 ? 0 : 1;
            });
    }
    land.crests = crests_of(land, job);
    return land;
}

} // namespace strata
