#pragma once

// The steps that pictures and strokes give to `chains_of`.

#include "world/chains.hpp"

namespace strata {

/// The start of the height, for a recipe that has an imported picture.
Chain imported_steps(const Recipe& recipe, const Fbm& height_noise);

/// Appends what the drawing does to the field that the model has made so far.
void draw_on(Model& model, Field field, const Recipe& recipe, float sea_level, Bakery& bakery);

/// The world whose shares a drawn one takes over, so that a new island sinks no other and a new
/// range melts no snow. It needs no slow bake.
Recipe undrawn_of(Recipe recipe);

} // namespace strata
