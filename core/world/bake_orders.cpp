#include "world/bake_orders.hpp"

#include "world/chain_run.hpp"
#include "world/shares.hpp"

namespace strata {
namespace {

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

Waterways Drain::bake(const Job& job) const {
    const Region cells = terrain->grid.region();
    const auto on_cells = [&](const Chain& chain) {
        return run_if_any(chain, cells, job, &terrain->ground);
    };
    return make_waterways(terrain, run_once(moisture, cells, job), settings, job,
                          frozen_cells(ice, *terrain, job),
                          {metre, surveyed_cells, on_cells(lakes), on_cells(hollowed)});
}

GulliedLand Refine::bake(const Job& job) const {
    return make_gullied_land(*terrain, waterways.get(), job);
}

} // namespace strata
