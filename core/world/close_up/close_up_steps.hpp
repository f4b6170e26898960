#pragma once

#include "world/chains.hpp"

namespace strata {

/// Starts a close-up's three fields from its parent's, and tells erosion what to keep. The parent's
/// own bakes must have been ordered from this bakery.
void start_from_parent(Model& model, const Recipe& recipe, Bakery& bakery);

} // namespace strata
