#pragma once

#include "products/map.hpp"

namespace strata {

/// Paints land lit from the north-west, the sea by its depth, and rivers and lakes on top.
void paint_relief(const Map& map, const Sampling& sampling, Picture& out);

} // namespace strata
