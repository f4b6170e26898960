#pragma once

#include "recipe/strokes.hpp"

namespace strata::test {

inline Recipe with_strokes(Recipe recipe, std::initializer_list<Stroke> strokes) {
    for (const Stroke& stroke : strokes) {
        add_stroke(recipe.drawing, stroke);
    }
    return recipe;
}

inline Stroke dab(Brush brush, Fractions place, double radius = 0.12) {
    return {.brush = brush, .radius = {radius, radius}, .path = {place}};
}

} // namespace strata::test
