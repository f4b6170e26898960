#pragma once

// The product table, as the window presents it.

#include <string>
#include <vector>

#include "products/map.hpp"

namespace strata {

/// Whether the window has a view of this product.
bool has_view(const Map& map);

/// "Biomes", "Height", "Climate zones".
std::string map_title(const Map& map);

/// What the two ends of a map's values stand for: "-320 m" and "280 m".
std::pair<std::string, std::string> ramp_ends(const Map& map, const Recipe& recipe,
                                              double sea_level);

/// Why the map is blank or repeats another for this recipe; empty if it does neither.
std::string_view blank_because(const Map& map, const Recipe& recipe);

/// Whether it says something about this recipe.
bool is_in_use(const Map& map, const Recipe& recipe);
/// Those that do, a field's layers counting as one.
std::vector<Map> maps_in_use(const Recipe& recipe);

} // namespace strata
