#pragma once

// The maps of a physical climate. Without one they are blank.

#include "products/map.hpp"

namespace strata {

/// What 1 stands for in the `rain` map, in millimetres a year.
constexpr float most_rain = 4000;

Product::Indices koppen_map();
/// 0 is the sea.
Product::Values rain_map();

} // namespace strata
