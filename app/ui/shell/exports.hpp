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
    glm::dvec2 globe_pane{1};
    bool is_for_print = false;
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
    /// The pictures on the page of the classic method, into a folder that it asks for.
    void of_method(const Recipe& shown);

private:
    struct Work {
        Recipe recipe;
        ExportOptions options;
        Path place;
    };
    using Works = std::vector<Work>;

    /// None for an export that would be refused, which it then says itself.
    static std::vector<Path> files_for(const Works& works);
    /// Why a page cannot hold them; empty if it can.
    static std::string lack_of_room(const Works& works);
    /// Browses from the folder of the last export, and runs what `works_at` gives for the choice.
    void choose_place(FileRequest request, const std::string& name,
                      const std::function<Works(const Path&)>& works_at);
    void choose_place_for(const ExportForm& form);
    void run(const Works& works);
    void report(const std::vector<Path>& files, std::uint64_t document);
    void offer_force(Works works, const std::string& fact);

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
