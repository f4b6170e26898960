#pragma once

#include "noise/seed.hpp"
#include "water/stripes.hpp"

namespace strata {

/// Finds `Drainage::receiver`: water runs downhill, and leaves a hollow by its lowest pass.
/// `scratch` has a number for each cell.
void find_receivers(const FlowGrid& grid, std::span<const float> heights, float sea_level,
                    Stream stream, std::span<int> receiver, std::span<int> scratch, const Job& job);

} // namespace strata
