#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/stage.hpp"
#include "recipe/file/comments.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// The recipe being edited, with its history and its file.
class Document {
public:
    /// `file` is where the recipe came from, if anywhere.
    explicit Document(Recipe recipe, const std::filesystem::path& file = {});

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

    /// Starts an untitled world from a preset, as a step that can be undone.
    void take_preset(const Recipe& preset);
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
    void mark_unsaved() { settled_.source->saved.reset(); }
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
        /// Of the file's text, when it last held `in_file`.
        std::size_t digest = 0;
        /// Options on the command line can make it differ from `saved`.
        std::optional<Recipe> in_file{};
        /// The file is gone, or holds something else.
        bool overtaken = false;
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
};

} // namespace strata
