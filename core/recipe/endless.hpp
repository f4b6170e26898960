#pragma once

#include "strata/recipe.hpp"

namespace strata {

/// Then it has no middle, no edges and no poles, and its map is only its home.
inline bool is_endless(const Recipe& recipe) {
    return recipe.world.wrap == Wrap::endless;
}

} // namespace strata
