#pragma once

#include "state/generator/landscape/landscape.hpp"

namespace strata {

/// The bridges on the map, which are no part of its ground, as rows of planks.
std::vector<Plank> planks_of(const Plan& plan);

} // namespace strata
