#pragma once

#include "water/surface.hpp"

namespace strata {

/// `waterways` may be null.
GulliedLand make_gullied_land(const Terrain& terrain, const Waterways* waterways, const Job& job);

} // namespace strata
