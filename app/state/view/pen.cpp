#include "state/view/pen.hpp"

#include <algorithm>
#include <cmath>

#include "recipe/limits.hpp"

namespace strata {
namespace {

/// Far finer than the canvas, and short in a file.
double to_four_places(double number) {
    return std::round(number * 1e4) / 1e4;
}

Fractions fractions_of(glm::dvec2 place, Size map) {
    const auto fraction = [](double position, int length) {
        return to_four_places(
            std::clamp(position / length, -limits::stroke_overshoot, 1 + limits::stroke_overshoot));
    };
    return {fraction(place.x, map.width), fraction(place.y, map.height)};
}

} // namespace

void Pen::resize(double factor) {
    size = std::clamp(size * factor, smallest, largest);
}

double Pen::radius_on(Size map) const {
    // A cone shows little of its foot, so it needs more room than paint does.
    return (brush == Brush::volcano ? 2 : 1) * size * std::max(map.width, map.height);
}

void Pen::press(Recipe& recipe, glm::dvec2 place, double height) {
    const Size map = recipe.world.size;
    const double radius = radius_on(map);
    before_ = recipe.drawing.strokes;
    stroke_ = {brush,
               {to_four_places(radius / map.width), to_four_places(radius / map.height)},
               is_all_or_nothing() ? 1 : to_four_places(strength),
               to_four_places(softness),
               std::round(height * 1e6) / 1e6,
               {fractions_of(place, map)},
               landform,
               biome};
    put(recipe);
}

void Pen::drag(Recipe& recipe, glm::dvec2 place, bool in_a_line) {
    if (!stroke_) {
        return;
    }
    std::vector<Fractions>& path = stroke_->path;
    const Fractions point = fractions_of(place, recipe.world.size);
    if (point == path.back()) {
        return;
    }
    // The last point follows the pointer, and stays once it is far enough from the one before.
    const auto is_near = [&](const Fractions& a, const Fractions& b) {
        return std::hypot((a.x - b.x) / stroke_->radius.x, (a.y - b.y) / stroke_->radius.y) < 0.2;
    };
    if (stamps()) {
        path.clear();
    } else if (in_a_line || straight) {
        path.resize(1);
    } else if (path.size() > 1 && is_near(path.back(), path[path.size() - 2])) {
        path.pop_back();
    }
    path.push_back(point);
    put(recipe);
}

void Pen::put(Recipe& recipe) const {
    Drawing drawing = recipe.drawing;
    drawing.strokes = before_;
    add_stroke(drawing, stroke_.value());
    recipe.drawing = drawing;
}

} // namespace strata
