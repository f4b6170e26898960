#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/stage.hpp"
#include "recipe/file/comments.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// What was drawn, written or imported in one recipe and is not in the other, such as "12 strokes
/// and the sketch"; empty if nothing is.
std::string lost_between(const Recipe& before, const Recipe& after);

/// All that it takes to go on with unsaved work after a crash.
struct Backup {
    /// As it was left, so not always valid.
    Recipe recipe;
    std::filesystem::path file{};
    /// Of that file's text, to tell whether another program has changed it since.
    std::size_t digest = 0;
    Comments comments{};
};

/// The recipe being edited, with its history and its file.
class Document {
public:
    /// A change that would leave work behind, and so waits for the user's word.
    struct Proposal {
        Recipe recipe;
        bool is_preset = false;
        std::function<void()> then{};
        /// `then` makes the change itself.
        bool only_then = false;
    };

    /// `file` is where the recipe came from, if anywhere. Where the two differ, as after options on
    /// the command line, that is an unsaved change.
    explicit Document(Recipe recipe, const std::filesystem::path& file = {});
    explicit Document(const Backup& backup);

    /// Controls change this directly. It need not be valid in between.
    [[nodiscard]] Recipe& recipe() { return recipe_; }
    [[nodiscard]] const Recipe& recipe() const { return recipe_; }
    /// What a control is reset to: the file or preset that the work began from.
    [[nodiscard]] const Recipe& baseline() const { return settled_.source->baseline; }

    /// Makes all changes since the last call one step of undo. Call it whenever no drag is going
    /// on.
    void end_step();
    [[nodiscard]] bool can_undo() const { return !past_.empty() || recipe_ != settled_.recipe; }
    [[nodiscard]] bool can_redo() const { return !future_.empty() && recipe_ == settled_.recipe; }
    void undo();
    void redo();

    /// Starts an untitled world from a preset, and then calls `then`. If more than a new seed is
    /// unsaved, it only proposes that.
    void take_preset(const Recipe& preset, std::function<void()> then = {});
    /// Changes the whole recipe, and then calls `then`. If anything would be `lost_between` the
    /// two, it only proposes that.
    void replace(const Recipe& recipe, std::function<void()> then = {});
    [[nodiscard]] std::optional<Proposal> take_proposal() { return std::exchange(proposal_, {}); }
    /// As a step that can be undone.
    void accept(const Proposal& proposal);

    /// Goes down to a close-up or up to a parent, as a step that can be undone, and then calls
    /// `then`. Each has a file of its own, so that saving one never replaces another. It only
    /// proposes to leave a close-up with unsaved changes.
    void go_along_trail(const Recipe& recipe, const Recipe& end, const std::function<void()>& then);
    /// The close-up that the trail leads down to.
    [[nodiscard]] const std::optional<Recipe>& trail_end() const {
        return settled_.source->trail_end;
    }

    /// The comments of the file that it came from go with it.
    void save_as(const std::filesystem::path& file);

    /// Reads its file, and gives the recipe there if another program has changed that since it was
    /// last opened, followed or saved. Refuses a file that is no longer a recipe.
    std::optional<Recipe> outside_edit();
    /// Takes that recipe, as a step that can be undone.
    void follow(const Recipe& edit);

    /// Empty until the recipe has a TOML file of its own.
    [[nodiscard]] const std::filesystem::path& file() const { return settled_.source->file; }
    /// Changes whenever another file or preset is opened.
    [[nodiscard]] std::uint64_t identity() const { return settled_.source->identity; }
    [[nodiscard]] bool edited() const { return recipe_ != settled_.source->saved; }
    /// Edited, or its file no longer holds it.
    [[nodiscard]] bool unsaved() const { return edited() || settled_.source->overtaken; }
    /// What the step that has not ended yet has taken away, as `lost_between` says it.
    [[nodiscard]] std::string just_lost() const { return lost_between(settled_.recipe, recipe_); }
    [[nodiscard]] Backup backup() const;
    [[nodiscard]] std::string title() const;

private:
    /// What the work began from. Undoing a preset brings back the source before it.
    struct Source {
        Recipe baseline;
        /// What closing would not lose.
        std::optional<Recipe> saved = baseline;
        std::filesystem::path file{};
        std::uint64_t identity = next_revision();
        Comments comments{};
        /// Of the file's text, when it last held `saved`.
        std::size_t digest = 0;
        /// The file is gone, or holds something else.
        bool overtaken = false;
        std::optional<Recipe> trail_end{};
    };

    struct Step {
        Recipe recipe;
        std::shared_ptr<Source> source;
    };

    void settle(std::shared_ptr<Source> source);
    void step(std::vector<Step>& from, std::vector<Step>& to);

    Recipe recipe_;
    Step settled_;
    std::vector<Step> past_;
    std::vector<Step> future_;
    std::optional<Proposal> proposal_;
};

} // namespace strata
