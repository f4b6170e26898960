#pragma once

// The steps that pictures and strokes give to `chains_of`.

#include "world/chains.hpp"

namespace strata {

/// The start of the height, for a recipe that has an imported picture.
Chain imported_steps(const Recipe& recipe, const Fbm& height_noise);

/// What the drawing does to a height before erosion. It tells `conditions`, if there are any, of
/// its landforms and of the ground that must last.
Chain drawn_land(const Recipe& recipe, const Chain& undrawn, float sea_level, Bakery& bakery,
                 Conditions* conditions = nullptr);

/// Appends what the drawing does to the field that the model has made so far.
void draw_on(Model& model, Field field, const Recipe& recipe, float sea_level, Bakery& bakery);

/// The world whose shares and light a drawn one takes over, so that a new island sinks no other and
/// a new range melts no snow.
Recipe undrawn_of(const Recipe& recipe);
/// Whether that is the very world that was there before the first stroke, with all its bakes.
/// Otherwise it needs no slow one.
bool measures_its_bakes(const Recipe& recipe);

} // namespace strata
