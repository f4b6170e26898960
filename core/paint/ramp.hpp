#pragma once

#include "strata/recipe.hpp"

namespace strata {

/// `from` at 0, `to` at 1.
Color mix(Color from, Color to, float share);

/// The colour of a value from 0 to 1 on screen: grey for height, so that it matches the file.
Color ramp_color(Field field, float value);

} // namespace strata
