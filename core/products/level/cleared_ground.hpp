#pragma once

#include "products/level/objects.hpp"

namespace strata {

/// Takes away the objects on roads and pads, and those in drawn water that belong on land. It goes
/// by the features' own edges, which may lie between the map's pixels.
void clear_features(const Plan& plan, std::vector<PlacedObject>& objects);

} // namespace strata
