#pragma once

#include <random>

#include "strata/recipe.hpp"

namespace strata::test {

/// A small, valid recipe: any preset, with any of plates, weather, erosion, pictures, strokes, a
/// freeze, features, labels, materials and objects, and some settings at random.
Recipe mixed_recipe(std::mt19937& random, Wrap wrap);

/// Of any place and width, with such things of its own. The parent itself if it is too small.
Recipe mixed_close_up(std::mt19937& random, const Recipe& parent);

} // namespace strata::test
