// A loaded stream needs some slope to carry on, and builds up its bed where it has less. That fill
// then spreads sideways: flat beside a river, and as a cone from the mouth of a side valley.

#include "space/blur.hpp"
#include "water/erosion/resample.hpp"
#include "water/erosion/stages.hpp"
#include "water/erosion/stencil.hpp"

namespace strata {
namespace {

// `bare` is the ground before any sediment, `hill` is from `usual_rises`, and a `supply` of 1 is
// usual.

/// Returns the beds that streams have built up, upside down, and `out_of_reach` elsewhere.
Grid<float> fill_valleys(ErodingLand& land, const float* bare, const float* hill, float supply) {
    Grid<float> loads;
    land.find_flow(loads);
    float* load = loads.row(0);
    float* climb = land.scratch.row(0);
    float* ground = land.ground.row(0);
    const float per_cell = 1 / land.fineness;
    const float sea = land.bedrock.sea_level;
    for_cells(loads, land.job, [=](int cell) {
        const float flow = load[cell];
        const float slope = 0.018F + 0.14F * ramp_between(0.02F, 0.6F, flow) / (1 + 0.12F * flow);
        const float size = std::min(std::max(std::sqrt(std::sqrt(flow)) - 1.2F, 0.0F), 2.0F);
        climb[cell] = hill[cell] * per_cell * slope;
        load[cell] = flow < 0.25F ? 0 : supply * 0.14F * hill[cell] * size + 1e-9F;
    });
    land.drainage.upstream(land.job, [=](int cell, int to) {
        const float rock = bare[cell];
        const float below = bare[to] < sea ? sea + 0.25F * load[cell] : ground[to];
        const float graded =
            std::max(below + climb[cell], std::min(rock + load[cell], below + 3 * climb[cell]));
        // A deeper hollow stays a lake.
        const float most = rock + supply * 0.45F * hill[cell];
        ground[cell] = std::max(std::min(graded, most), rock);
    });
    for_cells(loads, land.job, [=](int cell) {
        const bool built_up = load[cell] > 0 && ground[cell] > bare[cell] + 0.01F * hill[cell];
        load[cell] = built_up ? -ground[cell] : out_of_reach;
    });
    return loads;
}

/// A cone steepens where it lies thick, and under water, so it soon comes to an end.
void spread_cones(ErodingLand& land, Grid<float> beds, const float* bare, const float* hill,
                  float supply) {
    const float sea = land.bedrock.sea_level;
    const float gentlest = 0.1F / land.fineness;
    const int rings = static_cast<int>(1.2F * land.fineness);
    for (int ring = 0; ring < rings; ++ring) {
        // It thins out towards the last ring, so that none ends in the air.
        const float thickest =
            0.3F * supply * (1 - static_cast<float>(ring) / static_cast<float>(rings));
        repeat_rule(land.cells, beds, land.scratch, 1, land.job, [=](int cell, const Nearby& n) {
            const float beside = -n.least_beside();
            const float slope = hill[cell] + 24 * std::max(beside - bare[cell], 0.0F) +
                                (beside < sea ? 3 * hill[cell] : 0);
            const float cone =
                std::max(n.climbed(gentlest * slope), -bare[cell] - thickest * hill[cell]);
            return -cone > bare[cell] ? std::min(n.here, cone) : n.here;
        });
    }
    for_cells(beds, land.job, [bed = beds.row(0), ground = land.ground.row(0)](int cell) {
        ground[cell] = std::max(ground[cell], -bed[cell]);
    });
}

/// Scree gathers at the foot of each slope and sand in each cove. Soil rounds what it covers.
void settle(ErodingLand& land, const float* hill, float supply) {
    const Grid<float> soils = land.spread(land.character.soil);
    const float sea = land.bedrock.sea_level;
    const float work = 0.015F * land.fineness * land.fineness * std::min(supply + 0.5F, 1.5F);
    const int passes = static_cast<int>(work) + 1;
    const float rate = work / static_cast<float>(passes);
    const float loose = std::min(supply, 1.0F);
    const float rounding =
        land.bedrock.mature
            ? 0
            : std::min(2 * static_cast<float>(land.bedrock.settings.strength), 1.0F);
    repeat_rule(land.cells, land.ground, land.scratch, passes, land.job,
                [=, soil = soils.row(0), fineness = land.fineness](int cell, const Nearby& n) {
                    const float gentle =
                        1 - ramp_between(0.18F, 0.6F, n.rise() * fineness / hill[cell]);
                    const float hollow = n.hollowness();
                    const float creep = n.here < sea ? 0 : rounding * soil[cell];
                    const float settled =
                        n.here + rate * hollow *
                                     (hollow > 0 ? std::max(loose * gentle, 0.2F * creep) : creep);
                    return std::max(settled, std::min(n.here, sea));
                });
}

/// Waves flatten the ground on both sides of a gentle shore.
void wash_beaches(ErodingLand& land, float* sediment, const float* hill, float supply) {
    const float sea = land.bedrock.sea_level;
    const float reach = land.bedrock.mature || sea == 0 ? 0 : 0.06F * supply;
    repeat_rule(land.cells, land.ground, land.scratch, 1, land.job,
                [=, fineness = land.fineness](int cell, const Nearby& n) {
                    const float gentle =
                        1 - ramp_between(0.15F, 0.5F, n.rise() * fineness / hill[cell]);
                    const float above = n.here - sea;
                    const float washed =
                        gentle * (1 - within_unit(std::abs(above) / (reach * hill[cell] + 1e-12F)));
                    sediment[cell] += washed * reach * hill[cell];
                    return n.here - 0.7F * washed * above;
                });
}

/// The rise in a unit of the hillsides around each cell, as they have come to be.
Grid<float> usual_rises(ErodingLand& land) {
    apply_rule(land.cells, land.ground, land.scratch, land.job,
               [per_unit = 1.4F * land.fineness, sea = land.bedrock.sea_level](
                   int, const Nearby& n) { return per_unit * n.at_least(sea).rise() + 1e-6F; });
    const BakeGrid& broad = land.character.grid;
    const BakeGrid between = land.bedrock.halved_to(4);
    const Grid<float> rises = blurred(land.coarsened(land.scratch, between, Spline::smooth), 8,
                                      broad.frame.wrap, land.job);
    return land.spread(resampled(between, rises, broad, Spline::smooth, land.job));
}

} // namespace

Grid<float> lay_sediment(ErodingLand& land) {
    const Erosion& settings = land.bedrock.settings;
    const auto supply =
        static_cast<float>(2 * settings.sediment * std::min(2 * settings.strength, 1.0) *
                           (land.bedrock.mature ? 0.3 : 1));
    Grid<float> sediment = copy_of(land.ground, land.job);
    const Grid<float> stands = usual_rises(land);
    const float* bare = sediment.row(0);
    const float* hill = stands.row(0);
    land.route();
    spread_cones(land, fill_valleys(land, bare, hill, supply), bare, hill, supply);
    settle(land, hill, supply);
    for_cells(sediment, land.job,
              [ground = land.ground.row(0), thickness = sediment.row(0)](int cell) {
                  thickness[cell] = std::max(ground[cell] - thickness[cell], 0.0F);
              });
    wash_beaches(land, sediment.row(0), hill, supply);
    return sediment;
}

} // namespace strata
