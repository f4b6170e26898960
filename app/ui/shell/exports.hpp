#pragma once

#include <map>

#include "products/map.hpp"
#include "state/export/export_form.hpp"
#include "ui/scene/map_panes.hpp"
#include "ui/shell/files.hpp"

namespace strata::ui {

/// What the window shows.
struct InSight {
    Map map;
    bool zoomed_in = false;
    /// On the globe.
    std::optional<PlanetView> planet{};
};

/// From the export dialog to the running task, and the key that repeats it.
class Exports {
public:
    using Path = std::filesystem::path;

    Exports(const Document& document, Settings& settings, Files& files, Dialogs& dialogs,
            Tasks& tasks, Notices& notices, MapPanes& panes)
        : document_(document), settings_(settings), files_(files), dialogs_(dialogs), tasks_(tasks),
          notices_(notices), panes_(panes) {}

    /// It opens as it was left, but on what is in sight.
    void show_dialog(const InSight& sight);
    /// Today's recipe, with the last export's choices and place. It asks before it replaces a file,
    /// unless this document wrote that file and nothing has changed it since.
    void repeat(const InSight& sight);
    /// At a pixel per map pixel.
    void as_png(const Map& map);

private:
    void choose_place(const ExportForm& form);
    void start(const ExportForm& form, const Path& place);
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
