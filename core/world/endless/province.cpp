#include "world/endless/province.hpp"

#include <fmt/format.h>

#include "recipe/fields.hpp"
#include "recipe/in_effect.hpp"
#include "space/distance.hpp"
#include "world/chain_run.hpp"
#include "world/channel.hpp"

namespace strata {
namespace {

struct TrimWaterways {
    Baked<Waterways> waterways;
    Baked<Basin> basin;

    [[nodiscard]] static double cost() { return 0.1; }
    [[nodiscard]] Waterways bake(const Job& /*job*/) const { return trimmed(*waterways, *basin); }
    bool operator==(const TrimWaterways&) const = default;
};

struct MeasureFarCoast {
    DryLand land;
    ProvinceId id;

    [[nodiscard]] static double cost() { return 0.1; }
    [[nodiscard]] CellMap bake(const Job& job) const {
        const int pixels = land.lattice.map_pixels();
        const BakeGrid grid({{pixels, pixels}, Wrap::none}, ProvinceLattice::map_cells);
        constexpr int farthest = ProvinceLattice::map_cells / 2;
        constexpr int first = -ProvinceLattice::margin - farthest;
        const int side = grid.x.count + 2 * farthest;
        const Grid<float> heights =
            run_once(land.height, land.lattice.cells(id, first, first, side, side), job);
        Grid<std::uint8_t> sea(side, side);
        std::ranges::transform(heights.samples(), sea.samples().begin(),
                               [&](float height) { return height < land.shore ? 1 : 0; });
        const Grid<float> cells = distance_to_marks({{{side, side}, Wrap::none}, side}, sea, job);
        CellMap coast{grid, {grid.x.count, grid.y.count}};
        for (int y = 0; y < grid.y.count; ++y) {
            std::transform(&cells(farthest, farthest + y), &cells(side - farthest, farthest + y),
                           coast.values.row(y),
                           [](float distance) { return std::min(distance / farthest, 1.0F); });
        }
        return coast;
    }
    bool operator==(const MeasureFarCoast&) const = default;
};

} // namespace

Region Province::local(Region region) const {
    region.shift_x -= x;
    region.shift_y -= y;
    return region;
}

Bakes Province::all_bakes() const {
    Bakes all = bakes;
    all.insert(all.end(),
               {ground.flow.bake, ground.wear.bake, ground.deposit.bake, ground.coast.bake,
                ground.water_distance.bake, ground.lie.bake, far_coast.bake});
    std::erase(all, nullptr);
    return all;
}

std::shared_ptr<const Province> survey_province(const Provinces::Source& source, ProvinceId id,
                                                const Job& job) {
    const ProvinceLattice& lattice = source.lattice;
    const Region corner =
        lattice.cells(id, -ProvinceLattice::margin, -ProvinceLattice::margin, 1, 1);
    const auto province = std::make_shared<Province>();
    province->id = id;
    province->x = static_cast<int>(corner.x * lattice.cell);
    province->y = static_cast<int>(corner.y * lattice.cell);

    Recipe recipe = source.recipe;
    recipe.world.seed += fmt::format(" at {},{}", id.x, id.y);
    const Terraces terraces{recipe.shape.terraces};
    const DryLand land{source.chains.height, terraces.before(source.sea_level), lattice};
    // Nothing larger than this is sure to lie whole on one province's map.
    const double largest_speck = 100.0 * lattice.cell * lattice.cell;
    Shape& shape = recipe.shape;
    shape.least_island = std::min(shape.least_island, largest_speck);
    shape.least_sea = std::min(shape.least_sea, largest_speck);
    if (recipe.rivers.density > 0) {
        // A river must not end in a sea too small to outlast the smoothing of its cells.
        const double cell = 1.0 * lattice.map_pixels() / recipe.erosion.resolution;
        shape.least_sea = std::max(shape.least_sea, 9 * cell * cell);
    }
    province->basin = std::make_shared<Basin>(basin_of(land, id, shape.least_sea, job));
    const bool encloses = needs_terrain(recipe);
    if (province->basin->is_landlocked) {
        shape.least_sea = 0;
    }
    const bool has_lake = encloses && province->basin->shore > land.shore;
    province->sea_level = has_lake ? terraces.after(province->basin->shore) : source.sea_level;

    const auto shifted = [&](const Chain& steps) {
        const ShiftedChain chain{steps, province->x, province->y};
        return steps.empty() ? Chain{} : Chain{FromWorld{std::make_shared<ShiftedChain>(chain)}};
    };
    Model& model = province->model;
    for (const Field field : all_fields) {
        model.chains[field] = shifted(source.chains[field]);
    }
    if (encloses) {
        model.chains.height.emplace_back(Enclosed{province->basin});
    }
    model.conditions.held = shifted(source.conditions.held);
    model.conditions.held.emplace_back(OnRim{province->basin});
    std::ranges::transform(source.conditions.landforms, model.conditions.landforms.begin(),
                           shifted);

    Bakery bakery;
    add_water(model, recipe, province->sea_level, bakery);
    if (model.waterways) {
        province->waterways = bakery.order(TrimWaterways{model.waterways, province->basin});
    }
    province->bakes = bakery.take_orders();
    province->ground = offer_ground_bakes(model, recipe, province->sea_level, bakery);
    province->far_coast = bakery.offer(MeasureFarCoast{land, id});
    return province;
}

} // namespace strata
