#pragma once

// How much of its recipe a picture gives away.

#include <filesystem>
#include <string>
#include <vector>

#include "strata/recipe.hpp"

namespace strata {

enum class Carry {
    none,
    /// With strokes and a sketch, but no imported heightmap, and only the labels that it shows.
    settings,
    all
};

/// As `--carry` names it. Without a name, only a picture of the whole map carries anything.
Carry carry_named(std::string_view name, bool whole_map);

/// The text for a picture that shows these labels; empty for none. Its first line says what it
/// leaves out.
std::string carried_text(Recipe recipe, Carry carry, const std::vector<Label>& shown = {});

struct OpenedRecipe {
    Recipe recipe;
    /// What the user should know of a picture that left something out; else empty.
    std::string left_out{};
};

/// As `load_recipe`.
OpenedRecipe open_recipe(const std::filesystem::path& file);

} // namespace strata
