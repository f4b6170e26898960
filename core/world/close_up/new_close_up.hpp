#pragma once

#include "strata/recipe.hpp"

namespace strata {

/// The same place of a parent that has changed. The close-up keeps its own settings, strokes and
/// labels, and takes the parent's heights, bands and biomes afresh.
Recipe with_parent(Recipe close_up, const Recipe& parent);

} // namespace strata
