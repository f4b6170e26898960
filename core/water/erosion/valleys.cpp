// Streams are graded: the more water one carries, the gentler its slope (Flint 1974), up to a
// hillside's at its head. Each step lifts the land, and cuts away what stands above that grade.

#include <string>

#include "water/erosion/stages.hpp"
#include "water/erosion/stencil.hpp"

namespace strata {
namespace {

/// Noise bends a coarser grid, so that its rows and columns do not show.
Grid<float> inherited_share(const ErodingLand& land, const Wear& wear) {
    const BakeGrid& grid = land.cells.bake;
    const auto swirls = [&](const char* axis) {
        return rock_noise(land.bedrock, grid, axis + std::to_string(grid.resolution),
                          8 / land.fineness, 2, 0.6, land.job);
    };
    Grid<float> out = swirls("bend x");
    const Grid<float> bend_y = swirls("bend y");
    const double bend = land.bedrock.mature ? 0 : 2.8 / wear.grid.x.scale;
    const Region region = grid.region();
    for_each_row(region.width, region.height, land.job, [&](int y) {
        const double row = region.map_y(y);
        const Squeeze squeeze = grid.frame.squeeze(row);
        const double reach = bend * wear.grid.clear_of_poles(row);
        for (int x = 0; x < region.width; ++x) {
            out(x, y) = between_cells(
                wear.share,
                {wear.grid.x, region.map_x(x) + reach * squeeze.east * (out(x, y) - 0.5)},
                {wear.grid.y, row + reach * squeeze.south * (bend_y(x, y) - 0.5)});
        }
    });
    return land.cells.gathered(std::move(out), land.job);
}

/// A stream's slope as a share of a hillside's. The flow is in the rain on a square unit.
float grade_of(float flow) {
    const float rill = 1 / std::sqrt(std::sqrt(1 + 20 * flow));
    return std::max((0.12F + 0.88F * rill) / (1 + flow / 120), 0.015F);
}

class ValleyCarver {
public:
    ValleyCarver(ErodingLand& land, const Wear& before) : land_(land), job_(land.job) {
        inherit(before);
        harden();
    }

    void step() {
        land_.route();
        land_.find_flow(rise_);
        lift();
        if (!land_.bedrock.floor.samples().empty()) {
            keep_down();
        }
        cut_streams();
        cut_hillsides();
    }

    /// Hard rock stands proud on hillsides, as crags and knobs with saddles between them.
    void weather() {
        const Grid<float> knobs = land_.noise("knobs" + std::to_string(land_.cells.bake.resolution),
                                              8 / land_.fineness, 2, 0.3);
        Grid<float> cover = land_.character.soil;
        std::ranges::transform(
            cover.samples(), land_.character.uplift.samples(), cover.row(0),
            [](float soil, float uplift) { return 1 - (1 - soil) * (0.15F + 0.85F * uplift); });
        land_.spread(cover, land_.scratch);
        const Erosion& settings = land_.bedrock.settings;
        const auto size =
            static_cast<float>(10 * settings.hardness * std::min(2 * settings.strength, 1.0));
        for_cells(knobs, job_,
                  [=, knob = knobs.row(0), soil = land_.scratch.row(0), rise = rise_.row(0),
                   stand = stand_.row(0), floor = floor_.row(0),
                   ground = land_.ground.row(0)](int cell) {
                      const float bare = (1 - soil[cell]) *
                                         within_unit((ground[cell] - floor[cell]) / stand[cell]);
                      ground[cell] += size * bare * (knob[cell] - 0.5F) * rise[cell] *
                                      std::min(1.5F * rise[cell] / stand[cell], 1.0F);
                  });
    }

private:
    void inherit(const Wear& before) {
        const Bedrock& bedrock = land_.bedrock;
        land_.ground = inherited_share(land_, before);
        land_.spread(land_.character.depth, floor_);
        land_.spread(land_.character.base, rise_);
        land_.spread(land_.character.summits, stand_);
        const Grid<float> held = land_.weights(bedrock.held);
        const float most =
            bedrock.mature ? 0.45F * static_cast<float>(bedrock.settings.strength) : 0;
        for_cells(floor_, job_,
                  [=, rock = land_.rock(), base = rise_.row(0), summit = stand_.row(0),
                   hold = held.row(0), floor = floor_.row(0),
                   ground = land_.ground.row(0)](int cell) {
                      const float above = std::max(rock[cell] - base[cell], 0.0F);
                      // Mature land loses nothing at its summits, nor at its lowest.
                      const float spare =
                          most * std::min(above, std::max(summit[cell] - rock[cell], 0.0F));
                      const float free = 1 - within_unit(hold[cell]);
                      floor[cell] = rock[cell] - free * (most > 0 ? spare : above * floor[cell]);
                      ground[cell] =
                          std::max(rock[cell] + free * above * (ground[cell] - 1), floor[cell]);
                  });
        if (!bedrock.floor.samples().empty()) {
            const Grid<float> given = land_.weights(bedrock.floor);
            for_cells(floor_, job_,
                      [rock = land_.rock(), least = given.row(0), floor = floor_.row(0),
                       ground = land_.ground.row(0)](int cell) {
                          floor[cell] = std::max(floor[cell], std::min(least[cell], rock[cell]));
                          ground[cell] = std::max(ground[cell], floor[cell]);
                      });
        }
    }

