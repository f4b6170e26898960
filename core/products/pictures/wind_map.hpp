#pragma once

#include "products/map.hpp"

namespace strata {

/// Arrows for January and for July over land and sea; without weather, no arrows.
void paint_wind(const Map& map, const Sampling& sampling, Picture& out);

std::vector<LegendEntry> wind_legend(const Plan& plan);

} // namespace strata
