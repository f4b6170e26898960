#pragma once

#include <memory>

#include "outputs/tiled/tileset.hpp"
#include "state/export/level_choices.hpp"
#include "state/tasks/notices.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace strata::ui {

/// The export dialog's rows for meshes and for tile maps.
class LevelRows {
public:
    explicit LevelRows(Dialogs& dialogs) : dialogs_(&dialogs) {}

    static void draw_mesh(LevelChoices& choices, Notices& problem);
    void draw_tile_map(LevelChoices& choices, const Recipe& recipe);

private:
    void draw_tileset(LevelChoices& choices);
    void draw_terrains(LevelChoices& choices, const std::vector<LegendEntry>& legend) const;

    Dialogs* dialogs_;
    /// Where the file browser, which opens over the dialog, leaves its answer.
    std::shared_ptr<std::string> browsed_ = std::make_shared<std::string>();
    /// The file that the two below come from.
    std::string read_;
    Tileset tileset_;
    Notices unreadable_;
};

} // namespace strata::ui
