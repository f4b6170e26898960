#include "state/document/document.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/atomic_file.hpp"
#include "base/text.hpp"
#include "recipe/close_up.hpp"
#include "recipe/features.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/strokes.hpp"
#include "recipe/validate.hpp"
#include "strata/error.hpp"

namespace strata {
namespace {

/// Those after the last one that both lists share.
std::size_t strokes_lost(const Shared<Strokes>* before, const Shared<Strokes>* after) {
    std::size_t lost = 0;
    while (*before && *before != *after) {
        if (*after && (*after)->count >= (*before)->count) {
            after = &(*after)->earlier;
        } else {
            before = &(*before)->earlier;
            ++lost;
        }
    }
    return lost;
}

std::size_t features_lost(const Recipe& before, const Recipe& after) {
    const std::span kept = features_of(after);
    return before.features == after.features
               ? 0
               : std::ranges::count_if(features_of(before), [&](const Shared<Feature>& feature) {
                     return std::ranges::find(kept, feature) == kept.end();
                 });
}

} // namespace

std::string lost_between(const Recipe& before, const Recipe& after) {
    std::vector<std::string> lost;
    const auto count = [&](std::size_t number, std::string_view thing) {
        if (number > 0) {
            lost.push_back(fmt::format("{} {}{}", number, thing, number == 1 ? "" : "s"));
        }
    };
    count(strokes_lost(&before.drawing.strokes, &after.drawing.strokes), "stroke");
    count(std::ranges::count_if(
              before.labels,
              [&](const Label& label) { return std::ranges::count(after.labels, label) == 0; }),
          "label");
    count(features_lost(before, after), "feature");
    if (before.drawing.sketch && !after.drawing.sketch) {
        lost.emplace_back("the sketch");
    }
    if (before.imported.picture && !after.imported.picture) {
        lost.emplace_back("the imported heightmap");
    }
    if (is_close_up(before) && !is_close_up(after)) {
        lost.emplace_back("the close-up");
    }
    std::string text;
    for (std::size_t i = 0; i < lost.size(); ++i) {
        text += (i == 0 ? "" : i + 1 < lost.size() ? ", " : " and ") + lost[i];
    }
    return text;
}

Document::Document(Recipe recipe, const std::filesystem::path& file)
    : recipe_(std::move(recipe)), settled_{recipe_, std::make_shared<Source>(Source{recipe_})} {
    // Saving must never write TOML over the picture that a recipe came from.
    if (lowercase(to_text(file.extension())) == ".toml") {
        settled_.source->file = std::filesystem::absolute(file);
        try {
            if (const std::optional<Recipe> found = outside_edit()) {
                settled_.source->saved = settled_.recipe = *found;
            }
        } catch (const Error&) {
            // It has changed since it was read, and the next look at it says how.
        }
        settled_.source->overtaken = false;
    }
}

Document::Document(const Backup& backup) : Document(backup.recipe) {
    Source& own = *settled_.source;
    own.saved.reset();
    own.file = backup.file;
    own.digest = backup.digest;
    own.comments = backup.comments;
}

Backup Document::backup() const {
    const Source& own = *settled_.source;
    return {recipe_, own.file, own.digest, own.comments};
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

void Document::take_preset(const Recipe& preset, std::function<void()> then) {
    // The trail of seeds keeps that much.
    std::optional<Recipe> reseeded = settled_.source->saved;
    if (reseeded) {
        reseeded->world.seed = recipe_.world.seed;
    }
    if (recipe_ == reseeded && !settled_.source->overtaken) {
        accept({preset, true, std::move(then)});
    } else {
        proposal_ = Proposal{preset, true, std::move(then)};
    }
}

void Document::replace(const Recipe& recipe, std::function<void()> then) {
    if (lost_between(recipe_, recipe).empty()) {
        accept({recipe, false, std::move(then)});
    } else {
        proposal_ = Proposal{recipe, false, std::move(then)};
    }
}

void Document::accept(const Proposal& proposal) {
    end_step();
    if (proposal.only_then) {
        proposal.then();
        return;
    }
    recipe_ = proposal.recipe;
    if (proposal.is_preset) {
        settle(std::make_shared<Source>(Source{recipe_}));
    }
    end_step();
    if (proposal.then) {
        proposal.then();
    }
}

void Document::go_along_trail(const Recipe& recipe, const Recipe& end,
                              const std::function<void()>& then) {
    const auto go = [=, this] {
        end_step();
        const auto seen = std::find_if(past_.rbegin(), past_.rend(),
                                       [&](const Step& step) { return step.recipe == recipe; });
        // A close-up holds its parent, and so any unsaved work on that.
        const auto source = seen != past_.rend()
                                ? seen->source
                                : std::make_shared<Source>(Source{
                                      recipe, unsaved() ? std::nullopt : std::optional(recipe)});
        source->trail_end = end;
        recipe_ = recipe;
        settle(source);
        then();
    };
    if (trail_of(recipe).size() < trail_of(recipe_).size() && unsaved() && recipe_ != baseline()) {
        proposal_ = Proposal{recipe, true, go, true};
    } else {
        go();
    }
}

void Document::save_as(const std::filesystem::path& file) {
    validate(recipe_);
    Source& own = *settled_.source;
    const std::string text = own.comments.put_into(format_recipe(recipe_));
    require_readable_size(text);
    write_file(file, text);
    own.file = std::filesystem::absolute(file);
    const auto note_saving = [&, digest = std::hash<std::string>()(text)](Source& source) {
        source.saved = recipe_;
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
            own.saved = found;
        } else if (found != own.saved) {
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
    own.saved = edit;
    own.digest = 0;
    own.overtaken = false;
}

std::string Document::title() const {
    return (file().empty() ? "Untitled" : to_text(file().filename())) + (unsaved() ? " •" : "");
}

} // namespace strata
