#pragma once

#include "products/shapes/zones.hpp"

namespace strata::printing {

extern const AreaMaker geos_areas;

} // namespace strata::printing
