#pragma once

// Controls that fill a line: a label at the left, and what it is set to at the right.

#include <optional>
#include <string>
#include <string_view>

#include "ui/kit/icons.hpp"

namespace strata::ui {

/// The side panel's rows leave a column at their right for one icon.
float row_width();
/// A button in that column, beside the last row.
bool row_icon(const char* id, Icon icon, std::string_view help);

struct Slider {
    std::string_view label;
    std::string shown;
    /// Where the knob is, from 0 to 1.
    double place = 0;
    double key_step = 0.02;
    /// For a setting that names what lies above it.
    bool fills_right = false;
    float width = row_width();
};

struct SliderEdit {
    std::optional<double> place{};
    /// Once it is entered or left.
    std::optional<std::string> typed{};
};

/// A drag or the arrows move the knob. A click on what it shows, or Enter, starts typing.
SliderEdit slider(const char* id, const Slider& slider);

/// On the screen, the knob of a slider that reaches from `left` to `right`.
float knob_x(float left, float right, double place);

/// For `begin_menu_below`. Returns whether it was clicked.
bool menu_row(const char* id, std::string_view label, std::string_view chosen,
              float width = row_width());

/// Returns whether it was clicked.
bool switch_row(const char* id, std::string_view label, bool on, float width = row_width());
/// The least that holds its label.
float switch_width(std::string_view label);

} // namespace strata::ui
