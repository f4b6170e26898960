#pragma once

#include "noise/fbm.hpp"
#include "water/erosion/soils.hpp"

namespace strata {

/// The noise that rock is broken by, for a bake on this grid.
Fbm crags_of(const BakeGrid& grid, Stream stream);

/// Gives a region the baked land, and the detail of its rock, scree, soil and sand. That is a pure
/// function of place. `crags` is that noise, and `amount` is from 0 to 1.
void weather(Grid<float>& height, const Soils& soils, const Fbm& crags, float amount,
             const Region& region, const Job& job);

} // namespace strata
