#pragma once

// Which parts of a recipe are in effect, and what their settings come to.

#include <string>

#include "recipe/parameters/parameter.hpp"

namespace strata {

/// Whether the physical model makes the temperature and the moisture.
bool has_weather(const Recipe& recipe);
/// Whether one wind casts rain shadows over a flat map.
bool has_rain_shadow(const Recipe& recipe);
/// Whether the land of the whole map must be baked.
bool needs_terrain(const Recipe& recipe);
/// Whether the sea covers a share of the map, rather than the ground below a height.
bool sea_is_a_share(const Recipe& recipe);

constexpr Range plate_land_shares{0.02, 0.9};

/// Why no count of plates would make land; empty if one would.
std::string why_no_room_for_plates(const Recipe& recipe);
/// Why the recipe's plates make no land; empty if they do.
std::string why_no_plates(const Recipe& recipe);
bool has_plates(const Recipe& recipe);
/// The plates' settings, with the share of land that the sea level leaves if that is a share.
Plates plates_of(const Recipe& recipe);

/// A field's noise. With plates it grows with the map, so that every size shows the same planet.
NoiseSettings noise_of(const Recipe& recipe, Field field);

} // namespace strata
