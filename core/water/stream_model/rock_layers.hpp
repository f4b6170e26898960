#pragma once

#include "noise/seed.hpp"
#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// Gives eroded land the profile of level layers of hard and soft rock: a cliff at each hard one,
/// scree below it and a bench above. The order of the heights stays, and so does the drainage.
void expose_rock_layers(Grid<float>& heights, float sea_level, const Erosion& settings,
                        Stream stream);

} // namespace strata
