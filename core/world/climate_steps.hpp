#pragma once

// The parts of `chains_of` that give the climate causes.

#include "world/chains.hpp"

namespace strata {

/// Starts the temperature and the moisture from the weather over the height so far.
void start_from_weather(Model& model, const Recipe& recipe, float sea_level, Bakery& bakery);

/// Ends the moisture's chain with the shadows of the model's terrain. Its ranges count as high
/// beside those of the `undrawn` one, if there is one, so that a stroke changes no other shadow.
void add_rain_shadow(Model& model, const Recipe& recipe, const Baked<Terrain>& undrawn,
                     Bakery& bakery);

} // namespace strata
