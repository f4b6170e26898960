#include "water/surface.hpp"

#include "water/pits.hpp"

namespace strata {
namespace {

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

/// Below these levels, a pit is a lake or the floor of a basin.
Grid<float> kept_pits(const Waterways& waterways, const Job& job) {
    return combined(waterways.closed, waterways.lake_levels, job,
                    [](float floor, float level) { return floor > 0 ? 1 : level; });
}

} // namespace

Grid<float> spline_at_cells(const BakeGrid& grid, const Grid<float>& knots, const Job& job) {
    Grid<float> out;
    out.resize_for_overwrite(knots.width(), knots.height());
    grid.for_each_cell(
        job, [in = knots.row(0), to = out.row(0)](int cell, const BakeGrid::Neighbours& n) {
            const float straight = in[n[0]] + in[n[1]] + in[n[2]] + in[n[3]];
            const float diagonal = in[n[4]] + in[n[5]] + in[n[6]] + in[n[7]];
            to[cell] = (16 * in[cell] + 4 * straight + diagonal) / 36;
        });
    return out;
}

void smooth_terrain(Terrain& terrain, const Job& job) {
    terrain.knots = std::move(terrain.ground);
    terrain.ground = clear_specks(terrain, terrain.knots, job);
}

Grid<float> silted_knots(const Terrain& terrain, const Waterways* waterways, const Job& job) {
    Grid<float> knots = copy_of(terrain.knots, job);
    if (waterways != nullptr) {
        for_cells(knots, job,
                  [digs = waterways->model == RiverModel::balanced, silts = waterways->silt.row(0),
                   ground = terrain.ground.row(0), knot = knots.row(0)](int cell) {
                      const float silt = silts[cell];
                      knot[cell] =
                          silt > 0 || (digs && silt < 0) ? ground[cell] + silt : knot[cell];
                  });
        if (waterways->closed.samples().empty()) {
            fill_pits(terrain.grid, knots, terrain.sea_level, waterways->lake_levels, job);
        } else {
            fill_pits(terrain.grid, knots, terrain.sea_level, kept_pits(*waterways, job), job);
        }
        if (terrain.specks.any()) {
            clear_specks(terrain, knots, job);
        }
    }
    return knots;
}

Grid<float> crests_of(const GulliedLand& land, const Job& job) {
    const FlowGrid cells(land.grid);
    const Grid<float> smooth = cells.gathered(spline_at_cells(land.grid, land.knots, job), job);
    Grid<float> crests = cells.unset();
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

} // namespace strata
