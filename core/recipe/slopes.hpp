#pragma once

// The limits that biomes put on the ground's slope.

#include <string>
#include <string_view>
#include <vector>

#include "strata/recipe.hpp"

namespace strata {

constexpr double upright_degrees = 90;
constexpr Range legal_degrees{0, upright_degrees};

/// Cuts 0° to 90° wherever a biome's limit lies, so that a biome accepts each piece whole or not
/// at all. Without limits there is one piece.
std::vector<Angles> slope_classes(const Recipe& recipe);

inline bool contains(Angles outer, Angles inner) {
    return outer.least <= inner.least && inner.most <= outer.most;
}

/// "35° to 90°"
std::string to_text(Angles angles);

/// From "35,90" or "[35, 90]". No text at all accepts every slope.
Angles parse_slope(std::string_view text);

void validate_slope(Angles slope);

} // namespace strata
