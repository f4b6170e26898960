#pragma once

#include "water/erosion/bedrock.hpp"

namespace strata {

/// On the bedrock's grid.
struct Eroded {
    Grid<float> ground;
    /// How much of it is loose, in heights.
    Grid<float> sediment;
};

Eroded erode(const Bedrock& bedrock, const Job& job);

} // namespace strata
