#pragma once

// Recipes as TOML; docs/recipes.md is the specification.

#include <filesystem>
#include <string>
#include <string_view>

#include "strata/recipe.hpp"

namespace strata {

struct ListSection;

/// What files are written in. migration.hpp reads the older ones.
constexpr int recipe_format = 2;

/// A valid recipe, or an error that starts with `source` and the line.
Recipe parse_recipe(std::string_view text, std::string_view source);

/// The same, but it takes what only the recipe as a whole gets wrong, such as bands without a
/// biome.
Recipe parse_unfinished_recipe(std::string_view text, std::string_view source);

/// The recipe with the tables of `text` in place of that list.
Recipe with_list(const Recipe& recipe, const ListSection& section, std::string_view text);

/// What a TOML file holds, or the recipe inside a PNG.
std::string read_recipe_text(const std::filesystem::path& file);

/// Every key, so that `parse_recipe` gives an equal recipe.
std::string format_recipe(const Recipe& recipe);

/// Refuses to write a text that would be too long to open again.
void require_readable_size(std::string_view text);

/// A string as TOML writes it.
std::string toml_string(std::string_view text);
/// The shortest text that reads back as the same double.
std::string toml_real(double number);

} // namespace strata
