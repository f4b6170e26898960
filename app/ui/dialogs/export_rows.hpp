#pragma once

#include <memory>

#include "outputs/tiled/tileset.hpp"
#include "state/export/export_form.hpp"
#include "state/tasks/notices.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace strata::ui {

/// A label of the export dialog with its help, and then the controls.
void export_row(const std::string& label, std::string_view help, const std::function<void()>& draw);

/// The dialog's row for any option of the table. Its type picks the control, but for the few that
/// choose among maps, places or files.
class OptionRows {
public:
    OptionRows(Dialogs& dialogs, Recipe recipe, std::optional<Region> in_sight)
        : dialogs_(&dialogs), recipe_(std::move(recipe)), in_sight_(in_sight) {}

    /// Whether the option has a row as the form stands.
    [[nodiscard]] bool shows(const ExportOption& option, const ExportForm& form) const;
    void draw(const ExportOption& option, ExportForm& form, Notices& problem);

private:
    void draw_tileset(ExportOptions& filled);
    void draw_terrains(ExportOptions& filled);

    Dialogs* dialogs_;
    Recipe recipe_;
    std::optional<Region> in_sight_;
    /// Where the file browser, which opens over the dialog, leaves its answer.
    std::shared_ptr<std::filesystem::path> browsed_ = std::make_shared<std::filesystem::path>();
    /// The file that `tileset_` comes from.
    std::filesystem::path read_;
    Tileset tileset_;
};

} // namespace strata::ui
