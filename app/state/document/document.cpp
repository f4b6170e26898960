#include "state/document/document.hpp"

#include <utility>

#include "base/atomic_file.hpp"
#include "base/text.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/validate.hpp"
#include "strata/error.hpp"

namespace strata {

Document::Document(Recipe recipe, const std::filesystem::path& file)
    : recipe_(std::move(recipe)), settled_{recipe_, std::make_shared<Source>(Source{recipe_})} {
    // Saving must never write TOML over the picture that a recipe came from.
    if (lowercase(to_text(file.extension())) == ".toml") {
        settled_.source->file = std::filesystem::absolute(file);
        try {
            if (const std::optional<Recipe> found = outside_edit()) {
                settled_.source->in_file = found;
            }
        } catch (const Error&) {
            // It has changed since it was read, and the next look at it says how.
        }
        settled_.source->overtaken = false;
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
    validate(recipe_);
    Source& own = *settled_.source;
    const std::string text = own.comments.put_into(format_recipe(recipe_));
    require_readable_size(text);
    write_file(file, text);
    own.file = std::filesystem::absolute(file);
    const auto note_saving = [&, digest = std::hash<std::string>()(text)](Source& source) {
        source.saved = source.in_file = recipe_;
        source.digest = digest;
        source.overtaken = false;
    };
    note_saving(own);
    for (const std::vector<Step>* steps : {&past_, &future_}) {
        for (const Step& other : *steps) {
            if (other.source->file == own.file) {
                note_saving(*other.source);
            }
        }
    }
}

std::optional<Recipe> Document::outside_edit() {
    Source& own = *settled_.source;
    std::error_code ignored;
    own.overtaken = !own.file.empty();
    if (!std::filesystem::exists(own.file, ignored)) {
        return std::nullopt;
    }
    const std::string text = read_recipe_text(own.file);
    if (const std::size_t digest = std::hash<std::string>()(text); digest != own.digest) {
        Recipe found = parse_recipe(text, quote_path(own.file.filename()));
        own.comments = Comments(text);
        if (found == recipe_) {
            own.saved = own.in_file = found;
        } else if (found != own.in_file) {
            return found;
        }
        own.digest = digest;
    }
    own.overtaken = false;
    return std::nullopt;
}

void Document::follow(const Recipe& edit) {
    end_step();
    recipe_ = edit;
    end_step();
    Source& own = *settled_.source;
    own.baseline = edit;
    own.saved = own.in_file = edit;
    own.digest = 0;
    own.overtaken = false;
}

std::string Document::title() const {
    return (file().empty() ? "Untitled" : to_text(file().filename())) + (unsaved() ? " •" : "");
}

} // namespace strata
