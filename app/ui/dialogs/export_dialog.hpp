#pragma once

#include "state/export/export_choices.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/scene/map_panes.hpp"

namespace strata::ui {

struct ExportRequest {
    Recipe recipe;
    /// What the dialog opens on. Its area, if any, is the one in sight.
    ExportChoices opening;
    /// What the user chose last time; it comes back when its format or engine is picked.
    ExportChoices remembered;
    /// The start of the files' names.
    std::string stem;
    /// Gets the choices as they were left, and whether the user wants to export.
    std::function<void(const ExportChoices&, bool accepted)> closed;
};

void show_export_dialog(Dialogs& dialogs, MapPanes& maps, ExportRequest request);

} // namespace strata::ui
