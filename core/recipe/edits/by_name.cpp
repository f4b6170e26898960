// What the command line does with a recipe, for those who link the library.

#include <algorithm>

#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/edits/assign.hpp"
#include "recipe/fields.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/lists/list_sections.hpp"
#include "recipe/parameters/parameter.hpp"
#include "recipe/presets.hpp"
#include "recipe/soils.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

struct KeyAndText {
    std::string key;
    std::string text;
};

std::vector<KeyAndText> settings_as_text(const Recipe& recipe) {
    std::vector<KeyAndText> all;
    for (const Parameter& row : parameters()) {
        all.push_back({row.key, to_text(row.get(recipe))});
    }
    for (const Field field : all_fields) {
        for (const Band& band : recipe.banding[field].bands) {
            all.push_back({fmt::format("bands.{}.{}", field_names[field], band.name),
                           to_text(Value(band.start))});
        }
    }
    for (int rule = 0; rule < std::ssize(recipe.biomes); ++rule) {
        const Biome& biome = recipe.biomes[rule];
        if (&*std::ranges::find(recipe.biomes, biome.name, &Biome::name) != &biome) {
            continue;
        }
        const std::string stem = fmt::format("biome.{}.", biome.name);
        all.push_back({stem + "name", biome.name});
        all.push_back({stem + "color", to_text(biome.color)});
        const Angles slope = recipe.biomes[rule_like(recipe, rule, true)].slope;
        all.push_back({stem + "slope", fmt::format("{},{}", slope.least, slope.most)});
        all.push_back({stem + "soil", std::string(name_of(biome.soil))});
        const Biome& by_bands = recipe.biomes[rule_like(recipe, rule, false)];
        for (const Field field : all_fields) {
            all.push_back({fmt::format("{}{}", stem, field_names[field]),
                           fmt::format("{}", fmt::join(by_bands.accepts[field], ","))});
        }
    }
    return all;
}

} // namespace

std::vector<std::string> preset_names() {
    std::vector<std::string> names;
    std::ranges::transform(presets(), std::back_inserter(names), &Preset::name);
    return names;
}

Recipe recipe_from_text(std::string_view text) {
    return parse_recipe(text, "the recipe");
}

std::string recipe_to_text(const Recipe& recipe) {
    validate(recipe);
    return format_recipe(recipe);
}

std::vector<std::string> setting_keys(const Recipe& recipe) {
    std::vector<std::string> keys;
    std::ranges::transform(settings_as_text(recipe), std::back_inserter(keys), &KeyAndText::key);
    return keys;
}

std::string get_setting(const Recipe& recipe, std::string_view key) {
    if (const ListSection* list = list_named(canonical(key))) {
        return list->format(recipe);
    }
    const std::vector<KeyAndText> all = settings_as_text(recipe);
    const auto found = std::ranges::find(all, canonical(key), &KeyAndText::key);
    if (found == all.end()) {
        refuse("unknown key {}; did you mean {}?", quote(key),
               quote(nearest(key, setting_keys(recipe))));
    }
    return found->text;
}

void set_setting(Recipe& recipe, std::string_view key, std::string_view value) {
    Recipe changed = recipe;
    assign(changed, key, value);
    recipe = std::move(changed);
}

} // namespace strata
