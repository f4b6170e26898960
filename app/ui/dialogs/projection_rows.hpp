#pragma once

#include "state/export/export_choices.hpp"
#include "state/tasks/notices.hpp"

namespace strata::ui {

/// The export dialog's rows for a planet.
void projection_rows(ExportChoices& choices, Notices& problem);

} // namespace strata::ui
