#pragma once

#include "products/map.hpp"

namespace strata {

/// Each plate in its colour, with coasts, borders by their kind, and arrows of motion. Lines and
/// arrows are shaped on the sphere, so they are true on a globe.
void paint_plates(const Map& map, const Sampling& sampling, Picture& out);

std::vector<LegendEntry> plates_legend(const Plan& plan);

} // namespace strata
