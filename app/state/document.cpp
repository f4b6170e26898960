#include "state/document.hpp"

#include <utility>

#include "base/text.hpp"

namespace strata {

Document::Document(Recipe recipe, const std::filesystem::path& file)
    : recipe_(std::move(recipe)), settled_(recipe_), baseline_(recipe_), saved_(recipe_) {
    // Saving must never write TOML over the picture that a recipe came from.
    if (lowercase(to_text(file.extension())) == ".toml") {
        file_ = std::filesystem::absolute(file);
    }
}

void Document::end_step() {
    if (recipe_ != settled_) {
        past_.push_back(std::exchange(settled_, recipe_));
        future_.clear();
    }
}

void Document::undo() {
    step(past_, future_);
}

void Document::redo() {
    step(future_, past_);
}

void Document::step(std::vector<Recipe>& from, std::vector<Recipe>& to) {
    end_step();
    if (!from.empty()) {
        to.push_back(recipe_);
        recipe_ = settled_ = from.back();
        from.pop_back();
    }
}

void Document::take_preset(const Recipe& preset) {
    end_step();
    // Unsaved work is still in the history, so closing must go on asking.
    saved_ = unsaved() ? std::nullopt : std::optional(preset);
    file_.clear();
    identity_ = next_revision();
    recipe_ = baseline_ = preset;
}

void Document::save_as(const std::filesystem::path& file) {
    save_recipe(recipe_, file);
    file_ = std::filesystem::absolute(file);
    saved_ = recipe_;
}

std::string Document::title() const {
    return (file_.empty() ? "Untitled" : to_text(file_.filename())) + (unsaved() ? " •" : "");
}

} // namespace strata
