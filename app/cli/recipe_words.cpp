#include "cli/recipe_words.hpp"

#include <cmath>

#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "import/import.hpp"
#include "recipe/close_up.hpp"
#include "recipe/edits/assign.hpp"
#include "recipe/parameters/parameter.hpp"
#include "recipe/presets.hpp"
#include "recipe/validate.hpp"
#include "world/close_up/new_close_up.hpp"

namespace strata {
namespace {

void apply_settings(Recipe& recipe, const RecipeWords& words) {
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
}

Recipe take_close_up(const Recipe& parent, const RecipeWords::CloseUpWords& words,
                     const ParentPlanner& plan_parent) {
    const std::vector<double> numbers = parse_numbers(words.place);
    if (numbers.size() != 3 ||
        std::ranges::any_of(numbers, [](double one) { return std::isnan(one); })) {
        refuse("--close-up is {}, but must be X,Y,METRES, such as 0.3,0.45,50000",
               quote(words.place));
    }
    validate(parent);
    validate_place(parent, numbers[0], numbers[1], numbers[2]);
    Recipe recipe = close_up_of(*plan_parent(parent), numbers[0], numbers[1], numbers[2]);
    const Recipe made = recipe;
    apply_settings(recipe, {.size = words.size, .settings = words.settings});
    for (const Parameter& row : parameters()) {
        if (row.get(recipe) != row.get(made) && !row.idle_because(recipe).empty() &&
            row.idle_because(parent).empty() && !row.idle_because(made).empty()) {
            refuse("{} has no effect on the close-up; set it before --close-up, for the parent",
                   row.key);
        }
    }
    return recipe;
}

/// Returns what the user should know of it.
std::string import_heightmap(Recipe& recipe, const RecipeWords& words) {
    Reading reading{words.importing};
    if (words.size) {
        Recipe sized;
        assign(sized, "world.size", *words.size);
        reading.options.size = sized.world.size;
    }
    std::vector<std::filesystem::path> files;
    std::ranges::transform(words.heightmaps, std::back_inserter(files), to_path);
    Heightmap map = read_heightmap(files, reading);
    take_heightmap(recipe, map, {}, [&](Recipe& world) { apply_settings(world, words); });
    const auto [width, height] = recipe.world.size;
    const double rows = map.ground ? width * map.ground->height / map.ground->width : height;
    if (std::abs(rows - height) > std::max(1.0, 0.02 * rows)) {
        map.remarks.push_back(fmt::format(
            "stretched it to {0}x{1}; --size {0}x{2:.0f} has the ground's true proportions", width,
            height, rows));
    }
    return fmt::to_string(fmt::join(map.remarks, "; "));
}

} // namespace

BuiltRecipe build_recipe(const RecipeWords& words, const ParentPlanner& plan_parent) {
    const ImportOptions& importing = words.importing;
    const bool imports = !words.heightmaps.empty();
    if (words.file && words.preset) {
        refuse("give a FILE or --preset, not both");
    }
    if (words.start && words.preset) {
        refuse("give a recipe or a preset, not both");
    }
    if (imports && words.sketch) {
        refuse("give --import or --sketch, not both; a sketch would cover the imported heights");
    }
    if (!imports && (importing.voids || (!words.sketch && (importing.crop || importing.raw)))) {
        refuse("--import-crop, --import-voids and --import-raw need --import");
    }
    BuiltRecipe built{
        words.start  ? OpenedRecipe{*words.start}
        : words.file ? open_recipe(to_path(*words.file))
                     : OpenedRecipe{preset(words.preset.value_or(std::string(opening_preset)))}};
    Recipe& recipe = built.recipe;
    if (imports) {
        built.remarks = import_heightmap(recipe, words);
    } else {
        if (importing.metres && !recipe.imported.picture) {
            refuse("--import-range needs --import, or a recipe with an imported heightmap");
        }
        if (importing.metres) {
            set_metres(recipe, *importing.metres);
        }
        if (words.sketch) {
            take_sketch(recipe, read_sketch(to_path(*words.sketch), {importing}));
        }
        apply_settings(recipe, words);
    }
    for (const RecipeWords::CloseUpWords& nearer : words.close_ups) {
        recipe = take_close_up(recipe, nearer, plan_parent);
    }
    validate(recipe);
    return built;
}

} // namespace strata
