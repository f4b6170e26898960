#pragma once

#include <string_view>

#include "strata/recipe.hpp"

namespace strata {

/// Sets a key from typed text: a row of the parameter table, "bands.FIELD.BAND",
/// "biome.NAME.color" and its like, or a whole list as TOML. Bands may be out of order until the
/// recipe is validated.
void assign(Recipe& recipe, std::string_view key, std::string_view text);

/// A biome may have one rule for its cliffs and another for its bands, and a key means its own.
int rule_like(const Recipe& recipe, int first, bool by_slope);

/// The field in "bands.FIELD". Refuses any other name.
Field banded_field(std::string_view name);

} // namespace strata
