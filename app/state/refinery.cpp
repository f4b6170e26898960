#include "state/refinery.hpp"

#include <thread>

#include "base/parallel.hpp"

namespace strata {

std::shared_ptr<const Plan> Refinery::plan(const Recipe& recipe, bool refine, const Job& job) {
    if (recipe_ != recipe) {
        stop();
        recipe_.reset();
        const std::optional<Recipe> draft = exact_.draft(recipe);
        plan_ = draft ? rough_.plan(*draft, job) : exact_.plan(recipe, job);
        is_draft_ = draft.has_value();
        recipe_ = recipe;
    }
    if (refinement_ && refinement_->ready()) {
        const auto outcome = refinement_->outcome();
        stop();
        plan_ = outcome.get();
        is_draft_ = false;
    }
    if (!refine) {
        stop();
    } else if (is_draft_ && !refining()) {
        start();
    }
    return plan_;
}

void Refinery::start() {
    cancel_ = false;
    on_progress_(0);
    const auto bake = [this, recipe = *recipe_] {
        const Job job{0, &cancel_, on_progress_};
        // In a drag the next recipe comes before this wait is over, and the drafts keep the cores.
        for (int waited = 0; waited < 50; ++waited) {
            std::this_thread::sleep_for(std::chrono::milliseconds(3));
            check_cancel(job);
        }
        return exact_.plan(recipe, job);
    };
    refinement_.emplace(bake, [this] {
        if (!cancel_) {
            on_refined_();
        }
    });
}

void Refinery::stop() {
    cancel_ = true;
    refinement_.reset();
}

} // namespace strata
