#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "strata/recipe.hpp"
#include "world/stage.hpp"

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
    [[nodiscard]] const Recipe& baseline() const { return baseline_; }

    /// Makes all changes since the last call one step of undo. Call it whenever no drag is going
    /// on.
    void end_step();
    [[nodiscard]] bool can_undo() const { return !past_.empty() || recipe_ != settled_; }
    [[nodiscard]] bool can_redo() const { return !future_.empty() && recipe_ == settled_; }
    void undo();
    void redo();

    /// Starts an untitled world from a preset, as a step that can be undone.
    void take_preset(const Recipe& preset);
    void save_as(const std::filesystem::path& file);

    /// Empty until the recipe has a TOML file of its own.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// Changes whenever another file or preset is opened.
    [[nodiscard]] std::uint64_t identity() const { return identity_; }
    [[nodiscard]] bool unsaved() const { return recipe_ != saved_; }
    void mark_unsaved() { saved_.reset(); }
    [[nodiscard]] std::string title() const;

private:
    void step(std::vector<Recipe>& from, std::vector<Recipe>& to);

    Recipe recipe_;
    Recipe settled_;
    Recipe baseline_;
    std::optional<Recipe> saved_;
    std::vector<Recipe> past_;
    std::vector<Recipe> future_;
    std::filesystem::path file_;
    std::uint64_t identity_ = next_revision();
};

} // namespace strata
