#pragma once

#include "base/fail.hpp"
#include "products/map.hpp"
#include "recipe/endless.hpp"

namespace strata {

/// A style fits its tints and symbols to one whole map, so far chunks of it could not join.
inline void require_style_at_home(const Recipe& recipe, const Map& map, const Region& region) {
    const Size home = recipe.world.size;
    if (is_endless(recipe) && map.is_style() &&
        (std::min(region.map_x(0), region.map_y(0)) < 0 ||
         region.map_x(region.width - 1) > home.width ||
         region.map_y(region.height - 1) > home.height)) {
        refuse(
            "the style {} is fitted to an endless world's home map, and this region leaves that; "
            "use the map shaded, a sheet (--page) or a close-up",
            map.name());
    }
}

} // namespace strata
