#pragma once

#include <optional>
#include <string>

#include <glm/vec2.hpp>

#include "recipe/strokes.hpp"

namespace strata {

/// The brush in hand, and the stroke that it is making. Places are in map pixels.
class Pen {
public:
    static constexpr double smallest = 0.004;
    static constexpr double largest = 0.3;

    Brush brush = Brush::land;
    /// What the brushes of these names paint.
    Landform landform = Landform::alps;
    std::string biome;
    /// The radius, as a fraction of the map's longer side.
    double size = 0.06;
    double strength = 0.8;
    double softness = 0.5;
    /// Draws from the press to the pointer in one line.
    bool straight = false;

    /// Whether the brush is placed with one click, and whether it always paints in full.
    [[nodiscard]] bool stamps() const { return brush == Brush::volcano || brush == Brush::crater; }
    [[nodiscard]] bool is_all_or_nothing() const {
        return brush == Brush::flatten || brush == Brush::landform || brush == Brush::biome ||
               brush == Brush::clear;
    }
    void resize(double factor);
    [[nodiscard]] double radius_on(Size map) const;

    /// `height` is that of the ground there, which `flatten` levels to.
    void press(Recipe& recipe, glm::dvec2 place, double height);
    void drag(Recipe& recipe, glm::dvec2 place, bool in_a_line);
    void lift() { stroke_.reset(); }
    [[nodiscard]] bool is_down() const { return stroke_.has_value(); }

private:
    void put(Recipe& recipe) const;

    std::optional<Stroke> stroke_;
    Shared<Strokes> before_;
};

} // namespace strata
