#include "water/erosion/erosion.hpp"
#include "water/erosion/resample.hpp"
#include "water/erosion/stencil.hpp"
#include "water/stream_model/rock_layers.hpp"
#include "water/surface.hpp"
#include "world/bake_orders.hpp"
#include "world/chain_run.hpp"
#include "world/far_land.hpp"
#include "world/wider_map.hpp"

namespace strata {
namespace {

/// Elevation data shows a lake as dead level ground, which must stay so.
void hold_level_ground(Bedrock& bedrock, const Job& job) {
    const FlowGrid cells(bedrock.grid);
    Grid<float> level;
    apply_rule(cells, cells.gathered(bedrock.heights, job), level, job,
               [sea = bedrock.sea_level](int, const Nearby& n) {
                   const float bend =
                       std::abs(n.least_across() - n.here) + std::abs(n.hollowness());
                   return n.here >= sea && n.rise() + bend < 1e-6F ? -1.0F : 0.0F;
               });
    Grid<float> scratch;
    repeat_rule(cells, level, scratch, 3, job, [](int, const Nearby& n) {
        return std::min(n.here, std::min(n.least_beside(), n.least_across()));
    });
    repeat_rule(cells, level, scratch, 12, job,
                [](int, const Nearby& n) { return n.here + std::min(n.hollowness(), 0.0F); });
    level = cells.scattered(std::move(level), FlowGrid::Reading::linear, job);
    bedrock.held.resize(level.width(), level.height());
    std::ranges::transform(level.samples(), bedrock.held.samples(), bedrock.held.row(0),
                           [](float lake, float held) { return std::max(-lake, held); });
}

/// In cells. Imported land has its true size, on which no hillside is wider than a few kilometres.
float unit_of(const Erode& order) {
    const auto cells = static_cast<float>(order.settings.resolution);
    const float usual =
        cells / (order.reshaping == after_plates ? units_round_planet : units_across_map);
    return order.imported_metres > 0
               ? std::min(usual,
                          std::max(static_cast<float>(cells * 2000 / order.imported_metres), 1.0F))
               : usual;
}

Bedrock bedrock_of(const Erode& order, const Terrain& terrain, const WiderMap& wider,
                   const Job& job) {
    const BakeGrid& grid = terrain.grid;
    const float unit = unit_of(order);
    const bool is_close_up = !order.floor.empty();
    Bedrock bedrock{
        .grid = wider.grid,
        .heights = wider.around(terrain.ground, order.height, job),
        .sea_level = terrain.shore,
        .settings = order.settings,
        .stream = order.stream,
        .unit = unit,
        .steepness = static_cast<float>(order.steepness * grid.x.length * grid.x.scale) / unit,
        .mature = order.imported_metres > 0,
        .keeps_coast = order.imported_metres > 0 || order.settings.detail == 0 || is_close_up};
    const auto weights = [&](const Chain& chain) {
        return run_if_any(chain, wider.region, job, &bedrock.heights);
    };
    bedrock.held = weights(order.conditions.held);
    bedrock.floor = weights(order.floor);
    if (bedrock.mature) {
        hold_level_ground(bedrock, job);
    }
    bedrock.cold = weights(order.temperature);
    const auto snow_line = static_cast<float>(0.8 * order.settings.ice);
    // A close-up may lie wholly above the snow line, and its valleys would all fill up level.
    const float most_ice = is_close_up ? 0.25F : 1;
    for (float& warmth : bedrock.cold.samples()) {
        warmth = most_ice * (1 - ramp_between(0.75F * snow_line, 1.25F * snow_line, warmth));
    }
    for (std::size_t kind = 0; kind < landform_count; ++kind) {
        if (const Grid<float> fine = weights(order.conditions.landforms[kind]);
            !fine.samples().empty()) {
            bedrock.landforms[kind] =
                resampled(bedrock.grid, fine, bedrock.coarsest(), Spline::through, job);
        }
    }
    const bool moved = wider.grid.frame != grid.frame;
    for (const Inflow& inflow : terrain.inflows) {
        bedrock.inflows.push_back(
            {moved ? (inflow.x * grid.x.scale + wider.left) / wider.grid.x.scale : inflow.x,
             moved ? (inflow.y * grid.y.scale + wider.top) / wider.grid.y.scale : inflow.y,
             inflow.flow * grid.cells() / (unit * unit)});
    }
    return bedrock;
}

/// The ground after erosion. It also fills in the terrain's sediment.
Grid<float> eroded_ground(const Erode& order, Terrain& terrain, const Job& job) {
    const WiderMap wider(order, terrain.grid);
    if (order.settings.model == ErosionModel::streams) {
        Grid<float> ground = wider.cut(
            erode_by_streams(wider.grid, wider.around(terrain.ground, order.height, job),
                             terrain.shore, order.settings, order.stream, job, order.reshaping),
            job);
        expose_rock_layers(ground, terrain.shore, order.settings, draw(order.stream, -2));
        if (const Chain& chain = order.conditions.held; !chain.empty()) {
            const Grid<float> held = run_once(chain, terrain.grid.region(), job, &terrain.ground);
            for_cells(held, job,
                      [hold = held.row(0), rock = terrain.ground.row(0), out = ground.row(0)](
                          int cell) { out[cell] += hold[cell] * (rock[cell] - out[cell]); });
        }
        return ground;
    }
    Eroded eroded = erode(bedrock_of(order, terrain, wider, job), job);
    terrain.sediment = wider.cut(std::move(eroded.sediment), job);
    return wider.cut(std::move(eroded.ground), job);
}

/// Moves the cells so that their B-spline keeps its crests.
void sharpen(Terrain& terrain, const Job& job) {
    const Grid<float> blurred = spline_at_cells(terrain.grid, terrain.ground, job);
    for_cells(blurred, job, [soft = blurred.row(0), ground = terrain.ground.row(0)](int cell) {
        ground[cell] =
            within_unit(ground[cell] + 0.9F * std::max(ground[cell] - soft[cell],
                                                       0.3F * (ground[cell] - soft[cell])));
    });
}

} // namespace

BakeGrid Erode::grid() const {
    BakeGrid cells(frame, settings.resolution);
    for (BakeAxis* axis : {&cells.x, &cells.y}) {
        axis->mirrors = settings.model == ErosionModel::sediment && !axis->wraps && !axis->polar;
    }
    return cells;
}

Terrain Erode::bake(const Job& job) const {
    Terrain terrain{.grid = grid(),
                    .stream = stream,
                    .shore = terraces.before(sea_level),
                    .sea_level = sea_level,
                    .specks = specks,
                    .inflows = conditions.rivers_entering()};
    terrain.ground = run_once(height, terrain.grid.region(), job);
    if (specks.any()) {
        Grid<float> tidy = without_specks(terrain.grid, terrain.ground, terrain.shore, specks);
        terrain.tidying = difference(tidy, terrain.ground, job);
        terrain.ground = std::move(tidy);
    }
    if (settings.strength > 0) {
        Grid<float> eroded = eroded_ground(*this, terrain, job);
        terrain.carving = difference(eroded, terrain.ground, job);
        terrain.ground = std::move(eroded);
    }
    if (terraces.count > 0) {
        terraces.apply(terrain.ground, {terrain.grid.region(), job});
    }
    if (settings.detail > 0) {
        if (settings.model == ErosionModel::sediment) {
            sharpen(terrain, job);
        }
        smooth_terrain(terrain, job);
    }
    restore_far_land(terrain, *this, job);
    return terrain;
}

Soils MapSoils::bake(const Job& job) const {
    return map_soils(*terrain, waterways.get(), dunes,
                     run_if_any(painted_dunes, terrain->grid.region(), job, &terrain->ground),
                     steepness, job);
}

} // namespace strata
