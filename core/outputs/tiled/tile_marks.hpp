#pragma once

// The small drawings that tell terrains apart.

#include <span>

#include "strata/recipe.hpp"

namespace strata {

enum class TileMark { wave, tree, tuft, rock, ripple };

/// By the colour, since a name may be in any language.
TileMark mark_for(Color color, bool is_water);

/// Where a mark stands, in parts of the tile's width and height.
struct MarkPlace {
    float x;
    float y;
    float radius;
};

/// From the back to the front. A small tile has fewer and larger marks.
std::span<const MarkPlace> mark_places(TileMark mark, int tile_pixels, bool hex);

/// How much lighter (up to 1) or darker (down to -1) the mark makes a point, or 0 outside it.
/// All is in radii from its middle, and `pixel` is the width of one.
float mark_tone(TileMark mark, float x, float y, float pixel);

} // namespace strata
