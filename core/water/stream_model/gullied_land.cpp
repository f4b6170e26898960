#include "water/stream_model/gullied_land.hpp"

#include "water/pits.hpp"

namespace strata {
namespace {

/// The B-spline of the knots, at the cells themselves.
Grid<float> spline_at_cells(const BakeGrid& grid, const Grid<float>& knots, const Job& job) {
    Grid<float> out(knots.width(), knots.height());
    grid.for_each_cell(
        job, [in = knots.row(0), to = out.row(0)](int cell, const BakeGrid::Neighbours& n) {
            const float straight = in[n[0]] + in[n[1]] + in[n[2]] + in[n[3]];
            const float diagonal = in[n[4]] + in[n[5]] + in[n[6]] + in[n[7]];
            to[cell] = (16 * in[cell] + 4 * straight + diagonal) / 36;
        });
    return out;
}

/// Smoothing closes straits and drowns necks, which makes new specks. Returns the surface.
Grid<float> clear_specks(const Terrain& terrain, Grid<float>& knots, const Job& job) {
    constexpr int most_rounds = 12;
    for (int round = 0;; ++round) {
        Grid<float> surface = spline_at_cells(terrain.grid, knots, job);
        if (!terrain.specks.any() || round == most_rounds) {
            return surface;
        }
        const std::vector<int> cells =
            speck_cells(terrain.grid, surface, terrain.sea_level, terrain.specks);
        if (cells.empty()) {
            return surface;
        }
        for (const int cell : cells) {
            // A knot has 4/9 of the say at its own cell.
            const float gap = terrain.sea_level - surface.samples()[cell];
            knots.samples()[cell] += 2.25F * (gap + (gap > 0 ? 1e-4F : -1e-4F));
        }
    }
}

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

Grid<float> crests_of(const GulliedLand& land, const Job& job) {
    const FlowGrid cells(land.grid);
    const Grid<float> smooth = cells.gathered(spline_at_cells(land.grid, land.knots, job), job);
    Grid<float> crests = cells.zeros();
    cells.for_each_cell(
        job, [in = smooth.row(0), out = crests.row(0), gentle = 0.3F * land.usual_slope](
                 int cell, const BakeGrid::Neighbours& n, const NeighbourWays&) {
            const float east = in[n[0]] - in[n[1]];
            const float south = in[n[2]] - in[n[3]];
            const float bulge = 2 * (4 * in[cell] - in[n[0]] - in[n[1]] - in[n[2]] - in[n[3]]);
            out[cell] =
                bulge / std::sqrt(bulge * bulge + east * east + south * south + gentle * gentle);
        });
    return cells.scattered(std::move(crests), FlowGrid::Reading::linear, job);
}

} // namespace

void smooth_terrain(Terrain& terrain, const Job& job) {
    terrain.knots = std::move(terrain.ground);
    terrain.ground = clear_specks(terrain, terrain.knots, job);
}

GulliedLand make_gullied_land(const Terrain& terrain, const Waterways* waterways, const Job& job) {
    const BakeGrid& grid = terrain.grid;
    GulliedLand land{.grid = grid,
                     .stream = draw(terrain.stream, -3),
                     .sea_level = terrain.sea_level,
                     .usual_slope = usual_slope_of(terrain),
                     .knots = terrain.knots,
                     .bareness = {grid.x.count, grid.y.count}};
    std::ranges::fill(land.bareness.samples(), 1.0F);
    if (waterways != nullptr) {
        grid.for_each_cell(
            job, [silt = waterways->silt.row(0), lakes = waterways->lake_levels.row(0),
                  ground = terrain.ground.row(0), knots = land.knots.row(0),
                  bareness = land.bareness.row(0)](int cell, const BakeGrid::Neighbours& around) {
                knots[cell] = silt[cell] > 0 ? ground[cell] + silt[cell] : knots[cell];
                float cover = silt[cell] + lakes[cell];
                for (const int neighbour : around) {
                    cover += lakes[neighbour];
                }
                bareness[cell] = cover > 0 ? 0 : 1;
            });
        fill_pits(grid, land.knots, terrain.sea_level, waterways->lake_levels, job);
        clear_specks(terrain, land.knots, job);
    }
    land.crests = crests_of(land, job);
    return land;
}

} // namespace strata
