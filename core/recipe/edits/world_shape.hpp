#pragma once

#include <algorithm>

#include "strata/recipe.hpp"

namespace strata {

/// Any size covers a sphere, but only one of 2:1 shows its equator unstretched.
inline void make_sphere(WorldSettings& world) {
    world.wrap = Wrap::sphere;
    world.size.height = std::max(world.size.width / 2, 1);
}

} // namespace strata
