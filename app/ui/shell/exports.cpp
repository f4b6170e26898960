#include "ui/shell/exports.hpp"

#include <fmt/format.h>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "export/write_export.hpp"
#include "outputs/print/print_table.hpp"
#include "platform/host.hpp"
#include "state/readings/classic_method.hpp"
#include "state/tasks/memory.hpp"
#include "ui/dialogs/export_dialog.hpp"

namespace strata::ui {
namespace {

// Names in the settings. The dialog's choices are kept even if nothing is exported with them.
constexpr const char* in_dialog = "export";
constexpr const char* last_export = "last_export";
constexpr const char* last_place = "last_export.place";
constexpr const char* last_folder = "export_folder";

constexpr std::string_view usual_sheet = "sheet.pdf";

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
    if (sight.is_for_print && !form.output().takes(Group::page) &&
        std::ranges::count(program_outputs(), usual_sheet, &Output::name) > 0) {
        form.kind = usual_sheet;
    }
    if (form.output().takes(Group::page) && sight.map.is_style()) {
        form.choose({sight.map});
    }
    if (sight.planet) {
        const Projection& projection = sight.planet->projector.projection;
        filled.projection = projection.kind != Projection().kind ? projection.name() : "";
        // Adding 0 turns −0 into 0.
        const double steps = sight.zoomed_in ? 100 : 1;
        filled.centre_longitude = std::round(projection.centre.longitude * steps) / steps + 0;
        filled.centre_latitude = std::round(projection.centre.latitude * steps) / steps + 0;
        filled.graticule = sight.planet->graticule;
    }
    // A part's scale was chosen for that part.
    filled.scale = std::exchange(filled.region, std::nullopt) ? std::nullopt : filled.scale;
    form.region_projection.reset();
    const auto take_part = [&](const Viewport& seen, Size whole) {
        filled.region = area_in_sight(seen, whole);
        // About as many pixels as it has on screen.
        while (filled.region && filled.scale.value_or(1) < std::min(seen.zoom * 0.7, 8.0)) {
            filled.scale = 2 * filled.scale.value_or(1);
        }
    };
    const WorldSettings& world = document_.recipe().world;
    if (sight.planet && sight.zoomed_in && world.wrap == Wrap::sphere) {
        const auto [seen, whole] =
            projected_sight(sight.planet->projector, sight.globe_pane, world);
        take_part(seen, whole);
        form.region_projection = filled.projection;
    } else if (const auto& pane = panes_.main_pane(); pane && sight.zoomed_in) {
        take_part(pane->first, world.size);
    }
    show_export_dialog(dialogs_, panes_, document_.recipe(), form, files_.stem(),
                       [this](const ExportForm& left, bool accepted) {
                           remember_export(settings_, in_dialog, left);
                           if (accepted) {
                               choose_place_for(left);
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
    const Recipe& recipe = document_.recipe();
    const Works works = {{recipe, recall_export(settings_, last_export).options(recipe), place}};
    std::vector<Path> others = files_for(works);
    std::erase_if(others, [&](const Path& file) {
        std::error_code missing;
        const Stamp now{document_.identity(), std::filesystem::last_write_time(file, missing)};
        return missing || own_files_[file] == now;
    });
    if (others.empty()) {
        run(works);
        return;
    }
    ask(dialogs_, "Export again?",
        fmt::format("This replaces {}{}.", quote_path(others.front()),
                    others.size() > 1 ? fmt::format(" and {} more", others.size() - 1) : ""),
        {{"Cancel"}, {"Replace", [=, this] { run(works); }}});
}

void Exports::choose_place_for(const ExportForm& form) {
    const Output& output = form.output();
    const auto remember = [=, this](const Path& place) {
        remember_export(settings_, last_export, form);
        settings_.choices[last_place] = to_text(place);
    };
    choose_place(
        {.title = (output.is_folder() ? "Name a folder for " : "Export as ") + output.title,
         .verb = "Export",
         .extensions = output.extensions,
         .start = {},
         .chosen = remember},
        form.offered_name(files_.stem()), [=, this](const Path& place) {
            return Works{{document_.recipe(), form.options(document_.recipe()), place}};
        });
}

void Exports::as_png(const Map& map) {
    choose_place({fmt::format("Export {} as PNG", map.name()), "Export", {".png"}, {}},
                 files_.stem() + "-" + map.name() + ".png", [=, this](const Path& place) {
                     return Works{{document_.recipe(), {.map = map.name()}, place}};
                 });
}

void Exports::of_method(const Recipe& shown) {
    const auto make_folder = [](const Path& folder) {
        std::error_code ignored; // The export then says that it cannot write there.
        std::filesystem::create_directory(folder, ignored);
    };
    choose_place({.title = "Name a folder for the pictures",
                  .verb = "Export",
                  .extensions = {},
                  .start = {},
                  .chosen = make_folder},
                 files_.stem() + "-method", [shown](const Path& folder) {
                     Works works;
                     for (const MethodPicture& picture : method_pictures(shown)) {
                         works.push_back({picture.recipe,
                                          {.map = picture.map},
                                          folder / to_path(picture.stem + ".png")});
                     }
                     return works;
                 });
}

void Exports::choose_place(FileRequest request, const std::string& name,
                           const std::function<Works(const Path&)>& works_at) {
    const Path folder = to_path(settings_.choices[last_folder]);
    request.start = (folder.empty() ? document_.file().parent_path() : folder) / to_path(name);
    request.would_write = [=](const Path& place) { return files_for(works_at(place)); };
    request.chosen = [=, this, first = std::move(request.chosen)](const Path& place) {
        settings_.choices[last_folder] = to_text(place.parent_path());
        if (first) {
            first(place);
        }
        run(works_at(place));
    };
    browse(dialogs_, std::move(request));
}

void Exports::run(const Works& works) {
    const auto write = [=, this, inputs = files_.inputs(),
                        document = document_.identity()](const Job& job) -> Tasks::Finish {
        const std::vector<Path> files = files_for(works);
        std::vector<std::string> warnings;
        try {
            const auto count = static_cast<double>(works.size());
            for (double done = 0; const Work& work : works) {
                DiskStore disk(inputs);
                write_export(parse_export(work.recipe, work.options, work.place, program_outputs()),
                             disk, part_of(job, done / count, (done + 1) / count), warnings);
                ++done;
            }
        } catch (const FilesInTheWay& refusal) {
            return [=, this] { offer_force(works, refusal.fact); };
        }
        return [=, this] {
            report(files, document);
            for (const std::string& warning : warnings) {
                notices_.warn(warning);
            }
        };
    };
    if (const std::string lack = lack_of_room(works); !lack.empty()) {
        notices_.warn(lack);
        return;
    }
    tasks_.start("Exporting", write);
}

std::string Exports::lack_of_room(const Works& works) {
    const platform::Page* page = platform::page();
    if (page == nullptr) {
        return "";
    }
    double needed = 0;
    Notices().attempt([&] {
        for (const Work& work : works) {
            const ExportRequest request =
                parse_export(work.recipe, work.options, work.place, program_outputs());
            needed = std::max(
                needed, bytes_to_export(work.recipe, request.output.files(request, DiskStore())));
        }
    });
    return lack_of_memory("This export", needed, page->job_bytes, "Make it smaller");
}

void Exports::report(const std::vector<Path>& files, std::uint64_t document) {
    for (const Path& file : files) {
        std::error_code ignored;
        own_files_[file] = {document, std::filesystem::last_write_time(file, ignored)};
    }
    notices_.tell("Exported " + platform::hand_over(files));
}

void Exports::offer_force(Works works, const std::string& fact) {
    for (Work& work : works) {
        work.options.force = true;
    }
    ask(dialogs_, "Lose these files?", fact + ". The export would replace or remove them.",
        {{"Cancel"}, {"Export anyway", [=, this] { run(works); }}});
}

std::vector<Exports::Path> Exports::files_for(const Works& works) {
    std::vector<Path> paths;
    Notices().attempt([&] {
        for (const Work& work : works) {
            const ExportRequest request =
                parse_export(work.recipe, work.options, work.place, program_outputs());
            for (const ExportFile& file : request.output.files(request, DiskStore())) {
                if (file.old != ExportFile::Old::kept) {
                    paths.push_back(file.path);
                }
            }
        }
    });
    return paths;
}

} // namespace strata::ui
