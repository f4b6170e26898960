#include "state/generator/live_planner.hpp"

#include <thread>

#include "base/parallel.hpp"
#include "base/stopwatch.hpp"

namespace strata {

std::shared_ptr<const Plan> LivePlanner::plan(const Recipe& recipe, Gesture gesture, bool refine,
                                              const Job& job, const std::vector<Region>& sight) {
    if (refinement_ && refinement_->ready()) {
        const auto outcome = refinement_->outcome();
        stop();
        outcome.get();
    }
    if (const Bakes& bakes = drafter_.bakes_of(recipe, job); bakes != bakes_) {
        stop();
        bakes_ = bakes;
    }
    const Bakes province = roaming_.next();
    auto plan = roaming_.look(drafter_.plan(recipe, gesture, job), sight, job);
    const bool wanted = refine && plan->draft != Draft::none;
    if (!wanted || roaming_.next() != province) {
        stop();
    }
    if (wanted && !refining()) {
        start();
    }
    return plan;
}

void LivePlanner::start() {
    cancel_ = false;
    on_progress_(0);
    const auto bake = [this, bakes = bakes_, province = roaming_.next()] {
        const Job job{0, &cancel_, on_progress_};
        // In a drag the next recipe comes before this wait is over, and the drafts keep the cores.
        for (const Stopwatch waited; province.empty() && waited.seconds() < pause_seconds_;) {
            std::this_thread::sleep_for(std::chrono::milliseconds(3));
            check_cancel(job);
        }
        run_all(bakes, job);
        run_all(province, job);
    };
    refinement_.emplace(bake, [this] {
        if (!cancel_) {
            on_refined_();
        }
    });
}

void LivePlanner::stop() {
    cancel_ = true;
    refinement_.reset();
}

} // namespace strata
