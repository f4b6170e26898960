#pragma once

#include "state/export/export_choices.hpp"
#include "state/tasks/notices.hpp"

namespace strata::ui {

/// The export dialog's rows for the size, the tiles, the bits and soft borders.
void size_rows(ExportChoices& choices, const Recipe& recipe, Notices& problem);

} // namespace strata::ui