    /// Land with a given floor has its large forms already.
    void keep_down() {
        for_cells(
            floor_, job_,
            [rock = land_.rock(), floor = floor_.row(0), ground = land_.ground.row(0)](int cell) {
                ground[cell] = std::min(ground[cell], rock[cell] + 2 * (rock[cell] - floor[cell]));
            });
    }

    void harden() {
        constexpr double largest = 3;
        int layers = 1;
        while (layers < 8 && largest * land_.fineness >= 2.5 * (1 << layers)) {
            ++layers;
        }
        const Grid<float> hardness = land_.noise("hardness", largest, layers, 0.95);
        const Grid<float> beds = outcrops(land_);
        land_.spread(land_.character.stand, stand_);
        land_.spread(land_.character.layering, land_.scratch);
        const float spread = 3.1F * static_cast<float>(land_.bedrock.settings.hardness);
        for_cells(stand_, job_,
                  [=, hard = hardness.row(0), bed = beds.row(0), even = land_.scratch.row(0),
                   stand = stand_.row(0), per_cell = 1 / land_.fineness](int cell) {
                      stand[cell] *=
                          per_cell *
                          gain_of(spread * ((hard[cell] - 0.5F) * (1 - 0.7F * even[cell]) +
                                            0.4F * bed[cell]));
                  });
    }

    /// Also turns each cell's flow into the rise that its stream may have.
    void lift() {
        land_.spread(land_.character.uplift, land_.scratch);
        for_cells(
            rise_, job_,
            [uplift = land_.scratch.row(0), rock = land_.rock(), stand = stand_.row(0),
             floor = floor_.row(0), rise = rise_.row(0), ground = land_.ground.row(0)](int cell) {
                // Land that does not rise keeps its surface, but for steep-sided canyons.
                const float grade = grade_of(rise[cell]);
                const float canyon = std::min(grade * (0.1F + 2.1F * grade), 0.8F);
                rise[cell] = stand[cell] * (canyon + uplift[cell] * (grade - canyon));
                const float lift = rock[cell] > floor[cell] ? 0.7F * stand[cell] : 0;
                ground[cell] = std::min(ground[cell] + lift,
                                        std::max(ground[cell], rock[cell]) + uplift[cell] * lift);
            });
    }

