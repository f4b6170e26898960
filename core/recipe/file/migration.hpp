#pragma once

#include <toml++/toml.h>

namespace strata {

/// Brings a recipe of any format up to `recipe_format`, with the same world, and takes out its
/// `format`. Refuses a format that it does not know. Nothing else knows of formats.
void migrate(toml::table& recipe);

} // namespace strata
