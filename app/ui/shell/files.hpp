#pragma once

#include "export/carry.hpp"
#include "state/document/document.hpp"
#include "state/document/file_watch.hpp"
#include "state/document/settings.hpp"
#include "state/tasks/tasks.hpp"
#include "ui/dialogs/file_browser.hpp"
#include "ui/kit/wake.hpp"

namespace strata::ui {

struct Screenshot;

/// Opening and saving, with the questions that keep them from losing work.
class Files {
public:
    using Path = std::filesystem::path;

    Files(Document& document, Settings& settings, Dialogs& dialogs, Tasks& tasks, Notices& notices)
        : document_(document), settings_(settings), dialogs_(dialogs), tasks_(tasks),
          notices_(notices) {}

    /// Runs `proceed` once unsaved work is saved or given up; never, if the user cancels.
    void guard_unsaved(const std::function<void()>& proceed);

    void open(const Path& file);
    void browse_to_open();
    void browse_to_import();
    /// Opens a recipe, and offers to import any other pictures.
    void take_dropped(const std::vector<Path>& files);
    void save(const std::function<void()>& then = [] {});
    void save_as(const std::function<void()>& then = [] {});

    /// Call it each frame. Asks about what the document proposes, and returns whether it did.
    bool ask_about_proposal();
    /// Call it each frame. It takes an edit that another program made to the open file, and asks
    /// first if there are unsaved changes here too. Returns whether there is anything to show.
    bool follow_outside_edits();

    void save_picture(const std::string& name, Screenshot picture);

    /// A browser that starts in the folder last used, offering `name`. Imports keep theirs apart,
    /// so that nothing is saved among the user's sources.
    void browse_from_last_folder(FileRequest request, const std::string& name,
                                 const char* setting = "folder");
    /// The start of an exported file's name.
    [[nodiscard]] std::string stem() const;
    /// What this world was opened or imported from, which no export may replace.
    [[nodiscard]] std::vector<Path> inputs() { return inputs_[document_.identity()]; }
    void note_inputs(const std::vector<Path>& files);

private:
    void offer_import(const std::vector<Path>& files);
    void load(const Path& file, const OpenedRecipe& opened);
    /// Shows what is wrong with the file, in place of what was wrong with it before.
    std::optional<Recipe> look_outside();
    void take_outside_edit(const std::optional<Recipe>& edit);
    void write(const Path& file, const std::function<void()>& then);

    Document& document_;
    Settings& settings_;
    Dialogs& dialogs_;
    Tasks& tasks_;
    Notices& notices_;
    FileWatch watch_{wake_window};
    std::string outside_fault_;
    std::string save_fault_;
    std::map<std::uint64_t, std::vector<Path>> inputs_;
};

} // namespace strata::ui
