// A new product is a function and a row here.

#include <fmt/format.h>

#include "noise/muted_layers.hpp"
#include "products/level/materials.hpp"
#include "products/level/normals.hpp"
#include "products/level/splat.hpp"
#include "products/map.hpp"
#include "products/pictures/planet_maps.hpp"
#include "products/pictures/ramp.hpp"
#include "products/pictures/relief.hpp"
#include "products/styles/styles.hpp"
#include "recipe/edits/world_shape.hpp"
#include "recipe/features.hpp"
#include "recipe/fields.hpp"
#include "recipe/in_effect.hpp"
#include "recipe/lists/level_sections.hpp"

namespace strata {
namespace {

Product::Values layer_of(Field field) {
    return {[field](const Map& map, const Sampling& at) {
                if (map.sum_without) {
                    const FromNoise sum{without_layers(at.plan.noise[field], *map.sum_without),
                                        at.plan.recipe.noise[field].soft_limits};
                    return at.patch.height_of({sum}, at.region, at.job);
                }
                return at.patch.layer(at.plan, field, map.number, at.region, at.job);
            },
            ramp_of(Field::height)};
}

Product::Values channel_of(Channel channel) {
    return {[channel](const Map&, const Sampling& at) {
                return at.patch.channel(at.plan, channel, at.region, at.job);
            },
            ramp_of(channel)};
}

Product::Indices biome_indices() {
    return {[](const Sampling& at) { return at.patch.biomes(at.plan, at.region, at.job); },
            [](const Plan& plan) { return plan.legend; }};
}

int layer_count(const Recipe& recipe) {
    return recipe.world.depth;
}

template <int channels>
int weight_count(const Recipe& recipe) {
    return (static_cast<int>(legend_of(recipe).size()) + channels - 1) / channels;
}

template <int channels>
int material_count(const Recipe& recipe) {
    return (static_cast<int>(materials_of(recipe).size()) + channels - 1) / channels;
}

constexpr Product::Blank without_rivers{
    [](const Recipe& recipe) -> std::string_view {
        return recipe.rivers.density == 0 && !has_drawn_water(recipe)
                   ? "There are no rivers or lakes while Rivers is 0."
                   : "";
    },
    [](Recipe& recipe) { recipe.rivers.density = 0.5; }};

constexpr Product::Blank without_erosion{[](const Recipe& recipe) -> std::string_view {
                                             return recipe.erosion.strength == 0
                                                        ? "No ground is moved while Erosion is 0."
                                                        : "";
                                         },
                                         [](Recipe& recipe) { recipe.erosion.strength = 0.5; }};

constexpr Product::Blank without_weather{
    [](const Recipe& recipe) -> std::string_view {
        return has_weather(recipe) ? "" : "Only a planet with weather has seasons, winds and rain.";
    },
    [](Recipe& recipe) {
        make_sphere(recipe.world);
        recipe.climate.model = ClimateModel::physical;
    }};

constexpr Product::Blank without_plates{
    [](const Recipe& recipe) -> std::string_view {
        return has_plates(recipe)        ? ""
               : recipe.imported.picture ? "An imported height has no plates."
                                         : "Only a sphere has plates, and none while Plates is 0.";
    },
    [](Recipe& recipe) {
        make_sphere(recipe.world);
        recipe.imported = {};
        recipe.plates.count = preset("planet").plates.count;
    }};

} // namespace

const std::vector<Product>& products() {
    using enum Product::Menu;
    using enum Product::Key;
    constexpr bool for_engines = true;
    constexpr bool is_style = true;
    // clang-format off
    constexpr Product::Needs plates{has_plates, "world.wrap=sphere, a plates.count above 0 and no imported height"};
    constexpr Product::Needs weather{has_weather, "world.wrap=sphere and climate.model=physical"};
    static const std::vector<Product> table = {
        {.name = "biome", .kind = biome_indices(),
         .shown = {maps, "Biomes", "What covers the ground: sea, meadow, snow and so on.", biome_shares}, .is_local = true},
        {.name = "shaded", .kind = Product::Colors{paint_relief},
         .shown = {none, "Shaded", "The biomes, with light on their slopes.", biome_shares}, .is_local = true},
        {.name = "satellite", .kind = Product::Colors{paint_satellite, is_style},
         .shown = {styles, "Satellite", "As a photograph from above."}, .globe = {.space = {0, 0, 0}}},
        {.name = "atlas", .kind = Product::Colors{paint_atlas, is_style},
         .shown = {styles, "Atlas", "Coloured by height, with contours."}, .globe = {.graticule = {28, 66, 104}, .daylight = 0.65F}},
        {.name = "ink", .kind = Product::Colors{paint_ink, is_style},
         .shown = {styles, "Ink", "As if drawn with a pen."}, .globe = {.graticule = {54, 39, 26}, .daylight = 0.65F}},
        {.name = "height", .kind = channel_of(Channel::height),
         .shown = {maps, "Height", "How high the ground is, also under the sea.", heights, "low, 0", "1, high"}, .is_local = true},
        {.name = "temperature", .kind = channel_of(Channel::temperature),
         .shown = {maps, "Temperature", "How warm each place is.", degrees, "cold, 0", "1, hot"}, .is_local = true},
        {.name = "moisture", .kind = channel_of(Channel::moisture),
         .shown = {maps, "Moisture", "How wet each place is.", words, "dry, 0", "1, wet"}, .is_local = true},
        {.name = "river", .kind = channel_of(Channel::river),
         .shown = {masks, "Rivers", "Where rivers run, and how large they are.", words, "no river", "the largest"},
         .blank = without_rivers, .is_only_rivers = true},
        {.name = "surface", .kind = channel_of(Channel::surface),
         .shown = {masks, "Height with lakes", "The height, with lakes at the level of their water.", heights, "low, 0", "1, high"},
         .blank = without_rivers},
        {.name = "slope", .kind = channel_of(Channel::slope),
         .shown = {masks, "Slope", "How steep the ground is.", words, "0°", "90°"}},
        {.name = "flow", .kind = channel_of(Channel::flow),
         .shown = {masks, "Water flow", "How much rain runs through each place.", words, "no water gathers", "the whole map's rain"}},
        {.name = "wear", .kind = channel_of(Channel::wear),
         .shown = {masks, "Worn ground", "Where erosion has taken ground away.", words, "none", "deeply worn"},
         .blank = without_erosion},
        {.name = "deposit", .kind = channel_of(Channel::deposit),
         .shown = {masks, "Sediment", "Where erosion has laid ground down.", words, "none", "deeply buried"},
         .blank = without_erosion},
        {.name = "coast", .kind = channel_of(Channel::coast),
         .shown = {masks, "Distance from the sea", "How far inland each place lies.", distance}},
        {.name = "material", .kind = strongest_material(),
         .shown = {masks, "Ground textures", "Which ground texture an engine gets at each place."}},
        {.name = "plates", .kind = Product::Colors{paint_plates, false, plates_legend}, .needs = plates,
         .shown = {maps, "Plates", "The plates of a planet, where they meet, and how they move."},
         .blank = without_plates},
        {.name = "koppen", .kind = koppen_map(), .needs = weather,
         .shown = {maps, "Climate zones", "A planet's climates, in Köppen's classes.", zone_shares},
         .blank = without_weather},
        {.name = "rain", .kind = rain_map(), .needs = weather,
         .shown = {maps, "Rain", "How much rain falls on a planet's land in a year.", words, "0 mm", fmt::format("{:g} mm a year or more", most_rain)},
         .blank = without_weather},
        {.name = "wind", .kind = Product::Colors{paint_wind, false, wind_legend}, .needs = weather,
         .shown = {maps, "Wind", "A planet's winds in January and in July."},
         .blank = without_weather},
        {"normal", Product::Colors{paint_normals}, nullptr, for_engines},
        {"normal.directx", Product::Colors{paint_directx_normals}, nullptr, for_engines},
        {"splat", Product::Weights{encode_weights, splat_channels, biome_reach}, weight_count<splat_channels>, for_engines},
        {"weight", Product::Weights{encode_weights, 1, biome_reach}, weight_count<1>, for_engines},
        {"material.splat", Product::Weights{encode_material_weights, splat_channels, material_reach}, material_count<splat_channels>, for_engines},
        {"material.weight", Product::Weights{encode_material_weights, 1, material_reach}, material_count<1>, for_engines},
        {"road", channel_of(Channel::road), nullptr, for_engines},
        {"pad", channel_of(Channel::pad), nullptr, for_engines},
        {"objects", Product::Objects{}, nullptr, for_engines},
        {"height.layer", layer_of(Field::height), layer_count},
        {"temperature.layer", layer_of(Field::temperature), layer_count},
        {"moisture.layer", layer_of(Field::moisture), layer_count},
    };
    // clang-format on
    return table;
}

} // namespace strata
