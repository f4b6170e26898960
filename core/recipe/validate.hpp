#pragma once

// Each function refuses what is wrong, with the key, the value and what is allowed.

#include "recipe/parameters/parameter.hpp"
#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata {

void validate(const Recipe& recipe);
void validate(const Region& region);
void validate_scale(double scale);

/// `what` names the number, such as "a stroke's radius".
void require_within(std::string_view what, double value, Range legal);

// The parts of `validate`, for a reader that knows which line each one came from.
/// `what` is the kind of thing that has the name, such as "band".
void validate_name(std::string_view what, const std::string& name);
void validate_band(const Recipe& recipe, Field field, std::size_t index);
void validate_biome(const Recipe& recipe, const Biome& biome);
void validate_biomes(const Recipe& recipe);

} // namespace strata
