#pragma once

#include <functional>
#include <initializer_list>

#include <glm/vec2.hpp>

#include "ui/lessons/painter.hpp"

namespace strata::lessons {

/// A plate with axes. Numbers go below and to the left of `box`, which is the plate itself.
class Graph {
public:
    using Function = std::function<double(double)>;

    /// `low` is the bottom left corner, and `high` the top right.
    Graph(const Painter& painter, ImRect box, glm::dvec2 low, glm::dvec2 high);

    [[nodiscard]] ImVec2 at(double x, double y) const;
    [[nodiscard]] glm::dvec2 under(ImVec2 screen) const;
    [[nodiscard]] ImRect box() const { return box_; }

    void x_mark(double x, std::string_view label) const;
    void x_marks(std::initializer_list<double> places) const;
    void y_marks(std::initializer_list<double> places) const;

    /// It never leaves the plate.
    void curve(const Function& f, double from, double to, ImU32 color, float weight = 1) const;
    /// Colours what lies between two curves.
    void shade(const Function& f, const Function& g, double from, double to, ImU32 color) const;
    /// Dashes from the bottom to the top.
    void cursor(double x) const;

private:
    [[nodiscard]] int pieces(double from, double to) const;

    const Painter& painter_;
    ImRect box_;
    glm::dvec2 low_;
    glm::dvec2 high_;
};

inline double zero(double /*x*/) {
    return 0;
}

/// What is left of `area` for a graph with numbers on both axes.
ImRect inside_axes(const Painter& painter, ImRect area);

} // namespace strata::lessons
