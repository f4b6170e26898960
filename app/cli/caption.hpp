#pragma once

#include <string_view>

#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// A line of text in the window's typeface, as high as `box`, and cut off at its right edge.
/// False if the typeface lacks one of its letters.
bool write_caption(Grid<Color>& picture, const Region& box, std::string_view words, Color ink);

} // namespace strata
