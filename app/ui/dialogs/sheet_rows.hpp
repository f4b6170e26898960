#pragma once

#include "state/export/sheet_choices.hpp"

namespace strata::ui {

/// The export dialog's rows for a sheet. A planet's takes no grid.
void sheet_rows(SheetChoices& choices, bool is_planet);

} // namespace strata::ui
