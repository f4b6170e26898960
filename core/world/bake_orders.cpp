#include "world/bake_orders.hpp"

#include "water/stream_model/rock_layers.hpp"
#include "world/chain_run.hpp"
#include "world/shares.hpp"

namespace strata {
namespace {

/// Erodes a larger map and cuts this one out of it, so that its edges are like any other line.
Grid<float> erode_with_margin(const Erode& order, const Terrain& terrain, const Job& job) {
    const BakeGrid& grid = terrain.grid;
    // In steps that the coarser grids can halve.
    const int margin =
        static_cast<int>(std::ceil(order.settings.margin * 64) * grid.resolution / 64);
    const BakeGrid wider = grid.as_pixels(margin);
    const int left = (wider.x.count - grid.x.count) / 2;
    const int top = (wider.y.count - grid.y.count) / 2;
    Grid<float> heights =
        run_once(order.height, {-left, -top, wider.x.count, wider.y.count, grid.x.scale}, job);
    for (int y = 0; y < grid.y.count; ++y) {
        std::copy_n(terrain.ground.row(y), grid.x.count, &heights(left, top + y));
    }
    heights = erode_by_streams(wider, heights, terrain.shore, order.settings, order.stream, job);
    Grid<float> inside(grid.x.count, grid.y.count);
    for (int y = 0; y < grid.y.count; ++y) {
        std::copy_n(&heights(left, top + y), grid.x.count, inside.row(y));
    }
    return inside;
}

/// The cells that are frozen, or so nearly that a river through them would touch the ice.
std::vector<bool> frozen_cells(const Drain::Ice& ice, const Terrain& terrain, const Job& job) {
    if (ice.thaw == 0) {
        return {};
    }
    const FlowGrid cells(terrain.grid);
    Grid<float> warmth = run_once(ice.temperature, terrain.grid.region(), job, &terrain.ground);
    warmth = cells.gathered(std::move(warmth), job);
    const float thaw = ice.thresholds == Thresholds::value
                           ? static_cast<float>(ice.thaw)
                           : thresholds_for(warmth.samples(), {ice.thaw}).front();
    Grid<float> coldest = warmth;
    for (int pass = 0; pass < 3; ++pass) {
        cells.for_each_cell(
            job, [in = warmth.row(0), out = coldest.row(0)](
                     int cell, const BakeGrid::Neighbours& around, const NeighbourWays&) {
                float least = in[cell];
                for (const int neighbour : around) {
                    least = std::min(least, in[neighbour]);
                }
                out[cell] = least;
            });
        std::swap(warmth, coldest);
    }
    std::vector<bool> frozen(cells.cells());
    for (std::size_t cell = 0; cell < frozen.size(); ++cell) {
        frozen[cell] = warmth.samples()[cell] < thaw + 0.004F;
    }
    return frozen;
}

} // namespace

Terrain Erode::bake(const Job& job) const {
    Terrain terrain{.grid = {frame, settings.resolution},
                    .stream = stream,
                    .shore = terraces.before(sea_level),
                    .sea_level = sea_level,
                    .specks = specks,
                    .inflows = conditions.rivers_entering()};
    terrain.ground = run_once(height, terrain.grid.region(), job);
    if (specks.any()) {
        Grid<float> tidy = without_specks(terrain.grid, terrain.ground, terrain.shore, specks);
        terrain.tidying = difference(tidy, terrain.ground);
        terrain.ground = std::move(tidy);
    }
    if (settings.strength > 0) {
        Grid<float> eroded =
            settings.margin > 0 && frame.wrap != Wrap::both && frame.wrap != Wrap::sphere
                ? erode_with_margin(*this, terrain, job)
                : erode_by_streams(terrain.grid, terrain.ground, terrain.shore, settings, stream,
                                   job, reshaping);
        expose_rock_layers(eroded, terrain.shore, settings, draw(stream, -2));
        terrain.carving = difference(eroded, terrain.ground);
        terrain.ground = std::move(eroded);
    }
    if (terraces.count > 0) {
        terraces.apply(terrain.ground, {terrain.grid.region(), job});
    }
    if (settings.detail > 0) {
        smooth_terrain(terrain, job);
    }
    return terrain;
}

Waterways Drain::bake(const Job& job) const {
    return make_waterways(terrain, run_once(moisture, terrain->grid.region(), job), settings, job,
                          frozen_cells(ice, *terrain, job));
}

GulliedLand Refine::bake(const Job& job) const {
    return make_gullied_land(*terrain, waterways.get(), job);
}

} // namespace strata
