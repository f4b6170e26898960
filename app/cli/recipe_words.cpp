#include "cli/recipe_words.hpp"

#include "base/fail.hpp"
#include "base/text.hpp"
#include "import/import.hpp"
#include "recipe/edits/assign.hpp"
#include "recipe/presets.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

/// Returns what the user should know of it.
std::string take_pictures(Recipe& recipe, const RecipeWords& words) {
    if (words.heightmap && words.sketch) {
        refuse("give --import or --sketch, not both; a sketch would cover the imported heights");
    }
    const auto metres = words.metres ? std::optional(parse_metres(*words.metres)) : std::nullopt;
    std::string remarks;
    if (words.heightmap) {
        const Heightmap map = read_heightmap(to_path(*words.heightmap));
        take_heightmap(recipe, map, metres);
        remarks = remarks_on(map);
    } else if (metres && recipe.imported.picture) {
        set_metres(recipe, *metres);
    } else if (metres) {
        refuse("--import-range needs --import, or a recipe with an imported heightmap");
    }
    if (words.sketch) {
        take_sketch(recipe, read_sketch(to_path(*words.sketch)));
    }
    return remarks;
}

} // namespace

Recipe build_recipe(const RecipeWords& words, std::string& remarks) {
    if (words.file && words.preset) {
        refuse("give a FILE or --preset, not both");
    }
    Recipe recipe = words.file ? load_recipe(to_path(*words.file))
                               : preset(words.preset.value_or(std::string(opening_preset)));
    remarks = take_pictures(recipe, words);
    for (const auto& [key, text] : {std::pair{"world.seed", words.seed},
                                    {"world.size", words.size},
                                    {"world.depth", words.depth}}) {
        if (text) {
            assign(recipe, key, *text);
        }
    }
    for (const std::string_view setting : words.settings) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string_view::npos) {
            refuse("--set is {}, but must be KEY=VALUE", quote(setting));
        }
        assign(recipe, setting.substr(0, equals), setting.substr(equals + 1));
    }
    validate(recipe);
    return recipe;
}

} // namespace strata
