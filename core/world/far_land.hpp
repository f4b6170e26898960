#pragma once

// Erosion is chaotic: one new hill reroutes streams far across the map. So beyond its strokes, a
// drawn world takes over the eroded land of the undrawn one.

#include "world/bake_orders.hpp"
#include "world/chains.hpp"

namespace strata {

/// Gives the order its undrawn land, and says how far the strokes sway erosion.
void keep_far_land(Erode& order, const Model& model, const Recipe& recipe, Bakery& bakery);

/// Does that to the order's result.
void restore_far_land(Terrain& terrain, const Erode& order, const Job& job);

} // namespace strata
