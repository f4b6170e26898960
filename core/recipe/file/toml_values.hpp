#pragma once

// A recipe's values, from the nodes of toml++.

#include <optional>

#include <toml++/toml.h>

#include "recipe/lists/list_sections.hpp"

namespace strata {

/// A number in quotes counts too.
std::optional<double> number_in(const toml::node& node);

/// Refuses a node that is no value at all; `Parameter::check` refuses the rest.
Value value_in(const toml::node& node, const Parameter& row);

/// Appends one item of a list to the recipe. `line` follows the key that is being read.
void read_item(const toml::table& table, const ListSection& section, Recipe& recipe,
               unsigned& line);

} // namespace strata
