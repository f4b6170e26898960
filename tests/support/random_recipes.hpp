#pragma once

#include <random>

#include "recipe/parameters/parameter.hpp"

namespace strata::test {

/// Any legal value, the ends of the range often. Sizes stay small, to keep the tests quick.
Value random_value(const Parameter& row, std::mt19937& random);

/// A small recipe in which nearly every row of the parameter table has an effect.
Recipe busy_recipe();

/// The same with an imported heightmap and a few strokes, for the rows that need them.
Recipe drawn_recipe();
Recipe busy_recipe_for(const Parameter& row);

} // namespace strata::test
