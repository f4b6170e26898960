#include "world/ground_bakes.hpp"

#include <bit>
#include <cmath>
#include <vector>

#include "features/earthworks.hpp"
#include "recipe/endless.hpp"
#include "space/distance.hpp"
#include "water/water.hpp"
#include "water/waterways.hpp"
#include "world/chain_run.hpp"
#include "world/channel.hpp"
#include "world/lie.hpp"

namespace strata {
namespace {

/// The finished land, to be sampled on the cells of a bake.
struct LandOnCells {
    Chain height;
    Frame frame;
    int resolution;
    float sea_level;

    [[nodiscard]] BakeGrid grid() const { return {frame, resolution}; }
    [[nodiscard]] Grid<float> heights(const Job& job) const {
        return run_once(height, grid().region(), job);
    }
    bool operator==(const LandOnCells&) const = default;
};

CellMap all_zero(const Frame& frame) {
    const BakeGrid grid(frame, 1);
    return {grid, {grid.x.count, grid.y.count}};
}

/// Of a number from 1 up. Within 0.002, and the same on every platform, which libm's need not be.
float rough_log2(float number) {
    const auto bits = std::bit_cast<std::int32_t>(number);
    const float past = static_cast<float>(bits & 0x7fffff) * 0x1p-23F;
    return static_cast<float>((bits >> 23) - 127) + past +
           past * (1 - past) * (0.4235F - 0.1570F * past);
}

/// Streams jump from cell to cell. This gives each cell a little of its neighbours.
Grid<float> softened(const FlowGrid& grid, const Grid<float>& values, const Job& job) {
    Grid<float> result = grid.unset();
    const float* in = values.row(0);
    float* out = result.row(0);
    grid.for_each_cell(job,
                       [=](int cell, const BakeGrid::Neighbours& around, const NeighbourWays&) {
                           float sum = 8 * in[cell];
                           for (int k = 0; k < 4; ++k) {
                               sum += 2 * in[around[k]] + in[around[k + 4]];
                           }
                           out[cell] = sum / 20;
                       });
    return result;
}

/// Has no upper limit to clip at, and is still fine where little happened.
float saturated(float depth) {
    return std::max(depth, 0.0F) / (std::max(depth, 0.0F) + typical_wear);
}

/// The ground with the sea and the floors of closed basins far below 0, where all water ends.
Grid<float> with_outlets(const Waterways& waterways, const Job& job) {
    Grid<float> ground = copy_of(waterways.terrain->ground, job);
    for_cells(ground, job, [&, closed = waterways.closed.samples()](int cell) {
        const bool ends = waterways.is_sea(cell) || (!closed.empty() && closed[cell] > 0);
        ground.samples()[cell] -= ends ? 2.0F : 0.0F;
    });
    return ground;
}

/// How many cells drain through each.
UnsetVector<std::uint32_t> catchments(const Drainage& drainage, const Job& job) {
    UnsetVector<std::uint32_t> areas(drainage.receiver.size());
    fill_all(std::span(areas), 1U, job);
    drainage.accumulate(areas, job);
    return areas;
}

/// On the rivers' own terrain, if there is one, so that the two agree.
struct GatherFlow {
    LandOnCells land;
    Baked<Terrain> terrain;
    Baked<Waterways> waterways;
    Stream stream;
    /// Null unless it has closed basins or sunken land.
    Baked<Waterways> basins;

    [[nodiscard]] static double cost() { return 1; }
    [[nodiscard]] CellMap bake(const Job& job) const {
        Terrain unbaked;
        if (!terrain) {
            unbaked.grid = land.grid();
            unbaked.stream = stream;
            unbaked.sea_level = land.sea_level;
            unbaked.ground = land.heights(job);
        }
        const Terrain& ground = waterways ? *waterways->terrain : terrain ? *terrain : unbaked;
        Drainage drainage;
        const FlowGrid grid(ground.grid);
        drainage.route(
            grid,
            grid.gathered(basins ? with_outlets(*basins, job) : copy_of(ground.ground, job), job)
                .samples(),
            basins ? -0.5F : ground.sea_level, ground.stream, job);
        const UnsetVector<std::uint32_t> areas = catchments(drainage, job);
        Grid<float> flow = grid.unset();
        for_cells(flow, job,
                  [whole = rough_log2(static_cast<float>(grid.cells() + 1)), area = areas.data(),
                   out = flow.row(0)](int cell) {
                      out[cell] = rough_log2(static_cast<float>(area[cell])) / whole;
                  });
        flow = combined(flow, softened(grid, flow, job), job,
                        [](float stream_bed, float bank) { return std::max(stream_bed, bank); });
        return {ground.grid, grid.scattered(std::move(flow), FlowGrid::Reading::cubic, job)};
    }
    bool operator==(const GatherFlow&) const = default;
};

struct MeasureWear {
    Frame frame;
    /// Null without erosion.
    Baked<Terrain> eroded;

