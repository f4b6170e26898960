#pragma once

#include <vector>

#include "recipe/parameters/parameter.hpp"

namespace strata {

void add_plate_rows(std::vector<Parameter>& table);

/// Why the recipe's plates make no land; empty if they do.
std::string_view why_no_plates(const Recipe& recipe);
inline bool has_plates(const Recipe& recipe) {
    return why_no_plates(recipe).empty();
}

/// The plates' settings, with the share of land that the sea level leaves if that is a share.
Plates plates_of(const Recipe& recipe);

/// A field's noise. With plates it grows with the map, so that every size shows the same planet.
NoiseSettings noise_of(const Recipe& recipe, Field field);

} // namespace strata
