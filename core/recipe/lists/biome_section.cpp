#include <algorithm>

#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/limits.hpp"
#include "recipe/lists/list_sections.hpp"
#include "recipe/slopes.hpp"
#include "recipe/soils.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

void read_biome(const ListItem& item, Recipe& recipe) {
    Biome& biome = recipe.biomes.emplace_back();
    biome.name = item.text("name");
    validate_name("biome", biome.name);
    biome.color = parse_color(item.text("color"));
    for (const Field field : all_fields) {
        if (item.has(field_names[field])) {
            biome.accepts[field] = item.names(field_names[field]);
            validate_biome(recipe, biome);
        }
    }
    if (item.has("slope")) {
        const std::vector<double> ends = item.numbers("slope");
        if (ends.size() != 2) {
            refuse("slope must be two angles in degrees, such as [35, 90]");
        }
        biome.slope = {ends[0], ends[1]};
        validate_slope(biome.slope);
    }
    if (item.has("soil")) {
        biome.soil = static_cast<Soil>(item.choice("soil", {soil_names.begin(), soil_names.end()}));
    }
}

std::string format_biome(const Biome& biome) {
    std::string text = fmt::format("\n[[biome]]\nname = {}\ncolor = \"{}\"\n",
                                   toml_string(biome.name), to_text(biome.color));
    for (const Field field : all_fields) {
        std::vector<std::string> names = biome.accepts[field];
        std::ranges::transform(names, names.begin(), toml_string);
        if (!names.empty()) {
            text += fmt::format("{} = [{}]\n", field_names[field], fmt::join(names, ", "));
        }
    }
    if (biome.slope != Angles{}) {
        text += fmt::format("slope = [{}, {}]\n", biome.slope.least, biome.slope.most);
    }
    if (biome.soil != Soil::any) {
        text += fmt::format("soil = \"{}\"\n", name_of(biome.soil));
    }
    return text;
}

std::string format_biomes(const Recipe& recipe) {
    std::string text;
    for (const Biome& biome : recipe.biomes) {
        text += format_biome(biome);
    }
    return text;
}

} // namespace

ListSection biome_section() {
    using enum ListKey::Type;
    std::vector<ListKey> keys = {
        {"name", text, "What the biome is called."},
        {"color", color, "The biome's colour on the map."},
        {"height", names, "The bands of height that it accepts; without it, all."},
        {"temperature", names, "The bands of temperature that it accepts; without it, all."},
        {"moisture", names, "The bands of moisture that it accepts; without it, all."},
        {"slope", pair, "The least and the most slope that it accepts.", legal_degrees, "°"},
        {"soil",
         choice,
         "What water must have left there: loose ground, or the crust of a dry lake.",
         {},
         "",
         {soil_names.begin(), soil_names.end()}},
    };
    return {.name = "biome",
            .help = "What covers the ground; a pixel has the first biome that accepts it.",
            .keys = std::move(keys),
            .most = limits::biomes,
            .read = read_biome,
            .format = format_biomes,
            .validate = validate_biomes,
            .clear = [](Recipe& recipe) { recipe.biomes.clear(); }};
}

} // namespace strata
