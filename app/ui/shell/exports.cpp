#include "ui/shell/exports.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "export/write_export.hpp"
#include "outputs/print/print_table.hpp"
#include "strata/error.hpp"
#include "ui/dialogs/export_dialog.hpp"

namespace strata::ui {
namespace {

// Names in the settings. The dialog's choices are kept even if nothing is exported with them.
constexpr const char* in_dialog = "export";
constexpr const char* last_export = "last_export";
constexpr const char* last_place = "last_export.place";

} // namespace

void Exports::show_dialog(const InSight& sight) {
    ExportForm form = recall_export(settings_, in_dialog);
    ExportOptions& filled = form.filled;
    if (!form.output().takes(Group::page)) {
        if (form.output().is_folder() || form.output().holds_map(sight.map)) {
            form.choose({sight.map});
        }
        filled.projection.clear();
        filled.centre_longitude = 0;
        filled.graticule = false;
    }
    if (sight.planet) {
        const Projection& projection = sight.planet->projector.projection;
        filled.projection = projection.kind != Projection().kind ? projection.name() : "";
        filled.centre_longitude = std::round(projection.centre.longitude) + 0;
        filled.centre_latitude = std::round(projection.centre.latitude) + 0;
        filled.graticule = sight.planet->graticule;
    }
    // A part's scale was chosen for that part.
    filled.scale = std::exchange(filled.region, std::nullopt) ? std::nullopt : filled.scale;
    if (const auto& pane = panes_.main_pane(); pane && sight.zoomed_in) {
        filled.region = area_in_sight(pane->first, document_.recipe().world.size);
        // About as many pixels as it has on screen.
        while (filled.region && filled.scale.value_or(1) < std::min(pane->first.zoom * 0.7, 8.0)) {
            filled.scale = 2 * filled.scale.value_or(1);
        }
    }
    show_export_dialog(dialogs_, panes_, document_.recipe(), form, files_.stem(),
                       [this](const ExportForm& left, bool accepted) {
                           remember_export(settings_, in_dialog, left);
                           if (accepted) {
                               choose_place(left);
                           }
                       });
}

void Exports::repeat(const InSight& sight) {
    const Path place = to_path(settings_.choices[last_place]);
    if (place.empty()) {
        show_dialog(sight);
        return;
    }
    if (!tasks_.running().empty()) {
        notices_.tell(tasks_.running().front().label + " is still going on.");
        return;
    }
    const ExportForm form = recall_export(settings_, last_export);
    std::vector<Path> others = files_for(form.options(document_.recipe()), place);
    std::erase_if(others, [&](const Path& file) {
        std::error_code missing;
        const Stamp now{document_.identity(), std::filesystem::last_write_time(file, missing)};
        return missing || own_files_[file] == now;
    });
    if (others.empty()) {
        start(form, place);
        return;
    }
    ask(dialogs_, "Export again?",
        fmt::format("This replaces {}{}.", quote_path(others.front()),
                    others.size() > 1 ? fmt::format(" and {} more", others.size() - 1) : ""),
        {{"Cancel"}, {"Replace", [=, this] { start(form, place); }}});
}

void Exports::choose_place(const ExportForm& form) {
    const Output& output = form.output();
    files_.browse_from_last_folder(
        {.title = (output.is_folder() ? "Name a folder for " : "Export as ") + output.title,
         .verb = "Export",
         .extensions = output.extensions,
         .would_write =
             [=, this](const Path& place) {
                 return files_for(form.options(document_.recipe()), place);
             },
         .chosen = [=, this](const Path& place) { start(form, place); }},
        form.offered_name(files_.stem()));
}

void Exports::start(const ExportForm& form, const Path& place) {
    remember_export(settings_, last_export, form);
    settings_.choices[last_place] = to_text(place);
    run(form.options(document_.recipe()), place);
}

void Exports::as_png(const Map& map) {
    const ExportOptions options{.map = map.name()};
    files_.browse_from_last_folder(
        {.title = fmt::format("Export {} as PNG", map.name()),
         .verb = "Export",
         .extensions = {".png"},
         .would_write = [=, this](const Path& place) { return files_for(options, place); },
         .chosen = [=, this](const Path& place) { run(options, place); }},
        files_.stem() + "-" + map.name() + ".png");
}

void Exports::run(const ExportOptions& options, const Path& place) {
    const std::vector<Path> files = files_for(options, place);
    const std::string report =
        files.size() == 1
            ? "Exported " + to_text(files.front())
            : fmt::format("Exported {} files to {}", files.size(),
                          to_text(options.target.empty() ? place.parent_path() : place));
    const auto finish = [this, report, files, document = document_.identity()] {
        for (const Path& file : files) {
            std::error_code ignored;
            own_files_[file] = {document, std::filesystem::last_write_time(file, ignored)};
        }
        notices_.tell(report);
    };
    tasks_.start("Exporting",
                 [=, this, recipe = document_.recipe()](const Job& job) -> Tasks::Finish {
                     std::vector<std::string> warnings;
                     DiskStore disk;
                     write_export(parse_export(recipe, options, place, program_outputs()), disk,
                                  job, warnings);
                     return [=, this] {
                         finish();
                         for (const std::string& warning : warnings) {
                             notices_.warn(warning);
                         }
                     };
                 });
}

std::vector<Exports::Path> Exports::files_for(const ExportOptions& options,
                                              const Path& place) const {
    const Recipe& recipe = document_.recipe();
    std::vector<Path> paths;
    try {
        const ExportRequest request = parse_export(recipe, options, place, program_outputs());
        for (const ExportFile& file : request.output.files(request, DiskStore())) {
            paths.push_back(file.path);
        }
        return paths;
    } catch (const Error&) {
        return {};
    }
}

} // namespace strata::ui
