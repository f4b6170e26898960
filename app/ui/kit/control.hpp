#pragma once

#include "recipe/parameters/parameter.hpp"
#include "state/document/document.hpp"
#include "state/tasks/notices.hpp"

namespace strata::ui {

/// A labelled row that edits one parameter: by slider or list, by typing, and with a reset. It is
/// disabled, with the reason, where it has no effect.
void control(const Parameter& row, Document& document, Notices& notices);

/// The controls of every parameter in a group of the table. Keys that start with `leading` go
/// first.
void controls(std::string_view group, Document& document, Notices& notices,
              std::string_view leading);

/// The input alone, for a value that need not belong to a recipe. A typed number may leave the
/// slider's range, but not the legal one.
void value_input(const Parameter& row, Value& value, float width, Notices& notices);

/// Starts a row like a control's, and returns the width that is left for its input.
float begin_row(std::string_view label, std::string_view help);
/// Unless `reset` is empty, the row ends in an arrow with that tooltip. Returns if it was clicked.
bool end_row(std::string_view help, std::string_view reset);
/// Of the field beside a slider.
float number_width();

} // namespace strata::ui