    void cut_streams() {
        float* ground = land_.ground.row(0);
        const float* floor = floor_.row(0);
        const float* stand = stand_.row(0);
        const float* rise = rise_.row(0);
        const float sea = land_.bedrock.sea_level;
        land_.spread(land_.character.base, land_.scratch);
        float* climb = land_.scratch.row(0);
        // A stream leaves the map as if its base lay this many cells beyond the edge.
        const float way_out = 8 * land_.fineness;
        // A deeper cut in one step would leave a slot.
        constexpr float deepest = 2;
        const int* receiver = land_.drainage.receiver.data();
        for_cells(floor_, job_, [=](int cell) {
            const float outside = climb[cell] + way_out * rise[cell];
            const float least =
                std::max(std::max(floor[cell], outside), ground[cell] - deepest * stand[cell]);
            ground[cell] = std::min(ground[cell], receiver[cell] == cell ? least : out_of_reach);
        });
        const BakeGrid& grid = land_.cells.bake;
        for_each_row(grid.x.count, grid.y.count, job_, [&](int row) {
            land_.cells.walk_wide_row(row, [=](int cell, int, const BakeGrid::Neighbours& around,
                                               const NeighbourWays& ways) {
                float length = 0;
                for (int k = 0; k < 8; ++k) {
                    length = around[k] == receiver[cell] ? ways.length[k] : length;
                }
                climb[cell] = rise[cell] * length;
            });
        });
        land_.drainage.upstream(land_.job, [=](int cell, int to) {
            const float here = ground[cell];
            const float lowest = std::max(floor[cell], here - deepest * stand[cell]);
            ground[cell] =
                std::min(std::max(std::max(ground[to], sea) + climb[cell], lowest), here);
        });
    }

    /// Streams know eight directions; a hillside may face any. Soil then creeps a little.
    void cut_hillsides() {
        const Erosion& settings = land_.bedrock.settings;
        const auto creep = static_cast<float>(land_.bedrock.mature
                                                  ? 0
                                                  : (0.25 + 0.6 * settings.slump * settings.slump) *
                                                        std::min(2 * settings.strength, 1.0));
        const float* floor = floor_.row(0);
        repeat_rule(
            land_.cells, land_.ground, land_.scratch, 3, job_,
            [=, rise = rise_.row(0), sea = land_.bedrock.sea_level](int cell, const Nearby& n) {
                return std::min(n.here, std::max(n.at_least(sea).climbed(rise[cell]), floor[cell]));
            });
        repeat_rule(land_.cells, land_.ground, land_.scratch, 1, job_,
                    [=, rock = land_.rock()](int cell, const Nearby& n) {
                        const float crept = std::max(n.here + creep * n.hollowness(), floor[cell]);
                        return rock[cell] > floor[cell] ? crept : n.here;
                    });
    }

    ErodingLand& land_;
    const Job& job_;
    /// The rise of a hillside in one cell.
    Grid<float> stand_;
    /// No cut goes below it.
    Grid<float> floor_;
    Grid<float> rise_;
};

} // namespace

Wear faults_of(const Bedrock& bedrock, const Job& job) {
    Wear wear{bedrock.coarsest(), {}};
    wear.share = rock_noise(bedrock, wear.grid, "faults", 16, 3, 0.4, job);
    const float depth = bedrock.mature ? 0 : 0.6F * static_cast<float>(bedrock.settings.strength);
    for (float& share : wear.share.samples()) {
        share = 1 - depth * (1 - within_unit(12 * std::abs(share - 0.5F)));
    }
    return wear;
}

void carve_valleys(ErodingLand& land, const Wear& before, int steps) {
    ValleyCarver carver(land, before);
    for (int step = 0; step < steps; ++step) {
        carver.step();
        report_progress(land.job, 0.6 * (step + 1) / steps);
    }
    if (land.fineness > 3 && !land.bedrock.mature) {
        carver.weather();
    }
}

Wear wear_of(const ErodingLand& land) {
    Grid<float> shares = land.spread(land.character.base);
    for_cells(shares, land.job,
              [share = shares.row(0), rock = land.rock(), ground = land.ground.row(0)](int cell) {
                  const float base = share[cell];
                  share[cell] = (std::max(ground[cell] - base, 0.0F) + 4 * least_relief) /
                                (std::max(rock[cell] - base, 0.0F) + 4 * least_relief);
              });
    return {land.cells.bake,
            land.cells.scattered(std::move(shares), FlowGrid::Reading::linear, land.job)};
}

} // namespace strata
