#include "water/erosion/soils.hpp"

#include "space/blur.hpp"
#include "water/erosion/character.hpp"
#include "water/erosion/resample.hpp"
#include "water/erosion/stencil.hpp"
#include "water/surface.hpp"

namespace strata {
namespace {

/// What one cell's ground is like. All but the rise are from 0 to 1.
struct Underfoot {
    float rise;
    /// Too steep for soil.
    float steep;
    /// Under scree or silt.
    float buried;
    /// Its rock is scored by gullies, and does not break into crags.
    float crumbly;
};

/// As much of a bedrock as its noise needs.
Bedrock place_of(const Terrain& terrain) {
    return {.grid = terrain.grid,
            .heights = {},
            .stream = terrain.stream,
            .unit = static_cast<float>(terrain.grid.resolution) / units_across_map};
}

/// 1 where detail may form, and 0 on silt and around lakes.
Grid<float> open_ground(const Terrain& terrain, const Waterways* waterways, const FlowGrid& cells,
                        const Job& job) {
    Grid<float> wet =
        waterways == nullptr
            ? Grid<float>(terrain.grid.x.count, terrain.grid.y.count)
            : combined(waterways->silt, waterways->lake_levels, job,
                       [](float silt, float lake) { return silt > 1e-5F || lake > 0 ? -1.F : 0; });
    Grid<float> open;
    apply_rule(cells, cells.gathered(std::move(wet), job), open, job, [](int, const Nearby& n) {
        return 1 + std::min(n.here, std::min(n.least_beside(), n.least_across()));
    });
    return open;
}

/// A lee face then stands at the angle of loose sand.
float tallest_dune(const BakeGrid& grid, float tangent_of_rise) {
    return std::min(static_cast<float>(0.11 * dune_length(grid)) / tangent_of_rise, 0.1F);
}

/// Sand evens out the ground that it lies on, and hides its detail.
void bury_under_sand(Soils& soils, float tangent_of_rise, const Job& job) {
    GulliedLand& land = soils.land;
    const float full = 0.5F * tallest_dune(land.grid, tangent_of_rise);
    const auto fade = [&](Grid<float>& values, const float* towards) {
        for_cells(values, job, [=, sand = soils.sand.row(0), value = values.row(0)](int cell) {
            const float covered = ramp_between(0, full, sand[cell]);
            value[cell] += covered * ((towards == nullptr ? 0 : towards[cell]) - value[cell]);
        });
    };
    for (Grid<float>* detail : {&soils.rock, &soils.soil, &land.bareness}) {
        fade(*detail, nullptr);
    }
    if (!land.knots.samples().empty()) {
        const int reach = std::clamp(static_cast<int>(dune_length(land.grid) / 2), 1, 32);
        fade(land.knots, blurred(land.knots, reach, land.grid.frame.wrap, job).row(0));
    }
}

/// The height of the dunes. They keep off slopes, rivers and shores.
Grid<float> dune_heights(const Terrain& terrain, const Waterways* waterways, double cover,
                         Grid<float> painted, const Grid<float>& open, float tangent_of_rise,
                         const Job& job) {
    const BakeGrid& grid = terrain.grid;
    const FlowGrid cells(grid);
    // Sand gathers on low ground.
    const BakeGrid broad = place_of(terrain).coarsest();
    const Grid<float> lows =
        envelope(broad, resampled(grid, terrain.ground, broad, Spline::through, job),
                 Extreme::least, 10, job);
    Grid<float> fields = rock_noise(place_of(terrain), grid, "dune fields", 14, 3, 0.5, job);
    const Grid<float> altitudes =
        difference(terrain.ground, resampled(broad, lows, grid, Spline::smooth, job), job);
    std::ranges::transform(
        fields.samples(), altitudes.samples(), fields.row(0),
        [](float field, float altitude) { return field - ramp_between(0.08F, 0.3F, altitude); });
    fields = cells.gathered(std::move(fields), job);
    painted =
        painted.samples().empty() ? cells.zeros(job) : cells.gathered(std::move(painted), job);
    const Grid<float> wetness =
        waterways == nullptr ? cells.zeros(job)
                             : cells.gathered(resampled(waterways->wetness_grid, waterways->wetness,
                                                        grid, Spline::smooth, job),
                                              job);
    Grid<float> heights;
    apply_rule(cells, cells.gathered(copy_of(terrain.ground, job), job), heights, job,
               [=, field = fields.row(0), paint = painted.row(0), wet = wetness.row(0),
                dry = open.row(0), edge = static_cast<float>(0.75 - 0.5 * cover),
                any = std::min(static_cast<float>(8 * cover), 1.0F),
                height = tallest_dune(grid, tangent_of_rise),
                sea = terrain.sea_level](int cell, const Nearby& n) {
                   const float sand = std::max(
                       any * ramp_between(edge - 0.06F, edge + 0.06F, field[cell]), paint[cell]);
                   return height * sand * (0.5F + 0.5F * dry[cell]) *
                          (1 - ramp_between(0.12F, 0.4F, n.rise() * tangent_of_rise)) *
                          (1 - ramp_between(0.05F, 0.5F, wet[cell])) *
                          ramp_between(0, 0.1F * height, n.here - sea);
               });
    return blurred(cells.scattered(std::move(heights), FlowGrid::Reading::linear, job),
                   std::clamp(static_cast<int>(dune_length(grid) / 3), 1, 32), grid.frame.wrap,
                   job);
}

} // namespace

double dune_length(const BakeGrid& grid) {
    return grid.resolution / 28.0;
}

Soils map_soils(const Terrain& terrain, const Waterways* waterways, const Dunes& dunes,
                Grid<float> painted_dunes, double steepness, const Job& job) {
    const BakeGrid& grid = terrain.grid;
    const FlowGrid cells(grid);
    const auto tangent_of_rise = static_cast<float>(steepness * grid.x.length * grid.x.scale);
    const Grid<float> open = open_ground(terrain, waterways, cells, job);
    const Grid<float> ground = cells.gathered(copy_of(terrain.ground, job), job);
    const Grid<float> sediment = cells.gathered(copy_of(terrain.sediment, job), job);
    const Grid<float> joints =
        cells.gathered(rock_noise(place_of(terrain), grid, "joints", 1.6, 2, 0.7, job), job);
    const auto mapped = [&](auto value_of) {
        Grid<float> out;
        apply_rule(cells, ground, out, job,
                   [=, loose = sediment.row(0), joint = joints.row(0),
                    dry = open.row(0)](int cell, const Nearby& n) {
                       // A crest is level, but as rough as its sides. A stream's bed is smooth.
                       const float rise = std::max(n.rise() - 2.5F * n.hollowness(), 0.0F);
                       return dry[cell] *
                              value_of(Underfoot{rise,
                                                 ramp_between(0.35F, 0.85F, rise * tangent_of_rise),
                                                 within_unit(loose[cell] / (0.5F * rise + 1e-9F)),
                                                 ramp_between(0.42F, 0.58F, joint[cell])});
                   });
        return cells.scattered(std::move(out), FlowGrid::Reading::linear, job);
    };
    Soils soils{{.grid = grid,
                 .stream = draw(terrain.stream, -3),
                 .sea_level = terrain.sea_level,
                 .usual_slope = 2 / static_cast<float>(grid.resolution)},
                dunes.wind};
    soils.rock = mapped([](Underfoot at) {
        return at.rise * (0.15F + 0.85F * at.steep) * (1 - at.buried) * (1 - 0.7F * at.crumbly);
    });
    soils.soil =
        mapped([](Underfoot at) { return at.rise * (1 - at.steep) * (1 - 0.6F * at.buried); });
    if (!terrain.knots.samples().empty()) {
        soils.land.knots = silted_knots(terrain, waterways, job);
        soils.land.crests = crests_of(soils.land, job);
        soils.land.bareness = mapped([](Underfoot at) {
            return (0.45F + 0.55F * at.steep) * (0.3F + 0.7F * at.crumbly) *
                   (1 - 0.85F * at.buried);
        });
    }
    if (dunes.cover > 0 || !painted_dunes.samples().empty()) {
        soils.sand = dune_heights(terrain, waterways, dunes.cover, std::move(painted_dunes), open,
                                  tangent_of_rise, job);
        bury_under_sand(soils, tangent_of_rise, job);
    }
    return soils;
}

} // namespace strata
