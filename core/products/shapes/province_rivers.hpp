#pragma once

#include "products/shapes/shapes.hpp"

namespace strata {

/// As `rivers_starting_in`, for the provinces of an endless world; none for any other. Only `lines`
/// has their places, since a float cannot hold one that is far from home.
MapShapes province_rivers(const Plan& plan, const Box& area);

/// `reaches_of`, and those of the provinces that reach into the home map.
std::vector<Reach> reaches_at_home(const Plan& plan);

} // namespace strata
