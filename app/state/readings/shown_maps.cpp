#include "state/readings/shown_maps.hpp"

#include <map>

#include <fmt/format.h>

#include "planet/climate/weather.hpp"
#include "products/pictures/climate_maps.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/parameters/climate_rows.hpp"
#include "recipe/parameters/plate_rows.hpp"
#include "state/readings/readings.hpp"
#include "state/readings/typed_text.hpp"

namespace strata {
namespace {

bool shows_weather(const std::string& name) {
    return name == "koppen" || name == "rain" || name == "wind";
}

} // namespace

bool has_view(const Map& map) {
    const bool painted =
        map.has_values() || map.has_indices() || map.as<Product::Colors>() != nullptr;
    return painted && !map.product->for_engines;
}

std::string map_title(const Map& map) {
    return map.is_biome() ? "Biomes" : map.name() == "koppen" ? "Köppen" : capitalised(map.name());
}

std::string map_help(const Map& map) {
    static const std::map<std::string, std::string> helps = {
        {"biome", "What covers the ground: sea, meadow, snow and so on."},
        {"height", "How high the ground is, also under the sea."},
        {"temperature", "How warm each place is."},
        {"moisture", "How wet each place is."},
        {"koppen", "A planet's climate zones, as an atlas shows them."},
        {"rain", "How much rain falls on a planet's land in a year."},
        {"wind", "A planet's winds in January and in July."},
        {"river", "Where rivers run, and how large they are."},
        {"surface", "The height, with lakes at the level of their water."},
        {"slope", "How steep the ground is."},
        {"flow", "How much rain runs through each place."},
        {"wear", "Where erosion has taken ground away."},
        {"deposit", "Where erosion has laid ground down."},
        {"material", "Which ground texture an engine gets at each place."},
        {"plates", "The plates of a planet, where they meet, and how they move."},
        {"coast", "How far each place is from the sea."}};
    const auto found = helps.find(map.name());
    return found != helps.end() ? found->second : "";
}

std::pair<std::string, std::string> ramp_ends(const Map& map, const Recipe& recipe) {
    const std::string& name = map.product->name;
    if (name == "height" || name == "surface") {
        return {fmt::format("{:g} m", metres_of(0, recipe)),
                fmt::format("{:g} m", metres_of(1, recipe))};
    }
    if (name == "rain") {
        return {"0 mm", fmt::format("{:g} mm a year or more", most_rain)};
    }
    if (name == "temperature" && has_weather(recipe)) {
        return {fmt::format("{:g} °C", coldest_field),
                fmt::format("{:g} °C in the warmer half of the year", hottest_field)};
    }
    if (name == "temperature") {
        return {"cold, 0", "1, hot"};
    }
    if (name == "moisture") {
        return {"dry, 0", "1, wet"};
    }
    if (name == "coast") {
        return {"0 px",
                fmt::format("{:g} px or more from the sea", farthest_distance(recipe.world.size))};
    }
    if (name == "flow") {
        return {"no water gathers", "the whole map's rain"};
    }
    if (name == "wear" || name == "deposit") {
        return {"none", name == "wear" ? "deeply worn" : "deeply buried"};
    }
    if (name == "river") {
        return {"no river", "the largest"};
    }
    if (name == "slope") {
        return {"0°", "90°"};
    }
    return {"0", "1"};
}

std::string idle_because(const Map& map, const Recipe& recipe) {
    const std::string& name = map.product->name;
    if (shows_weather(name) && !has_weather(recipe)) {
        return "Only a sphere with the physical climate has seasons, winds and rain.";
    }
    if ((name == "river" || name == "surface") && recipe.rivers.density == 0) {
        return "There are no rivers or lakes while Rivers is 0.";
    }
    if ((name == "wear" || name == "deposit") && recipe.erosion.strength == 0) {
        return "No ground is moved while Erosion is 0.";
    }
    if (name == "plates" && !has_plates(recipe)) {
        return recipe.imported.picture ? "An imported height has no plates."
                                       : "Only a sphere has plates, and none while Plates is 0.";
    }
    return {};
}

void bring_into_use(const Map& map, Recipe& recipe) {
    const std::string& name = map.product->name;
    if (name == "river" || name == "surface") {
        recipe.rivers.density = 0.5;
    } else if (shows_weather(name)) {
        recipe.world.wrap = Wrap::sphere;
        recipe.climate.model = ClimateModel::physical;
    } else if (name == "wear" || name == "deposit") {
        recipe.erosion.strength = 0.5;
    } else if (name == "plates") {
        recipe.world.wrap = Wrap::sphere;
        recipe.imported = {};
        recipe.plates.count = preset("planet").plates.count;
    }
}

std::vector<Map> maps_in_use(const Recipe& recipe) {
    std::vector<Map> maps;
    for (const Product& row : products()) {
        const Map map(row.name);
        const bool unused =
            row.name.starts_with("moisture") && !decides_biomes(recipe, Field::moisture);
        if (has_view(map) && !unused && idle_because(map, recipe).empty()) {
            maps.push_back(map);
        }
    }
    return maps;
}

} // namespace strata
