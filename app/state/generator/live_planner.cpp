#include "state/generator/live_planner.hpp"

#include <thread>
#include <utility>

#include "base/parallel.hpp"
#include "recipe/in_effect.hpp"
#include "recipe/legend.hpp"
#include "world/redrawn_part.hpp"

namespace strata {
namespace {

/// A planet's draft, less what would hold up a drag. Rivers stay if it is they that are changing.
Recipe sketch_of(const Recipe& recipe, const Recipe& before) {
    Recipe rough = draft_of(recipe);
    if (recipe.rivers == before.rivers) {
        rough.rivers.density = 0;
    }
    if (recipe.climate.resolution == before.climate.resolution) {
        rough.climate.resolution = std::min(rough.climate.resolution, 128);
    }
    return rough;
}

} // namespace

std::shared_ptr<const Plan> LivePlanner::plan(const Recipe& recipe, bool refine, const Job& job,
                                              bool dragging) {
    if (refinement_ && refinement_->ready()) {
        const auto outcome = refinement_->outcome();
        stop();
        outcome.get();
    }
    // The last of a stroke may come together with its release.
    const bool held = std::exchange(held_, !refine) || !refine;
    if (recipe_ != recipe || (is_draft_ && all_done(bakes_)) || (is_sketch_ && !dragging)) {
        const bool stroke =
            held && recipe_ && recipe_ != recipe && alike_but_for_strokes(*recipe_, recipe);
        const std::optional<Recipe> before = std::exchange(recipe_, std::nullopt);
        if (Bakes bakes = planner_.bakes_of(recipe, job); bakes != bakes_) {
            stop();
            bakes_ = std::move(bakes);
        }
        const bool baked = all_done(bakes_);
        is_sketch_ = dragging && before && !stroke && !baked && has_plates(recipe);
        if (stroke) {
            plan_ = planner_.redrawn(*plan_, recipe, job);
            is_draft_ = true;
        } else if (is_sketch_) {
            plan_ = sketch(recipe, *before, job);
            is_draft_ = true;
        } else {
            const Recipe shown = baked ? recipe : draft_of(recipe);
            plan_ = planner_.plan(shown, job);
            is_draft_ = shown != recipe;
        }
        recipe_ = recipe;
    }
    if (!refine || !is_draft_) {
        stop();
    } else if (!refining()) {
        start();
    }
    return plan_;
}

std::shared_ptr<const Plan> LivePlanner::sketch(const Recipe& recipe, const Recipe& before,
                                                const Job& job) {
    Recipe rough = sketch_of(recipe, before);
    // It keeps the last plan's light, since measuring the land would take a quarter of its time.
    rough.shape.relief_by = ReliefBy::noise;
    auto plan = std::make_shared<Plan>(*planner_.plan(rough, job));
    plan->recipe.shape.relief_by = before.shape.relief_by;
    plan->steepness = plan_->steepness;
    // A shorter legend would move the panes beside it.
    plan->legend = legend_of(recipe);
    return plan;
}

void LivePlanner::start() {
    cancel_ = false;
    on_progress_(0);
    const auto bake = [this, bakes = bakes_] {
        const Job job{0, &cancel_, on_progress_};
        // In a drag the next recipe comes before this wait is over, and the drafts keep the cores.
        for (int waited = 0; waited < 50; ++waited) {
            std::this_thread::sleep_for(std::chrono::milliseconds(3));
            check_cancel(job);
        }
        run_all(bakes, job);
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
