#include "water/waterways.hpp"

#include "water/basins.hpp"
#include "water/courses.hpp"
#include "water/level_waters.hpp"
#include "water/stream_model/brimful_lakes.hpp"

namespace strata {
namespace {

/// A planet's basins would hold lakes as wide as seas, had ages of mud not filled them.
double roomy_hollow(const BakeGrid& grid) {
    return grid.frame.wrap == Wrap::sphere ? std::max(grid.cells() * 4e-5, 16.0) : 0;
}

void blur(const FlowGrid& grid, Grid<float>& values, int passes, const Job& job) {
    Grid<float> blurred = values;
    for (int pass = 0; pass < passes; ++pass) {
        const float* in = values.row(0);
        float* out = blurred.row(0);
        grid.for_each_cell(job,
                           [=](int cell, const BakeGrid::Neighbours& around, const NeighbourWays&) {
                               float sum = in[cell];
                               for (const int neighbour : around) {
                                   sum += in[neighbour];
                               }
                               out[cell] = sum / 9;
                           });
        std::swap(values, blurred);
    }
}

/// Marks water on a coarse grid, large rivers more strongly than small ones, and spreads it.
void spread_wetness(Waterways& waterways, const Job& job) {
    const Terrain& terrain = *waterways.terrain;
    constexpr float sea_shore = 0.3F;
    const FlowGrid cells(waterways.wetness_grid = {terrain.grid.frame, 256});
    const Region region = cells.bake.region();
    const auto nearest = [](const BakeAxis& axis, double position) {
        return static_cast<int>(std::lround(axis.locate(position)));
    };
    Grid<float> wetness(region.width, region.height);
    for_each_row(region.width, region.height, job, [&](int y) {
        for (int x = 0; x < region.width; ++x) {
            const int cell = terrain.grid.cell(nearest(terrain.grid.x, region.map_x(x)),
                                               nearest(terrain.grid.y, region.map_y(y)));
            wetness(x, y) = waterways.lake_levels.samples()[cell] > 0 ? 1
                            : waterways.is_sea(cell)                  ? sea_shore
                                                                      : 0;
        }
    });
    wetness = cells.gathered(std::move(wetness), job);
    for (const Reach& reach : waterways.rivers.reaches()) {
        float& wet = wetness.samples()[cells.nearest_cell(reach.from.x, reach.from.y)];
        wet = std::max(wet, 7 * reach.from.size);
    }
    blur(cells, wetness, 5, job);
    for (float& wet : wetness.samples()) {
        wet = std::min(wet, 1.0F);
    }
    waterways.wetness = cells.scattered(std::move(wetness), FlowGrid::Reading::linear, job);
}

/// As `FlowGrid::gathered`, but no value is mixed with another.
Grid<float> picked(const FlowGrid& cells, Grid<float> values, const Job& job) {
    if (!cells.has_rings() || values.samples().empty()) {
        return values;
    }
    const BakeGrid& grid = cells.bake;
    Grid<float> out = cells.unset();
    for_each_row(grid.x.count, grid.y.count, job, [&](int row) {
        cells.walk_row(row, [&](int cell, int, const BakeGrid::Neighbours&, const NeighbourWays&) {
            const auto column = static_cast<int>(std::lround(grid.x.locate(cells.place(cell).x)));
            out.samples()[cell] = values(grid.x.at(column), row);
        });
    });
    return out;
}

Grid<float> given_lakes(const Terrain& terrain, const Grid<float>& moisture, LakeHints& hints) {
    if (hints.levels.samples().empty()) {
        const double least = 24 * std::max(hints.surveyed_cells, 1.0);
        return hints.surveyed_cells > 0
                   ? surveyed_lakes(terrain.grid, terrain.ground, moisture, least)
                   : Grid<float>();
    }
    std::ranges::transform(hints.levels.samples(), terrain.ground.samples(), hints.levels.row(0),
                           [](float level, float ground) { return level > ground ? level : 0; });
    return std::move(hints.levels);
}

/// Makes land of the inland seas that are small, or that their rivers cannot keep full.
void dry_seas(Waterways& waterways, Catchment& land, const Grid<float>& ground,
              const Rivers& settings, const Job& job) {
    const Terrain& terrain = *waterways.terrain;
    // Smoothing hides specks of sea that the samples may still show.
    const Grid<float> lowest =
        combined(terrain.knots.samples().empty() ? terrain.ground : terrain.knots, terrain.ground,
                 job, [](float knot, float height) { return std::min(knot, height); });
    Grid<float> seas = inland_seas(terrain.grid, lowest, terrain.sea_level);
    if (seas.samples().empty()) {
        return;
    }
    const Grid<float> numbers = picked(land.grid, seas, job);
    const std::vector<bool> kept = kept_seas(land, ground, numbers, settings.evaporation, job);
    if (std::count(kept.begin(), kept.end(), true) ==
        static_cast<std::ptrdiff_t>(std::ranges::max(seas.samples()))) {
        return;
    }
    const auto is_dry = [&](float number) {
        const auto sea = static_cast<std::size_t>(number);
        return sea > 0 && !(sea < kept.size() && kept[sea]);
    };
    land.sunken.resize(numbers.samples().size());
    std::transform(numbers.samples().begin(), numbers.samples().end(), land.sunken.begin(), is_dry);
    std::ranges::transform(seas.samples(), seas.row(0), is_dry);
    waterways.sunken = std::move(seas);
}

/// Every hollow spills, whatever the rain.
Runoff fill_to_the_brim(const Catchment& land, Grid<float>& ground, const Rivers& settings,
                        const Job& job) {
    Runoff runoff;
    runoff.drainage.route_in_sequence(land.grid, ground.samples(), land.sea_level, land.stream,
                                      job);
    runoff.flow = flow_without_loss(land, runoff.drainage, job);
    report_progress(job, 0.5);
    check_cancel(job);
    runoff.lake_levels = fill_hollows(ground, runoff.drainage, land.sea_level, settings.lakes,
                                      land.tilt, land.frozen, land.roomy, job);
    return runoff;
}

/// Fills the hollows with lakes and silt, and returns the rivers.
std::vector<Reach> drain(Waterways& waterways, Catchment& land, const Rivers& settings,
                         const Job& job) {
    using enum FlowGrid::Reading;
    const Terrain& terrain = *waterways.terrain;
    const FlowGrid& cells = land.grid;
    const bool balanced = settings.model == RiverModel::balanced;
    Grid<float> ground = cells.gathered(copy_of(terrain.ground, job), job);
    if (balanced && settings.dry_seas) {
        dry_seas(waterways, land, ground, settings, job);
    }
    for (std::size_t cell = 0; cell < land.given_lakes.samples().size(); ++cell) {
        float& level = land.given_lakes.samples()[cell];
        level = level >= terrain.sea_level || land.is_sunken(static_cast<int>(cell)) ? level : 0;
    }
    Runoff runoff = (balanced ? balance_water : fill_to_the_brim)(land, ground, settings, job);
    land.moisture = {};
    land.given_lakes = {};
    check_cancel(job);
    waterways.silt = cells.scattered(
        difference(ground, cells.gathered(copy_of(terrain.ground, job), job), job), linear, job);
    waterways.lake_levels = cells.scattered(copy_of(runoff.lake_levels, job), levels, job);
    if (!runoff.closed.samples().empty()) {
        waterways.closed = cells.scattered(copy_of(runoff.closed, job), levels, job);
    }
    const Valleys valleys{waterways};
    return trace_rivers({land, runoff, ground.samples(), balanced ? &valleys : nullptr}, settings,
                        job);
}

} // namespace

Grid<float> difference(const Grid<float>& after, const Grid<float>& before, const Job& job) {
    return combined(after, before, job, std::minus{});
}

Waterways make_waterways(std::shared_ptr<const Terrain> terrain, Grid<float> moisture,
                         const Rivers& settings, const Job& job, const std::vector<bool>& frozen,
                         LakeHints hints) {
    Waterways waterways{.terrain = std::move(terrain), .model = settings.model};
    const Terrain& ground = *waterways.terrain;
    const FlowGrid cells(ground.grid);
    Catchment land{.grid = cells,
                   .stream = ground.stream,
                   .sea_level = ground.sea_level,
                   .frozen = frozen,
                   .given_lakes = picked(cells, given_lakes(ground, moisture, hints), job),
                   .hollowed = picked(cells, std::move(hints.hollowed), job),
                   .deepest_silt = static_cast<float>(std::min(150 * hints.metre, 0.1)),
                   .roomy = roomy_hollow(ground.grid)};
    land.moisture = cells.gathered(std::move(moisture), job);
    for (const Inflow& inflow : ground.inflows) {
        land.sources.push_back(
            {cells.nearest_cell(inflow.x, inflow.y), inflow.flow * usual_rain * cells.cells()});
    }
    // A smooth surface over dead level silt would have a pit wherever the silt is widest.
    if (!ground.knots.samples().empty()) {
        land.tilt = 0.02F / static_cast<float>(ground.grid.resolution);
    }
    waterways.rivers = {ground.grid, drain(waterways, land, settings, job)};
    spread_wetness(waterways, job);
    return waterways;
}

} // namespace strata
