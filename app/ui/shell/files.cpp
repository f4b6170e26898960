#include "ui/shell/files.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/atomic_file.hpp"
#include "base/text.hpp"
#include "export/store.hpp"
#include "import/import.hpp"
#include "outputs/raster/png.hpp"
#include "platform/host.hpp"
#include "state/document/edits.hpp"
#include "ui/dialogs/import_dialog.hpp"
#include "ui/shell/window.hpp"

namespace strata::ui {
namespace {

using Path = Files::Path;

std::vector<Path> just_that(const Path& file) {
    return {file};
}

} // namespace

void Files::guard_unsaved(const std::function<void()>& proceed) {
    if (!document_.unsaved()) {
        proceed();
        return;
    }
    ask(dialogs_, "Save your changes?", "This world has changes that are not saved yet.",
        {{"Save", [=, this] { save(proceed); }}, {"Discard", proceed}, {"Cancel"}});
}

bool Files::ask_about_proposal() {
    const std::optional<Document::Proposal> proposal = document_.take_proposal();
    if (!proposal) {
        return false;
    }
    const auto accept = [this, proposal = *proposal] { document_.accept(proposal); };
    if (proposal->is_preset) {
        guard_unsaved(accept);
    } else {
        ask(dialogs_, fmt::format("Remove {}?", lost_between(document_.recipe(), proposal->recipe)),
            "This change leaves no place for that. Undo brings it back until you close Strata.",
            {{"Cancel"}, {"Remove and go on", accept}});
    }
    return true;
}

void Files::open(const Path& file) {
    // A bad file costs no question. But it is read again after one, as the answer may change it.
    notices_.attempt([&] {
        if (const OpenedRecipe opened = open_recipe(file); !document_.unsaved()) {
            load(file, opened);
        } else {
            guard_unsaved(
                [this, file] { notices_.attempt([&] { load(file, open_recipe(file)); }); });
        }
    });
}

void Files::load(const Path& file, const OpenedRecipe& opened) {
    document_ = Document(opened.recipe, file);
    settings_.add_recent(file);
    note_inputs({file});
    const std::string name = to_text(platform::page() != nullptr ? file.filename() : file);
    opened.left_out.empty() ? notices_.tell("Opened " + name) : notices_.warn(opened.left_out);
}

std::optional<Recipe> Files::look_outside() {
    notices_.withdraw(std::exchange(outside_fault_, {}));
    try {
        return document_.outside_edit();
    } catch (const std::exception& error) {
        notices_.warn(outside_fault_ = error.what());
        return std::nullopt;
    }
}

void Files::take_outside_edit(const std::optional<Recipe>& edit) {
    if (edit) {
        ImGui::ClearActiveID(); // A field that is being typed in would put its text back.
        document_.follow(*edit);
        notices_.tell("Loaded the changes to " + to_text(document_.file().filename()));
    }
}

bool Files::follow_outside_edits() {
    // A page has only a copy of the file.
    if (platform::page() != nullptr || dialogs_.any_open() || ImGui::IsAnyMouseDown() ||
        !watch_.changed(document_.file())) {
        return false;
    }
    const std::optional<Recipe> edit = look_outside();
    if (!edit || !document_.edited()) {
        take_outside_edit(edit);
        return true;
    }
    ask(dialogs_, "The file has changed",
        fmt::format("Another program changed {}, and you have unsaved changes here. If you load "
                    "the file, Undo brings yours back.",
                    quote_path(document_.file().filename())),
        {{"Keep mine"}, {"Load the file", [this] { take_outside_edit(look_outside()); }}});
    return true;
}

void Files::browse_to_open() {
    browse_from_last_folder({.title = "Open a saved world or an exported PNG",
                             .verb = "Open",
                             .extensions = {".toml", ".png"},
                             .chosen = [this](const Path& file) { open(file); }},
                            "");
}

void Files::browse_to_import() {
    browse_from_last_folder({.title = "Import a heightmap or a sketch",
                             .verb = "Import",
                             .extensions = picture_extensions(),
                             .chosen = [this](const Path& file) { offer_import({file}); },
                             .chosen_several = [this](const auto& files) { offer_import(files); }},
                            "", "import_folder");
}

void Files::offer_import(const std::vector<Path>& files) {
    show_import(dialogs_, files, [=, this](const ImportWork& work) {
        note_inputs(files);
        edit_in_background(tasks_, document_, notices_, "Importing", work);
    });
}

void Files::take_dropped(const std::vector<Path>& files) {
    std::vector<Path> pictures;
    std::ranges::copy_if(files, std::back_inserter(pictures), is_plain_picture);
    if (pictures.empty()) {
        open(files.front());
    } else {
        offer_import(pictures);
    }
}

void Files::save(const std::function<void()>& then) {
    if (document_.file().empty() || platform::page() != nullptr) {
        save_as(then);
        return;
    }
    const auto replace = [=, this] { write(document_.file(), then); };
    if (!look_outside() && outside_fault_.empty()) {
        replace();
        return;
    }
    ask(dialogs_, "Replace the changed file?",
        fmt::format("Another program changed {}. Saving over it loses those changes.",
                    quote_path(document_.file().filename())),
        {{"Cancel"}, {"Save as…", [=, this] { save_as(then); }}, {"Replace", replace}});
}

void Files::save_as(const std::function<void()>& then) {
    browse_from_last_folder({.title = "Save the world",
                             .verb = "Save",
                             .extensions = {".toml"},
                             .would_write = just_that,
                             .chosen = [=, this](const Path& file) { write(file, then); }},
                            stem() + ".toml");
}

void Files::write(const Path& file, const std::function<void()>& then) {
    notices_.withdraw(std::exchange(save_fault_, {}));
    try {
        document_.save_as(file);
    } catch (const std::exception& error) {
        notices_.warn(save_fault_ = fmt::format("Not saved: {}", error.what()));
        return;
    }
    notices_.withdraw(std::exchange(outside_fault_, {}));
    settings_.add_recent(file);
    notices_.tell("Saved " + platform::hand_over({file}));
    then();
}

void Files::save_picture(const std::string& name, Screenshot picture) {
    const auto start = [this,
                        shot = std::make_shared<Screenshot>(std::move(picture))](const Path& file) {
        tasks_.start("Saving", [=, this, sources = inputs()](const Job& job) -> Tasks::Finish {
            protect_inputs(file, sources);
            AtomicFile out(file);
            write_png(shot->samples, shot->size, 3, "", out, job);
            out.commit();
            return [this, file] { notices_.tell("Saved " + platform::hand_over({file})); };
        });
    };
    browse_from_last_folder({.title = "Save a picture of this view",
                             .verb = "Save",
                             .extensions = {".png"},
                             .would_write = just_that,
                             .chosen = start},
                            fmt::format("{}-{}-view.png", stem(), name));
}

void Files::browse_from_last_folder(FileRequest request, const std::string& name,
                                    const char* setting) {
    request.start = to_path(settings_.choices[setting]) / to_path(name);
    request.chosen = [this, setting, chosen = std::move(request.chosen)](const Path& file) {
        settings_.choices[setting] = to_text(file.parent_path());
        chosen(file);
    };
    browse(dialogs_, std::move(request));
}

void Files::note_inputs(const std::vector<Path>& files) {
    std::ranges::copy(files, std::back_inserter(inputs_[document_.identity()]));
}

std::string Files::stem() const {
    return document_.file().empty() ? "world" : to_text(document_.file().stem());
}

} // namespace strata::ui
