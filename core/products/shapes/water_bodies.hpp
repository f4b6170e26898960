#pragma once

// The whole map's water as shapes, in map pixels and heights.

#include <vector>

#include "products/shapes/outline.hpp"
#include "water/rivers.hpp"
#include "world/plan.hpp"

namespace strata {

/// Standing water in one piece.
struct WaterBody {
    float level = 0;
    Ring outline{};
    std::vector<Ring> islands{};
};

/// From a spring or a lake down to the sea, a lake, a larger river or the map's edge.
using RiverPath = std::vector<RiverPoint>;

struct WaterBodies {
    std::vector<WaterBody> seas;
    std::vector<WaterBody> lakes;
    std::vector<RiverPath> rivers;
};

/// Shores are traced on about `scale` samples a pixel, and on no more than 2049 a side.
WaterBodies water_bodies_of(const Plan& plan, double scale, const Job& job);

} // namespace strata
