#pragma once

#include "products/styles/coarse_map.hpp"

namespace strata {

/// The height below which each cell lies in the shadow of land towards the sun.
const CellValues& shadow_ceiling_of(const StyleSampling& sampling);

} // namespace strata
