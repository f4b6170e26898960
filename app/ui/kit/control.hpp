#pragma once

#include "recipe/parameters/parameter.hpp"
#include "state/document/document.hpp"
#include "state/tasks/notices.hpp"

namespace strata::ui {

/// A row that edits one parameter of the recipe, with an arrow that resets it.
void control(const Parameter& row, Document& document, Notices& notices);
/// Its help, and its key.
std::string help_of(const Parameter& row);

/// A row for a number that is no parameter of a recipe. Without a range for its slider, that is the
/// legal one.
void number_row(Parameter row, double& number, Notices& notices);

/// For a number from 0 to 1, in whole per cent.
void share_row(const char* label, const char* help, double& share, Notices& notices);

/// An empty field keeps the last name, unless the name may be empty.
void name_row(std::string& name, bool may_be_empty, Notices& notices);

/// The input alone, for a value that need not belong to a recipe. A typed number may leave the
/// slider's range, but not the legal one.
void value_input(const Parameter& row, Value& value, float width, Notices& notices);

} // namespace strata::ui
