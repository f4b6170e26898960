#include "state/readings/shown_maps.hpp"

#include <fmt/format.h>

#include "planet/climate/weather.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/close_up.hpp"
#include "recipe/in_effect.hpp"
#include "state/readings/readings.hpp"
#include "state/readings/typed_text.hpp"

namespace strata {

bool has_view(const Map& map) {
    return !map.product->shown.title.empty() || map.is_layer();
}

std::string map_title(const Map& map) {
    return map.product->shown.title.empty() ? capitalised(map.name()) : map.product->shown.title;
}

std::pair<std::string, std::string> ramp_ends(const Map& map, const Recipe& recipe,
                                              double sea_level) {
    const Product::Shown& shown = map.product->shown;
    if (shown.key == Product::Key::heights && has_believable_size(recipe)) {
        return {shown_length(metres_above_sea(0, sea_level, recipe)),
                shown_length(metres_above_sea(1, sea_level, recipe))};
    }
    if (shown.key == Product::Key::degrees && has_weather(*trail_of(recipe).front())) {
        return {fmt::format("{:g} °C", coldest_field),
                fmt::format("{:g} °C in the warmer half of the year", hottest_field)};
    }
    if (shown.key == Product::Key::distance) {
        return {"0 px",
                fmt::format("{:g} px or more from the sea", farthest_distance(recipe.world.size))};
    }
    return {shown.low, shown.high};
}

std::string_view blank_because(const Map& map, const Recipe& recipe) {
    return map.product->blank.because != nullptr ? map.product->blank.because(recipe) : "";
}

bool is_in_use(const Map& map, const Recipe& recipe) {
    const bool unused =
        map.name().starts_with("moisture") && !decides_biomes(recipe, Field::moisture);
    return has_view(map) && !unused && blank_because(map, recipe).empty();
}

std::vector<Map> maps_in_use(const Recipe& recipe) {
    std::vector<Map> maps;
    for (const Product& row : products()) {
        if (const Map map(row.name); is_in_use(map, recipe)) {
            maps.push_back(map);
        }
    }
    return maps;
}

} // namespace strata
