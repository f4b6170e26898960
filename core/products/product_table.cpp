// A new product is a function and a row here.

#include "products/level/materials.hpp"
#include "products/level/normals.hpp"
#include "products/level/splat.hpp"
#include "products/map.hpp"
#include "products/pictures/climate_maps.hpp"
#include "products/pictures/plates_map.hpp"
#include "products/pictures/ramp.hpp"
#include "products/pictures/relief.hpp"
#include "products/pictures/wind_map.hpp"
#include "products/styles/styles.hpp"
#include "recipe/fields.hpp"
#include "recipe/lists/level_sections.hpp"
#include "recipe/parameters/climate_rows.hpp"
#include "recipe/parameters/plate_rows.hpp"

namespace strata {
namespace {

Product::Values layer_of(Field field) {
    return {[field](const Map& map, const Sampling& at) {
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

} // namespace

const std::vector<Product>& products() {
    constexpr bool for_engines = true;
    constexpr bool is_style = true;
    // clang-format off
    constexpr Product::Needs plates{has_plates, "world.wrap=sphere, a plates.count above 0 and no imported height"};
    constexpr Product::Needs weather{has_weather, "world.wrap=sphere and climate.model=physical"};
    static const std::vector<Product> table = {
        {"biome", biome_indices()},
        {"shaded", Product::Colors{paint_relief}},
        {"satellite", Product::Colors{paint_satellite, is_style}},
        {"atlas", Product::Colors{paint_atlas, is_style}},
        {"ink", Product::Colors{paint_ink, is_style}},
        {"height", channel_of(Channel::height)},
        {"temperature", channel_of(Channel::temperature)},
        {"moisture", channel_of(Channel::moisture)},
        {"river", channel_of(Channel::river)},
        {"surface", channel_of(Channel::surface)},
        {"slope", channel_of(Channel::slope)},
        {"flow", channel_of(Channel::flow)},
        {"wear", channel_of(Channel::wear)},
        {"deposit", channel_of(Channel::deposit)},
        {"coast", channel_of(Channel::coast)},
        {"material", strongest_material()},
        {.name = "plates", .kind = Product::Colors{paint_plates, false, plates_legend}, .needs = plates},
        {.name = "koppen", .kind = koppen_map(), .needs = weather},
        {.name = "rain", .kind = rain_map(), .needs = weather},
        {.name = "wind", .kind = Product::Colors{paint_wind, false, wind_legend}, .needs = weather},
        {"normal", Product::Colors{paint_normals}, nullptr, for_engines},
        {"normal.directx", Product::Colors{paint_directx_normals}, nullptr, for_engines},
        {"splat", Product::Weights{encode_weights, splat_channels, biome_reach}, weight_count<splat_channels>, for_engines},
        {"weight", Product::Weights{encode_weights, 1, biome_reach}, weight_count<1>, for_engines},
        {"material.splat", Product::Weights{encode_material_weights, splat_channels, material_reach}, material_count<splat_channels>, for_engines},
        {"material.weight", Product::Weights{encode_material_weights, 1, material_reach}, material_count<1>, for_engines},
        {"objects", Product::Objects{}, nullptr, for_engines},
        {"height.layer", layer_of(Field::height), layer_count},
        {"temperature.layer", layer_of(Field::temperature), layer_count},
        {"moisture.layer", layer_of(Field::moisture), layer_count},
    };
    // clang-format on
    return table;
}

} // namespace strata
