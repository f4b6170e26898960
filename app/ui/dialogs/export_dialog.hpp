#pragma once

#include "state/export/export_form.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/scene/map_panes.hpp"

namespace strata::ui {

/// Gets the form as it was left, and whether the user wants to export.
using ExportAnswer = std::function<void(const ExportForm&, bool accepted)>;

/// The form's region, if any, is the part in sight. `stem` starts the files' names.
void show_export_dialog(Dialogs& dialogs, MapPanes& maps, const Recipe& recipe,
                        const ExportForm& form, const std::string& stem,
                        const ExportAnswer& answer);

} // namespace strata::ui
