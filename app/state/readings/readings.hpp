#pragma once

// Places and heights, in the units that the window shows.

#include <cstdint>
#include <string>

#include "strata/recipe.hpp"

namespace strata {

/// The height that is 0 m: the plates' own shore, or else 0.
double zero_height(const Recipe& recipe);
double metres_of(double height, const Recipe& recipe);

/// A pixel's middle on a sphere: "25.8° N, 20.8° E".
std::string degrees_of(Size map, std::int64_t x, std::int64_t y);

} // namespace strata
