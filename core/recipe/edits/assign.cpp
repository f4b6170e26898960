#include "recipe/edits/assign.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/edits/biome_edits.hpp"
#include "recipe/fields.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/lists/list_sections.hpp"
#include "recipe/parameters/parameter.hpp"
#include "recipe/slopes.hpp"
#include "recipe/soils.hpp"

namespace strata {
namespace {

void assign_band(Recipe& recipe, std::string_view key, std::string_view text) {
    const std::size_t dot = key.find('.');
    const Field field = banded_field(key.substr(0, dot));
    if (dot == std::string_view::npos) {
        refuse("bands.{0} needs a band's name, as in bands.{0}.{1}", key,
               recipe.banding[field].bands.back().name);
    }
    Band& band = recipe.banding[field].bands[band_index(recipe, field, key.substr(dot + 1))];
    const Parameter start{.key = fmt::format("bands.{}", key), .legal = {0, 1}};
    const Value value = start.parse(text);
    start.check(value);
    band.start = std::get<double>(value);
}

void assign_to_biome(Recipe& recipe, std::string_view key, std::string_view text) {
    const std::size_t dot = key.rfind('.');
    const auto biome = std::ranges::find(recipe.biomes, key.substr(0, dot), &Biome::name);
    if (biome == recipe.biomes.end() || dot == std::string_view::npos) {
        const std::string example = recipe.biomes.empty() ? "Sea" : recipe.biomes.front().name;
        refuse("{} is not a biome's name and a key, such as {}", quote(key),
               quote(example + ".color"));
    }
    const std::string_view part = key.substr(dot + 1);
    const auto rule = static_cast<int>(biome - recipe.biomes.begin());
    if (part == "name") {
        restyle_biome(recipe, rule, text, biome->color);
    } else if (part == "color") {
        restyle_biome(recipe, rule, biome->name, parse_color(canonical(text)));
    } else if (part == "slope") {
        recipe.biomes[rule_like(recipe, rule, true)].slope = parse_slope(text);
    } else if (part == "soil") {
        const auto found = std::find(soil_names.begin(), soil_names.end(), text);
        if (found == soil_names.end()) {
            refuse("soil is {}, but must be any, sediment or salt", quote(text));
        }
        biome->soil = static_cast<Soil>(found - soil_names.begin());
    } else if (const std::optional<Field> field = field_named(part)) {
        recipe.biomes[rule_like(recipe, rule, false)].accepts[*field] =
            text.empty() ? std::vector<std::string>{} : split(text, ",");
    } else {
        biome_section().refuse_key(part);
    }
}

} // namespace

void assign(Recipe& recipe, std::string_view key, std::string_view text) {
    const std::string name = canonical(key);
    const std::string rest = name.substr(name.find('.') + 1);
    if (const ListSection* list = list_named(name)) {
        recipe = with_list(recipe, *list, text);
    } else if (name.starts_with("bands.")) {
        assign_band(recipe, rest, text);
    } else if (name.starts_with("biome.")) {
        assign_to_biome(recipe, rest, text);
    } else if (name.starts_with("scatter.") || name.starts_with("material.")) {
        refuse("{} cannot be set by key; edit that [[{}]] in a recipe file", quote(name),
               name.substr(0, name.find('.')));
    } else {
        const Parameter& row = parameter(name);
        row.set(recipe, row.parse(text));
    }
}

int rule_like(const Recipe& recipe, int first, bool by_slope) {
    const auto found = std::ranges::find_if(recipe.biomes, [&](const Biome& rule) {
        return rule.name == recipe.biomes[first].name && (rule.slope != Angles{}) == by_slope;
    });
    return found != recipe.biomes.end() ? static_cast<int>(found - recipe.biomes.begin()) : first;
}

Field banded_field(std::string_view name) {
    if (const std::optional<Field> field = field_named(name)) {
        return *field;
    }
    refuse("unknown key {}; did you mean bands.{}?", quote(fmt::format("bands.{}", name)),
           nearest(name, {"height", "temperature", "moisture"}));
}

} // namespace strata
