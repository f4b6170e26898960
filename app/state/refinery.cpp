#include "state/refinery.hpp"

#include <thread>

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
    if (refining() && finished_) {
        plan_ = refinement_.get();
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
    finished_ = false;
    on_progress_(0);
    refinement_ = std::async(std::launch::async, [this, recipe = *recipe_] {
        // In a drag the next recipe comes before this wait is over, and the drafts keep the cores.
        for (int waited = 0; waited < 50 && !cancel_; ++waited) {
            std::this_thread::sleep_for(std::chrono::milliseconds(3));
        }
        if (cancel_) {
            return std::shared_ptr<const Plan>();
        }
        std::packaged_task<std::shared_ptr<const Plan>()> bake([&] {
            return exact_.plan(recipe, {0, &cancel_, on_progress_});
        });
        bake();
        finished_ = true;
        on_refined_();
        return bake.get_future().get();
    });
}

void Refinery::stop() {
    if (refining()) {
        cancel_ = true;
        refinement_.wait();
        refinement_ = {};
    }
}

} // namespace strata
