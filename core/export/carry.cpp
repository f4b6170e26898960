#include "export/carry.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "recipe/close_up.hpp"
#include "recipe/file/recipe_text.hpp"

namespace strata {
namespace {

constexpr std::string_view left_out = "# Left out: ";
constexpr std::array<std::string_view, 3> left_out_parts = {
    "its imported heightmap", "the labels that it does not show",
    "its imported heightmap and the labels that it does not show"};

/// Returns what it took out of the recipe and its parents: 1 for a heightmap, and 2 for labels.
int strip(Recipe& recipe, const std::vector<Label>& shown) {
    int lacks = (recipe.imported.picture ? 1 : 0) + (recipe.labels != shown ? 2 : 0);
    recipe.imported.picture = {};
    recipe.labels = shown;
    if (is_close_up(recipe)) {
        Recipe parent = *recipe.close_up.parent.content;
        lacks |= strip(parent, {});
        recipe.close_up.parent = share_recipe(std::move(parent));
    }
    return lacks;
}

} // namespace

Carry carry_named(std::string_view name, bool whole_map) {
    return name == "all"                                       ? Carry::all
           : name == "settings" || (name.empty() && whole_map) ? Carry::settings
                                                               : Carry::none;
}

std::string carried_text(Recipe recipe, Carry carry, const std::vector<Label>& shown) {
    if (carry != Carry::settings) {
        return carry == Carry::all ? format_recipe(recipe) : "";
    }
    const int lacks = strip(recipe, shown);
    return (lacks > 0 ? fmt::format("{}{}\n", left_out, left_out_parts.at(lacks - 1)) : "") +
           format_recipe(recipe);
}

OpenedRecipe open_recipe(const std::filesystem::path& file) {
    const std::string text = read_recipe_text(file);
    OpenedRecipe opened{parse_recipe(text, quote_path(file))};
    for (const std::string_view parts : left_out_parts) {
        if (lowercase(to_text(file.extension())) == ".png" &&
            text.starts_with(fmt::format("{}{}\n", left_out, parts))) {
            opened.left_out =
                fmt::format("{} was exported without {}; only its maker's recipe has all",
                            quote_path(file.filename()), parts);
        }
    }
    return opened;
}

} // namespace strata
