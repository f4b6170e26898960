#pragma once

#include "state/export_choices.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace strata::ui {

/// Calls `closed` with the choices as they were left, and whether the user wants to export.
void show_export_dialog(Dialogs& dialogs, const Recipe& recipe, const ExportChoices& choices,
                        std::function<void(const ExportChoices&, bool accepted)> closed);

} // namespace strata::ui
