#include "state/document.hpp"

#include <utility>

#include "base/text.hpp"

namespace strata {

Document::Document(Recipe recipe, const std::filesystem::path& file)
    : recipe_(std::move(recipe)), settled_{recipe_, std::make_shared<Source>(Source{recipe_})} {
    // Saving must never write TOML over the picture that a recipe came from.
    if (lowercase(to_text(file.extension())) == ".toml") {
        settled_.source->file = std::filesystem::absolute(file);
    }
}

void Document::end_step() {
    if (recipe_ != settled_.recipe) {
        settle(settled_.source);
    }
}

void Document::settle(std::shared_ptr<Source> source) {
    past_.push_back(std::exchange(settled_, {recipe_, std::move(source)}));
    future_.clear();
}

void Document::undo() {
    step(past_, future_);
}

void Document::redo() {
    step(future_, past_);
}

void Document::step(std::vector<Step>& from, std::vector<Step>& to) {
    end_step();
    if (!from.empty()) {
        to.push_back(std::exchange(settled_, from.back()));
        from.pop_back();
        recipe_ = settled_.recipe;
    }
}

void Document::take_preset(const Recipe& preset) {
    end_step();
    auto source = std::make_shared<Source>(Source{preset});
    if (unsaved()) {
        source->saved.reset(); // That work is still in the history, so closing must go on asking.
    }
    recipe_ = preset;
    settle(std::move(source));
}

void Document::save_as(const std::filesystem::path& file) {
    save_recipe(recipe_, file);
    Source& own = *settled_.source;
    own.file = std::filesystem::absolute(file);
    own.saved = recipe_;
    for (const std::vector<Step>* steps : {&past_, &future_}) {
        for (const Step& other : *steps) {
            if (other.source->file == own.file) {
                other.source->saved = recipe_;
            }
        }
    }
}

std::string Document::title() const {
    return (file().empty() ? "Untitled" : to_text(file().filename())) + (unsaved() ? " •" : "");
}

} // namespace strata
