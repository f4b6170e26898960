// Large valleys would take hundreds of steps on a fine grid, so a coarse grid carves them and each
// finer one adds branches. The finest then gets its troughs, cliffs and sediment.

#include "water/erosion/erosion.hpp"

#include "water/erosion/resample.hpp"
#include "water/erosion/stages.hpp"
#include "water/erosion/stencil.hpp"

namespace strata {
namespace {

int carving_steps(const ErodingLand& land) {
    if (land.fineness < 4 && !land.bedrock.mature) {
        return land.fineness < 2 ? 24 : 6;
    }
    return land.fineness < 12 ? 4 : 3;
}

/// Scales each region above its base until its summits are about as tall as before, so that bands
/// keep their meaning.
void restore_summits(ErodingLand& land) {
    const Character& character = land.character;
    const Job& job = land.job;
    Grid<float> gains =
        character.summits_of(land.coarsened(land.ground, character.grid, Spline::through), job);
    for (int cell = 0; cell < character.grid.cells(); ++cell) {
        const auto relief = [&](const Grid<float>& summits) {
            return std::max(summits.samples()[cell] - character.base.samples()[cell], 0.0F) +
                   least_relief;
        };
        const float gain = std::clamp(relief(character.summits) / relief(gains), 0.7F, 1.5F);
        gains.samples()[cell] = (gain - 1) * character.uplift.samples()[cell];
    }
    gains = land.spread(gains);
    land.spread(character.base, land.scratch);
    for_cells(
        gains, job,
        [gain = gains.row(0), base = land.scratch.row(0), ground = land.ground.row(0)](int cell) {
            ground[cell] += gain[cell] * std::max(ground[cell] - base[cell], 0.0F);
        });
}

void keep_above_floor(ErodingLand& land) {
    const Grid<float> given = land.weights(land.bedrock.floor);
    for_cells(given, land.job,
              [rock = land.rock(), floor = given.row(0), ground = land.ground.row(0)](int cell) {
                  ground[cell] = std::max(ground[cell], std::min(floor[cell], rock[cell]));
              });
}

/// Puts back what is held, and eases the rest into the range of heights.
void keep_to_limits(const Bedrock& bedrock, Eroded& eroded, const Job& job) {
    const float sea = bedrock.sea_level;
    const bool holds = !bedrock.held.samples().empty();
    for_cells(eroded.ground, job,
              [=, rock = bedrock.heights.row(0),
               held = (holds ? bedrock.held : bedrock.heights).row(0),
               keeps_coast = bedrock.keeps_coast, ground = eroded.ground.row(0),
               sediment = eroded.sediment.row(0)](int cell) {
                  const float knee = std::max(rock[cell], 0.92F);
                  const float beyond = std::max(ground[cell] - knee, 0.0F);
                  float height = std::max(ground[cell] - beyond, 0.0F) +
                                 beyond * (1 - knee) / (1 - knee + beyond + 1e-9F);
                  height = keeps_coast ? std::max(height, sea) : height;
                  const float hold = holds ? held[cell] : 0;
                  const float free = keeps_coast && rock[cell] < sea ? 0 : 1 - hold * hold;
                  ground[cell] = rock[cell] + free * (height - rock[cell]);
                  ground[cell] =
                      keeps_coast && rock[cell] >= sea ? std::max(ground[cell], sea) : ground[cell];
                  sediment[cell] *= free;
              });
}

} // namespace

Eroded erode(const Bedrock& bedrock, const Job& job) {
    const Character character(bedrock, job);
    // Mature land has its large valleys.
    const int coarsest = bedrock.halved_to(bedrock.mature ? 4 : 1).resolution;
    std::vector<BakeGrid> coarser;
    for (int side = bedrock.grid.resolution / 2; side >= coarsest; side /= 2) {
        coarser.emplace(coarser.begin(), bedrock.grid.frame, side);
    }
    double done = 0;
    Wear wear = faults_of(bedrock, job);
    for (const BakeGrid& grid : coarser) {
        const double until = 0.5 * grid.resolution / bedrock.grid.resolution;
        const Job part = part_of(job, std::exchange(done, until), until);
        ErodingLand land(bedrock, character, grid, part);
        carve_valleys(land, wear, carving_steps(land));
        wear = wear_of(land);
    }

    const Job rest = part_of(job, done, 1);
    ErodingLand land(bedrock, character, bedrock.grid, rest);
    carve_valleys(land, std::exchange(wear, {}), carving_steps(land));
    carve_troughs(land);
    if (bedrock.floor.samples().empty()) {
        restore_summits(land);
    } else {
        keep_above_floor(land);
    }
    expose_layers(land);
    report_progress(rest, 0.75);
    Grid<float> sediment = lay_sediment(land);
    Eroded eroded{land.cells.scattered(std::move(land.ground), FlowGrid::Reading::cubic, job),
                  land.cells.scattered(std::move(sediment), FlowGrid::Reading::linear, job)};
    keep_to_limits(bedrock, eroded, job);
    return eroded;
}

} // namespace strata
