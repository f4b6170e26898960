#pragma once

// What a recipe says of its parent and its place; see docs/close-ups.md.

#include <optional>
#include <vector>

#include "space/placement.hpp"

namespace strata {

inline bool is_close_up(const Recipe& recipe) {
    return static_cast<bool>(recipe.close_up.parent);
}

Shared<Recipe> share_recipe(Recipe recipe);

/// The world that is no close-up comes first, and the recipe itself last.
std::vector<const Recipe*> trail_of(const Recipe& recipe);

/// The widths in metres that a close-up of this world may have.
Range close_up_widths(const WorldSettings& parent);
/// Refuses a place or a width that this parent does not have, and one close-up too many.
void validate_place(const Recipe& parent, double x, double y, double metres);
/// Does nothing unless the recipe is a close-up.
void validate_close_up(const Recipe& recipe);

/// The plane of a close-up on its parent.
Placement placement_of(const Recipe& close_up);
/// Between fractions of a close-up and the metres of its plane.
MapPoint plane_point(const WorldSettings& close_up, MapPoint fractions);
MapPoint plane_fractions(const WorldSettings& close_up, MapPoint metres);

/// Where a place, in fractions of the map, lies on the planet at the top of the recipe's trail;
/// nothing if that is flat.
std::optional<LonLat> place_on_planet(const Recipe& recipe, double x, double y);

} // namespace strata
