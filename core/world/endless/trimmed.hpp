#pragma once

#include "water/waterways.hpp"
#include "world/endless/basin.hpp"

namespace strata {

/// Where two provinces blend, the ground is not that on which their water was found. So springs
/// start below there, and lakes there are left out, as is a brook that would end in one or leave.
Waterways trimmed(Waterways waterways, const Basin& basin);

} // namespace strata