    [[nodiscard]] static double cost() { return 0.1; }
    [[nodiscard]] CellMap bake(const Job& job) const {
        if (!eroded) {
            return all_zero(frame);
        }
        CellMap wear{eroded->grid, copy_of(eroded->carving, job)};
        for_cells(wear.values, job, [change = wear.values.row(0)](int cell) {
            change[cell] = saturated(-change[cell]);
        });
        return wear;
    }
    bool operator==(const MeasureWear&) const = default;
};

/// The stream model lays nothing down, so for it this carries what erosion removed down the
/// streams. A share of the load settles in each cell, and more of it the gentler the way down is.
Grid<float> sediment(const Terrain& terrain, const Job& job) {
    if (!terrain.sediment.samples().empty()) {
        return copy_of(terrain.sediment, job);
    }
    /// Streams drop their load where they fall by less than this many height ranges a map's length.
    constexpr float gentle = 1.6F;
    Drainage drainage;
    const FlowGrid grid(terrain.grid);
    const Grid<float> heights = grid.gathered(terrain.ground, job);
    drainage.route_in_sequence(grid, heights.samples(), terrain.sea_level, terrain.stream, job);
    const UnsetVector<std::uint32_t> areas = catchments(drainage, job);
    const Grid<float> carving = grid.gathered(terrain.carving, job);
    Grid<float> falls = grid.zeros(job);
    const float* ground = heights.row(0);
    const auto length = static_cast<float>(terrain.grid.resolution);
    for (const int cell : drainage.order) {
        falls.samples()[cell] =
            std::max(ground[cell] - ground[drainage.receiver[cell]], 0.0F) * length / gentle;
    }
    falls = softened(grid, falls, job);

    Grid<float> settled = grid.zeros(job);
    std::vector<float> load(grid.cells());
    for (const int cell : drainage.order) {
        const float fall = falls.samples()[cell];
        const float slowness = 1 / (1 + fall * fall * fall * fall);
        load[cell] += std::max(-carving.samples()[cell], 0.0F);
        // The larger a stream, the farther it carries.
        const float dropped =
            load[cell] * slowness / (1 + std::sqrt(static_cast<float>(areas[cell])));
        settled.samples()[cell] = dropped;
        load[drainage.receiver[cell]] += load[cell] - dropped;
    }
    for (int pass = 0; pass < 1 + terrain.grid.resolution / 200; ++pass) {
        settled = softened(grid, settled, job);
    }
    return grid.scattered(std::move(settled), FlowGrid::Reading::cubic, job);
}

struct MeasureDeposit {
    Frame frame;
    /// Null without erosion, and without rivers.
    Baked<Terrain> eroded;
    Baked<Waterways> waterways;

    [[nodiscard]] static double cost() { return 1; }
    [[nodiscard]] CellMap bake(const Job& job) const {
        if (!eroded && !waterways) {
            return all_zero(frame);
        }
        const BakeGrid& grid = eroded ? eroded->grid : waterways->terrain->grid;
        CellMap deposit{grid,
                        eroded ? sediment(*eroded, job) : Grid<float>(grid.x.count, grid.y.count)};
        for_cells(deposit.values, job,
                  [depth = deposit.values.row(0),
                   silt = waterways ? waterways->silt.row(0) : nullptr](int cell) {
                      depth[cell] = saturated(depth[cell] + (silt != nullptr ? silt[cell] : 0));
                  });
        return deposit;
    }
    bool operator==(const MeasureDeposit&) const = default;
};

/// From the sea and, if there are waterways, from those too.
struct MeasureDistance {
    LandOnCells land;
    Baked<Waterways> waterways;
    /// The waterways then only say where the sea does not reach.
    bool only_the_sea = false;
    Baked<Earthworks> earthworks{};

