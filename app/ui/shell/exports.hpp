#pragma once

#include <map>

#include "products/map.hpp"
#include "state/export/export_choices.hpp"
#include "ui/scene/map_panes.hpp"
#include "ui/shell/files.hpp"

namespace strata::ui {

/// From the export dialog to the running task, and the key that repeats it.
class Exports {
public:
    using Path = std::filesystem::path;

    Exports(const Document& document, Settings& settings, Files& files, Dialogs& dialogs,
            Tasks& tasks, Notices& notices, MapPanes& panes)
        : document_(document), settings_(settings), files_(files), dialogs_(dialogs), tasks_(tasks),
          notices_(notices), panes_(panes) {}

    /// It opens on PNGs of these maps: of all of each, or of the part in the main pane.
    void show_dialog(const std::vector<Map>& maps, bool part_in_sight = false,
                     ProjectionChoices planet = {});
    /// Today's recipe, with the last export's choices and place. It asks before it replaces a file,
    /// unless this document wrote that file and nothing has changed it since.
    void repeat(const Map& in_sight);
    /// At a pixel per map pixel.
    void as_png(const Map& map);

private:
    void choose_place(const ExportChoices& choices);
    void start(const ExportChoices& choices, const Path& place);
    void run(const ExportOptions& options, const Path& place);
    /// None if the export would be refused, which it then says itself.
    [[nodiscard]] std::vector<Path> files_for(const ExportOptions& options,
                                              const Path& place) const;

    const Document& document_;
    Settings& settings_;
    Files& files_;
    Dialogs& dialogs_;
    Tasks& tasks_;
    Notices& notices_;
    MapPanes& panes_;

    /// Which document wrote a file, and when.
    using Stamp = std::pair<std::uint64_t, std::filesystem::file_time_type>;
    std::map<Path, Stamp> own_files_;
};

} // namespace strata::ui
