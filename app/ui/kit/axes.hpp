#pragma once

#include <span>
#include <string_view>

#include "recipe/parameters/parameter.hpp"
#include "ui/kit/theme.hpp"

namespace strata::ui {

/// Axes with a grid and numbers. It is one ImGui item, so `IsItemActive` and its like apply.
class Axes {
public:
    /// `extra` is room kept free to the right of the axes and above them.
    Axes(const char* id, ImVec2 size, Range x, Range y, std::string_view x_title = {},
         ImVec2 extra = {});

    /// Inside the axes.
    [[nodiscard]] ImRect area() const { return area_; }
    [[nodiscard]] ImVec2 to_screen(double x, double y) const;

    /// A line through values that are spread evenly over the x axis.
    void curve(std::span<const float> values, ImU32 color) const;

private:
    void draw_axes(std::string_view x_title) const;

    Range x_;
    Range y_;
    ImRect area_;
};

} // namespace strata::ui