    [[nodiscard]] static double cost() { return 0.5; }
    [[nodiscard]] CellMap bake(const Job& job) const {
        const BakeGrid grid = land.grid();
        CellMap distance{grid, distance_to_marks(grid, wet_cells(job), job), 1};
        const auto per_cell =
            static_cast<float>(1 / (grid.x.scale * farthest_distance(land.frame.size)));
        for_cells(distance.values, job,
                  [=, beyond = distance.beyond, cells = distance.values.row(0)](int cell) {
                      cells[cell] = std::min(cells[cell] * per_cell, 1.0F) - beyond;
                  });
        return distance;
    }
    bool operator==(const MeasureDistance&) const = default;

    [[nodiscard]] Grid<std::uint8_t> wet_cells(const Job& job) const {
        const Region cells = land.grid().region();
        const Grid<float> heights = land.heights(job);
        Grid<std::uint8_t> wet(cells.width, cells.height);
        Water water;
        if (waterways || earthworks) {
            water.dry(heights, job);
        }
        if (waterways) {
            water.flood(*waterways, cells, job);
        }
        if (earthworks) {
            earthworks->apply(water, cells, job);
        }
        for_each_row(cells.width, cells.height, job, [&](int y) {
            for (int x = 0; x < cells.width; ++x) {
                wet(x, y) = heights(x, y) < land.sea_level && !water.is_sunken(x, y) ? 1 : 0;
            }
        });
        if ((waterways || earthworks) && !only_the_sea) {
            water.mark(wet, 1, 1, job);
        }
        return wet;
    }
};

/// Each has its own. This is only the key of what is made from them.
struct LieOfProvinces {
    Baked<Provinces> provinces;

    [[nodiscard]] static double cost() { return 0.01; }
    [[nodiscard]] static Lie bake(const Job& /*job*/) { return {}; }
    bool operator==(const LieOfProvinces&) const = default;
};

Baked<Soils> soils_of(const Model& model) {
    for (const Step& step : model.chains.height) {
        if (const auto* weathered = std::get_if<Weathered>(&step)) {
            return weathered->soils;
        }
    }
    return nullptr;
}

} // namespace

GroundBakes offer_ground_bakes(const Model& model, const Recipe& recipe, float sea_level,
                               Bakery& bakery, const Baked<Earthworks>& earthworks) {
    /// Up to this size, distances are exact at the map's pixels.
    const int most_distance_cells = is_endless(recipe) ? recipe.erosion.resolution : 2048;
    const Frame frame{recipe.world.size, recipe.world.wrap};
    const auto land = [&](int most_cells) {
        const int pixels = std::max(frame.size.width, frame.size.height);
        return LandOnCells{model.chains.height, frame, std::min(pixels, most_cells), sea_level};
    };
    const Baked<Terrain> eroded = recipe.erosion.strength > 0 ? model.terrain : nullptr;
    const Baked<Waterways>& waterways = model.waterways;
    const bool sunken = waterways && !waterways->sunken.samples().empty();
    // A province's are offered before its rivers are baked.
    const bool closed = waterways && (is_endless(recipe) || !waterways->closed.samples().empty());
    const bool has_equator = frame.wrap == Wrap::sphere || recipe.climate.latitude > 0;
    return {bakery.offer(GatherFlow{land(recipe.erosion.resolution), model.terrain, model.waterways,
                                    stream_of(recipe.world.seed, "water"),
                                    sunken || closed ? waterways : nullptr}),
            bakery.offer(MeasureWear{frame, eroded}),
            bakery.offer(MeasureDeposit{frame, eroded, model.waterways}),
            bakery.offer(
                MeasureDistance{land(most_distance_cells), sunken ? waterways : nullptr, sunken}),
            bakery.offer(MeasureDistance{land(most_distance_cells), waterways, false, earthworks}),
            model.provinces ? bakery.offer(LieOfProvinces{model.provinces})
            : eroded ? bakery.offer(SurveyLie{eroded, waterways, has_equator, soils_of(model)})
                     : OnDemand<Lie>{}};
}

} // namespace strata
