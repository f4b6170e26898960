#pragma once

// Small widgets in Strata's own look. Text is never a format or an ID, so users' text is safe in
// any `string_view` argument; a `const char* id` or `label` must be our own.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/icons.hpp"
#include "ui/kit/keyboard.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/theme.hpp"

namespace strata::ui {

/// Stays on the line if `width` still fits there.
void same_line_if_room(float width);

/// A button that shows whether it is on. Returns whether it was clicked.
bool chip(std::string_view label, bool on);
bool chip(std::string_view label, bool on, float width);
float chip_width(std::string_view label);

/// Fills the last item as a button. Returns the colour for what is written on it.
ImU32 draw_button_face(bool on);

/// A row of a list. Returns whether it was clicked.
bool list_item(int id, std::string_view words, bool chosen, float width = 0);
/// Chips in a row, of which one is on.
bool segmented(const char* id, const std::vector<std::string>& labels, int& chosen);

bool icon_button(const char* id, Icon icon, std::string_view help);

/// A chip with an arrow, for `begin_menu_below`.
bool menu_button(const char* id, std::string_view label);
/// A menu that hangs from the last item. If it returns true, end it with `ImGui::EndPopup`.
bool begin_menu_below(const char* id, bool open);

/// `ImGui::BeginCombo` with the same arrow.
bool begin_list(const char* id, const std::string& chosen, float width);

/// Stands in for a picture that is still being made.
void draw_waiting(ImRect area);

/// A square of colour that opens a picker.
void color_input(Color& color, std::string_view help);
/// A square of one colour, as high as a line of text.
void color_square(Color color);

/// A section that folds away. Returns whether it is open.
bool fold(const char* label, bool open_at_first = false);

/// A field that shows `current`, and returns what was typed once it is entered or left.
std::optional<std::string> entry(const char* id, const std::string& current, float width);

} // namespace strata::ui
