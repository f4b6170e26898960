// A trough is the hollow that a paraboloid sweeps along a stream. That widens the floor,
// straightens the walls, and at a valley's head leaves a cirque.

#include "water/erosion/resample.hpp"
#include "water/erosion/stages.hpp"
#include "water/erosion/stencil.hpp"

namespace strata {
namespace {

/// From 0 to 1. Only the greatest glaciers cut fjords.
float ice_age(const Bedrock& bedrock) {
    const auto ice = static_cast<float>(bedrock.settings.ice);
    return ice * ice * ice;
}

/// How much of each cell's stream is ice, from 0 to 1.
Grid<float> ice_shares(const ErodingLand& land, const Grid<float>& flows) {
    Grid<float> shares = land.weights(land.bedrock.cold);
    if (!land.bedrock.cold.samples().empty()) {
        const Grid<float> runoff = land.spread(land.character.runoff);
        float* share = shares.row(0);
        for_cells(shares, land.job,
                  [=, rain = runoff.row(0)](int cell) { share[cell] *= rain[cell]; });
        land.gather(shares);
        for_cells(shares, land.job, [=, flow = flows.row(0)](int cell) {
            share[cell] = ramp_between(0.08F, 0.5F, share[cell] / flow[cell]);
        });
    }
    return shares;
}

/// The height of the paraboloid's tip over each cell.
Grid<float> trough_beds(ErodingLand& land) {
    const Bedrock& bedrock = land.bedrock;
    Grid<float> beds;
    land.find_flow(beds);
    Grid<float> gouges = ice_shares(land, beds);
    land.spread(land.character.stand, land.scratch);
    float* bed = beds.row(0);
    float* gouge = gouges.row(0);
    const float* stand = land.scratch.row(0);
    const float* ground = land.ground.row(0);
    const float sea = bedrock.sea_level;
    {
        const Grid<float> basins = land.noise("basins", 5, 1, 1);
        const Grid<float> bases = land.spread(land.character.base);
        const Grid<float> uplifts = land.spread(land.character.uplift);
        const float drowning = 1.7F * ice_age(bedrock);
        for_cells(
            beds, land.job,
            [=, uplift = uplifts.row(0), base = bases.row(0), basin = basins.row(0)](int cell) {
                const float size = std::min(std::sqrt(std::sqrt(bed[cell])), 3.0F);
                const float ice = gouge[cell];
                // Under ice, basins alternate with sills, and a great glacier cuts down to its
                // base.
                const float scooped = stand[cell] * 0.7F * std::max(size - 0.8F, 0.0F) *
                                      std::max(1 + 5 * (basin[cell] - 0.5F), 0.0F);
                const float above = std::max(ground[cell] - base[cell], 0.0F);
                // Here and there the floor of any large valley has sunk, and holds a lake.
                const float sunk = std::min(1.9F * stand[cell], 0.9F * above) *
                                   ramp_between(1.3F, 1.8F, size) *
                                   ramp_between(0.56F, 0.62F, basin[cell]);
                gouge[cell] =
                    std::max(ice * (scooped + drowning * ramp_between(1.45F, 2.3F, size) * above),
                             uplift[cell] * sunk);
                bed[cell] = ground[cell] - stand[cell] * (0.55F * (size - 0.6F) - 0.3F) +
                            (size < 0.45F ? out_of_reach : 0);
            });
    }
    // Water cuts no hollow and stops at the sea. What is gouged comes afterwards.
    land.drainage.upstream(land.job, [=, receiver = land.drainage.receiver.data(),
                                      grade = 0.04F / land.fineness](int cell, int to) {
        const float below =
            receiver[to] == to ? std::max(std::min(bed[to], ground[to]), sea) : bed[to];
        bed[cell] = std::max(std::min(below + grade * stand[cell], ground[cell]), bed[cell]);
    });
    for_cells(beds, land.job, [=](int cell) {
        bed[cell] = ground[cell] < sea ? out_of_reach : std::max(bed[cell], sea) - gouge[cell];
    });
    return beds;
}

/// The least of the paraboloids over all cells. Each ring adds what a parabola gains in that step.
Grid<float> swept(const ErodingLand& land, const BakeGrid& grid, Grid<float> beds) {
    const ErodingLand coarse(land.bedrock, land.character, grid, land.job);
    const Grid<float> stands = coarse.spread(land.character.stand);
    beds = coarse.cells.gathered(std::move(beds), land.job);
    Grid<float> scratch;
    for (int ring = 0; static_cast<float>(ring) < 3 * coarse.fineness; ++ring) {
        const float curve = (1.25F + 2.2F * ice_age(land.bedrock)) *
                            static_cast<float>(2 * ring + 1) / (coarse.fineness * coarse.fineness);
        repeat_rule(coarse.cells, beds, scratch, 1, land.job,
                    [=, stand = stands.row(0)](int cell, const Nearby& n) {
                        const float step = curve * stand[cell];
                        return std::min(
                            n.here, std::min(n.least_beside() + step, n.least_across() + 2 * step));
                    });
    }
    return coarse.cells.scattered(std::move(beds), FlowGrid::Reading::linear, land.job);
}

} // namespace

void carve_troughs(ErodingLand& land) {
    const Job& job = land.job;
    const BakeGrid& fine = land.cells.bake;
    // Troughs are smooth, so a coarser grid holds them.
    const BakeGrid grid = land.bedrock.halved_to(6);
    const auto pooled_least = [&](Grid<float> values) {
        return pooled(fine, land.cells.scattered(std::move(values), FlowGrid::Reading::linear, job),
                      grid, Extreme::least, job);
    };
    const auto refined = [&](const Grid<float>& values) {
        return land.cells.gathered(resampled(grid, values, fine, Spline::smooth, job), job);
    };
    Grid<float> floors = swept(land, grid, pooled_least(trough_beds(land)));
    const Grid<float> smooth_coarse = land.coarsened(land.ground, grid, Spline::smooth);
    std::ranges::transform(floors.samples(), smooth_coarse.samples(), floors.row(0),
                           [](float floor, float ground) { return std::min(floor, ground); });
    floors = refined(floors);
    const Grid<float> smooth_ground = refined(smooth_coarse);
    const Grid<float> stands = land.spread(land.character.stand);
    Grid<float> reach = land.character.uplift;
    const auto strength = static_cast<float>(land.bedrock.settings.strength);
    for (float& share : reach.samples()) {
        share = std::min(2 * strength, 1.0F) * (0.15F + 0.55F * share);
    }
    const Grid<float> shares = land.spread(reach);
    // The gullies last on the walls, and are ground off the floor.
    apply_rule(
        land.cells, floors, land.scratch, job,
        [=, smooth = smooth_ground.row(0), stand = stands.row(0), share = shares.row(0),
         ground = land.ground.row(0), per_unit = 1.1F * land.fineness](int cell, const Nearby& n) {
            const float cut = share[cell] * (smooth[cell] - n.here);
            const float wall = std::min(n.rise() * per_unit / stand[cell], 1.4F);
            return ground[cell] - cut +
                   (ground[cell] - smooth[cell]) * (wall - 1) * within_unit(7 * cut / stand[cell]);
        });
    std::swap(land.ground, land.scratch);
}

} // namespace strata
