#include "world/chains.hpp"

#include <utility>

#include "planet/plates/crust.hpp"
#include "recipe/close_up.hpp"
#include "recipe/endless.hpp"
#include "recipe/fields.hpp"
#include "recipe/grey_picture.hpp"
#include "recipe/in_effect.hpp"
#include "recipe/strokes.hpp"
#include "steps/inheritance.hpp"
#include "water/erosion/weathering.hpp"
#include "world/bake_orders.hpp"
#include "world/climate_steps.hpp"
#include "world/close_up/close_up_steps.hpp"
#include "world/drawn_bakes.hpp"
#include "world/drawn_steps.hpp"
#include "world/endless/provinces.hpp"
#include "world/far_land.hpp"
#include "world/retouching.hpp"

namespace strata {
namespace {

/// A step is left out while its amount is 0.
void add(Chain& chain, double amount, Step step) {
    if (amount > 0) {
        chain.push_back(std::move(step));
    }
}

Specks specks_of(const Recipe& recipe) {
    return {recipe.shape.least_island, recipe.shape.least_sea};
}

bool has_sediment(const Recipe& recipe) {
    return recipe.erosion.strength > 0 && recipe.erosion.model == ErosionModel::sediment;
}

/// Whether the baked land takes the place of the height. Imported land keeps its own detail.
bool is_replaced(const Recipe& recipe) {
    return recipe.erosion.strength > 0 && recipe.erosion.detail > 0 &&
           !(has_sediment(recipe) && recipe.imported.picture);
}

double range_to_width(const WorldSettings& world) {
    return world.height_range_metres / world.width_metres;
}

bool has_edges(const Recipe& recipe) {
    return recipe.world.wrap != Wrap::sphere && !is_endless(recipe);
}

Model start_from_noise(const Recipe& recipe) {
    Model model;
    for (const Field field : all_fields) {
        model.noise[field] = make_fbm(recipe.world, noise_of(recipe, field), field_names[field]);
        model.chains[field] = {FromNoise{model.noise[field], recipe.noise[field].soft_limits}};
    }
    return model;
}

void add_plates(Model& model, const Recipe& recipe, Bakery& bakery) {
    if (has_plates(recipe)) {
        const WorldSettings& world = recipe.world;
        const Plates settings = plates_of(recipe);
        const plates::MovePlates order{bakery.offer(plates::LayPlates{world.seed, settings.count}),
                                       world.seed, settings};
        bakery.order(order);
        model.crust = bakery.offer(order);
        model.chains.height.push_back(
            FromPlates{FromPlates::crests(world), model.crust, world.size});
    }
}

Ridges ridges_of(const Recipe& recipe) {
    const Shape& shape = recipe.shape;
    return {Ridges::crests(recipe.world, shape.ridge_cell), shape.lowland, shape.ridges,
            recipe.noise.height.soft_limits};
}

/// Moves the sea to where the recipe pins it, if there is a coast and the range has room for it.
/// Returns the sea level afterwards.
float pin_sea(Model& model, const Recipe& recipe, float sea_level) {
    const Terraces terraces{recipe.shape.terraces};
    const auto level =
        static_cast<float>(recipe.shape.sea_metres / recipe.world.height_range_metres);
    const PinSea pin{terraces.before(sea_level), terraces.before(level)};
    if (pin.from > 1e-6F && pin.from < 1 && pin.to > 1e-6F && pin.to < 1) {
        model.pin = pin;
        model.chains.height.push_back(pin);
    }
    return model.pin ? level : sea_level;
}

/// Adds the sea's margin and its pin. Returns the sea level, or 0 if no later step needs it.
float settle_sea(Model& model, const Recipe& recipe, const SeaLevelOf& sea_level_of) {
    const Shape& shape = recipe.shape;
    const Frame frame(recipe.world);
    const Terraces terraces{shape.terraces};
    // Water leaves the coast in place, so a share of sea that is measured before it holds after it.
    const auto sea_level_so_far = [&] {
        Chain dry = model.chains.height;
        add(dry, terraces.count, terraces);
        return sea_level_of(dry);
    };
    if (has_edges(recipe) && shape.sea_margin > 0 && recipe.sea_bands > 0) {
        model.chains.height.push_back(
            SeaMargin{frame, shape.sea_margin, terraces.before(sea_level_so_far())});
    }
    const bool bakes = needs_terrain(recipe) || has_weather(recipe) || is_endless(recipe);
    if (!bakes && shape.sea_metres == 0 && is_blank(recipe.drawing)) {
        return 0;
    }
    const float sea_level = pin_sea(model, recipe, sea_level_so_far());
    if (bakes || model.pin) {
        model.early_sea_level = sea_level;
    }
    return sea_level;
}

/// All of the temperature and the moisture that comes before a drawing.
void start_climate(Model& model, const Recipe& recipe, float sea_level, Bakery& bakery) {
    if (has_weather(recipe)) {
        start_from_weather(model, recipe, sea_level, bakery);
        return;
    }
    const Climate& climate = recipe.climate;
    const double lowland = model.pin ? model.pin->moved(static_cast<float>(recipe.shape.lowland))
                                     : recipe.shape.lowland;
    Chain& temperature = model.chains.temperature;
    add(temperature, is_endless(recipe) ? 0 : climate.latitude,
        Latitude{Frame(recipe.world), climate.latitude});
    add(temperature, climate.lapse, Lapse{std::min(lowland, 0.999), climate.lapse});
}

Erode erode_order(const Model& model, const Recipe& recipe, float sea_level) {
    // The bake needs to know only whether there is detail.
    Erosion erosion = recipe.erosion;
    erosion.detail = is_replaced(recipe) ? 1 : 0;
    erosion.sand = 0;
    Erode order{model.chains.height,
                Frame(recipe.world),
                erosion,
                {recipe.shape.terraces},
                sea_level,
                stream_of(recipe.world.seed, "water"),
                specks_of(recipe),
                has_plates(recipe) ? after_plates : Reshaping{},
                model.conditions};
    if (has_sediment(recipe)) {
        order.temperature = erosion.ice > 0 ? model.chains.temperature : Chain();
        // Only tilted layers have an angle.
        order.steepness = erosion.tilt > 0 ? range_to_width(recipe.world) : 1;
        order.imported_metres = recipe.imported.picture ? recipe.world.width_metres : 0;
        if (is_close_up(recipe) && !recipe.imported.picture) {
            order.floor = {FromParent{model.inheritance, Inherited::floor}};
        }
    }
    return order;
}

/// The rock, scree, soil and sand of the sediment model.
void add_weathering(Model& model, const Recipe& recipe, Bakery& bakery) {
    const Erosion& erosion = recipe.erosion;
    const Chain& painted = model.conditions.landforms[static_cast<std::size_t>(Landform::dunes)];
    const bool sandy = erosion.sand > 0 || !painted.empty();
    if (erosion.detail > 0 || sandy) {
        const Dunes dunes{erosion.sand, sandy ? recipe.climate.wind : 0};
        const BakeGrid grid(Frame(recipe.world), erosion.resolution);
        model.chains.height.push_back(
            Weathered{crags_of(grid, stream_of(recipe.world.seed, "water")),
                      bakery.order(MapSoils{model.terrain, model.waterways, dunes, painted,
                                            range_to_width(recipe.world)}),
                      erosion.detail});
    }
}

/// How many cells a pixel of the imported picture covers. 0 if its level ground means nothing, as
/// in a picture of 8 bits.
double surveyed_cells(const Recipe& recipe) {
    const Shared<GreyPicture>& picture = recipe.imported.picture;
    if (!picture || recipe.shape.terraces > 0 ||
        std::ranges::all_of(picture->levels.samples(),
                            [](int level) { return level % 257 == 0; })) {
        return 0;
    }
    const double cells = static_cast<double>(recipe.erosion.resolution) /
                         std::max(picture->levels.width(), picture->levels.height());
    return cells * cells;
}

/// Rivers are drawn wider than life, by a share of the map. That share shrinks on a map which is
/// large both on the ground and in pixels, or they would be a kilometre wide.
double river_narrowing(const WorldSettings& world) {
    const double pixels = std::sqrt(1.0 * world.size.width * world.size.height);
    const double metres = pixels * world.width_metres / world.size.width;
    return std::min(std::max(8192 / metres, 4096 / pixels), 1.0);
}

/// The rivers' settings, without those that have no part in their bake.
Drain drain_order(const Model& model, const Recipe& recipe) {
    Drain order{model.terrain, model.chains.moisture, recipe.rivers};
    order.settings.moisture = 0;
    order.settings.depth /= recipe.world.height_range_metres;
    if (recipe.rivers.model == RiverModel::balanced) {
        order.settings.width *= river_narrowing(recipe.world);
        order.metre = 1 / recipe.world.height_range_metres;
        order.surveyed_cells = surveyed_cells(recipe);
        order.lakes = model.conditions.lakes;
        order.hollowed = uses(recipe.drawing.strokes, Brush::volcano, Brush::crater)
                             ? model.conditions.held
                             : Chain();
    }
    if (const auto bands = static_cast<std::size_t>(recipe.rivers.ice_bands); bands > 0) {
        const Banding& banding = recipe.banding.temperature;
        order.ice = {model.chains.temperature, banding.thresholds,
                     banding.bands[std::min(bands, banding.bands.size() - 1)].start};
    }
    return order;
}

} // namespace

Model chains_of(const Recipe& recipe, Bakery& bakery, const SeaLevelOf& sea_level_of) {
    const Shape& shape = recipe.shape;
    const Frame frame(recipe.world);
    Model model = start_from_noise(recipe);
    Chain& height = model.chains.height;

    // The land, and the sea on it.
    if (is_close_up(recipe)) {
        start_from_parent(model, recipe, bakery);
    }
    if (recipe.imported.picture) {
        height = imported_steps(recipe, model.noise.height);
    }
    add_plates(model, recipe, bakery);
    add(height, has_edges(recipe) ? shape.island : 0, Island{frame, shape.island});
    add(height, shape.ridges, ridges_of(recipe));
    add(height, shape.curve, Plains{shape.lowland, shape.curve});
    const float sea_level = settle_sea(model, recipe, sea_level_of);
    draw_on(model, Field::height, recipe, sea_level, bakery);

    // The climate over it.
    start_climate(model, recipe, sea_level, bakery);
    draw_on(model, Field::temperature, recipe, sea_level, bakery);
    draw_on(model, Field::moisture, recipe, sea_level, bakery);

    (is_endless(recipe) ? add_provinces : add_water)(model, recipe, sea_level, bakery);
    retouch(model, recipe, sea_level, bakery);
    if (model.waterways) {
        drain_sculpted(model, drain_order(model, recipe), bakery);
    }
    return model;
}

void add_water(Model& model, const Recipe& recipe, float sea_level, Bakery& bakery) {
    const Shape& shape = recipe.shape;
    const Terraces terraces{shape.terraces};
    auto& [height, temperature, moisture] = model.chains;
    if (needs_terrain(recipe)) {
        Erode order = erode_order(model, recipe, sea_level);
        keep_far_land(order, model, recipe, bakery);
        model.terrain = bakery.order(order);
        if (has_rain_shadow(recipe)) {
            add_rain_shadow(model, recipe, order.undrawn, bakery);
        }
    }
    if (recipe.rivers.density > 0) {
        model.waterways = bakery.order(drain_order(model, recipe));
        add(moisture, recipe.rivers.moisture, WetBanks{model.waterways, recipe.rivers.moisture});
    }
    if (is_replaced(recipe)) {
        add(height, terraces.count, terraces);
    } else {
        add(height, shape.least_island + shape.least_sea, DropSpecks{model.terrain});
        add(height, recipe.erosion.strength, Carve{model.terrain});
        add(height, terraces.count, terraces);
        add(height, recipe.rivers.density, Silt{model.waterways});
    }
    if (has_sediment(recipe)) {
        add_weathering(model, recipe, bakery);
    } else if (is_replaced(recipe)) {
        const auto refined = bakery.order(Refine{model.terrain, model.waterways});
        height.push_back(Amplify{refined, recipe.erosion.detail});
    }
}

float through(const PinSea& pin, const Recipe& recipe, float threshold) {
    const Terraces terraces{recipe.shape.terraces};
    return terraces.after(pin.moved(terraces.before(threshold)));
}

Recipe without_bakes(Recipe recipe) {
    recipe.erosion.strength = 0;
    recipe.rivers.density = 0;
    recipe.shape.least_island = 0;
    recipe.shape.least_sea = 0;
    recipe.climate.rain_shadow = 0;
    return recipe;
}

// Erosion works its way up through these same halvings, so the draft has the same valleys.
Recipe draft_of(Recipe recipe) {
    constexpr int quick_resolution = 192;
    if (is_close_up(recipe)) {
        recipe.close_up.parent = share_recipe(draft_of(*recipe.close_up.parent.content));
    }
    // After plates it starts finer than a draft, whose valleys would only smear the ranges.
    if (has_plates(recipe) && recipe.erosion.resolution > quick_resolution) {
        const double rivers = recipe.rivers.density;
        recipe = without_bakes(std::move(recipe));
        recipe.rivers.density = rivers;
        recipe.rivers.lakes = 0;
    }
    while (recipe.erosion.resolution > quick_resolution) {
        recipe.erosion.resolution /= 2;
    }
    if (has_weather(recipe)) {
        recipe.climate.resolution = std::min(recipe.climate.resolution, 256);
    }
    return recipe;
}

} // namespace strata
