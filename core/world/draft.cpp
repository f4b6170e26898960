#include "world/draft.hpp"

#include "noise/muted_layers.hpp"
#include "recipe/close_up.hpp"
#include "recipe/fields.hpp"
#include "recipe/in_effect.hpp"
#include "world/endless/provinces.hpp"
#include "world/redrawn_part.hpp"
#include "world/retouching.hpp"

namespace strata {
namespace {

/// For a plan whose chains have changed.
void renew_ground_bakes(Plan& plan) {
    Bakery bakery;
    plan.ground = offer_ground_bakes(plan, plan.recipe, plan.sea_level, bakery);
}

/// The draft of a close-up keeps each parent that is baked already.
Recipe quick_draft(const Recipe& recipe, Planner& planner, const Job& job) {
    Recipe draft = draft_of(recipe);
    if (const Shared<Recipe>& parent = recipe.close_up.parent) {
        draft.close_up.parent = all_done(planner.bakes_of(*parent.content, job))
                                    ? parent
                                    : share_recipe(quick_draft(*parent.content, planner, job));
    }
    return draft;
}

} // namespace

std::shared_ptr<const Plan> Drafter::plan(const Recipe& recipe, Gesture gesture, const Job& job) {
    // The last of a stroke may come together with its release.
    const bool drawing =
        std::exchange(gesture_, gesture) == Gesture::stroke || gesture == Gesture::stroke;
    const bool dragging = gesture == Gesture::drag;
    const bool baked = all_done(bakes_of(recipe, job));
    const bool same = shown_ && recipe == recipe_;
    if (same &&
        (shown_->draft == Draft::none || (!baked && (dragging || shown_->draft != Draft::rough)))) {
        return shown_;
    }
    if (shown_ && !same && drawing && alike_but_for_strokes(recipe_, recipe)) {
        shown_ = redrawn(recipe.drawing.strokes, job);
    } else if (shown_ && !baked && dragging && has_plates(recipe)) {
        shown_ = rough(recipe, job);
    } else {
        const auto plan = planner_.make(baked ? recipe : quick_draft(recipe, planner_, job), job);
        plan->draft = plan->recipe == recipe ? Draft::none : Draft::coarse;
        shown_ = plan;
    }
    recipe_ = recipe;
    return shown_;
}

const Bakes& Drafter::bakes_of(const Recipe& recipe, const Job& job) {
    return *bakes_.update(recipe, [&](Bakes& bakes) { bakes = planner_.bakes_of(recipe, job); });
}

std::shared_ptr<Plan> Drafter::rough(const Recipe& recipe, const Job& job) {
    // What is being dragged must show.
    Recipe quick = draft_of(recipe);
    if (recipe.rivers == recipe_.rivers) {
        quick.rivers.density = 0;
    }
    if (recipe.climate.resolution == recipe_.climate.resolution) {
        quick.climate.resolution = std::min(quick.climate.resolution, 128);
    }
    // It keeps the last plan's light, since measuring the land would take a quarter of its time.
    quick.shape.relief_by = ReliefBy::noise;
    auto plan = planner_.make(quick, job);
    plan->recipe.shape.relief_by = shown_->recipe.shape.relief_by;
    plan->steepness = shown_->steepness;
    // A shorter legend would move the panes beside it.
    plan->legend = legend_of(recipe);
    plan->draft = Draft::rough;
    return plan;
}

std::shared_ptr<Plan> Drafter::redrawn(const Shared<Strokes>& strokes, const Job& job) {
    std::shared_ptr<Plan> plan(new Plan(*shown_));
    plan->draft = Draft::redrawn;
    plan->recipe.drawing.strokes = strokes;
    Bakery& bakery = planner_.bakery_;
    bakery.take_orders();
    redraw(*plan, bakery);
    run_all(bakery.take_orders(), job);
    return plan;
}

std::shared_ptr<const Plan> Drafter::filtered(const std::shared_ptr<const Plan>& whole,
                                              LayerFilter filter) {
    if (filter.muted == 0) {
        return whole;
    }
    const std::shared_ptr<Plan> plan = bare(*whole);
    for (Step& step : plan->chains[filter.field]) {
        if (auto* noise = std::get_if<FromNoise>(&step)) {
            noise->fbm = without_layers(noise->fbm, filter.muted);
        }
    }
    renew_ground_bakes(*plan);
    return plan;
}

std::shared_ptr<Plan> Drafter::bare(const Plan& whole) {
    std::shared_ptr<Plan> plan(new Plan(whole));
    plan->draft = Draft::filtered;
    plan->recipe = without_bakes(plan->recipe);
    plan->terrain = nullptr;
    plan->provinces = nullptr;
    plan->waterways = nullptr;
    // Of all that lies between the drawing and any sculpting, only the terraces stay.
    Chain& height = plan->chains.height;
    const std::ptrdiff_t drawn = plan->drawn.height.second;
    height.erase(height.begin() + drawn, height.begin() + plan->eroded);
    plan->eroded = drawn;
    if (const Terraces terraces{plan->recipe.shape.terraces}; terraces.count > 0) {
        height.insert(height.begin() + plan->eroded++, terraces);
    }
    Chain& moisture = plan->chains.moisture;
    moisture.erase(moisture.begin() + plan->drawn.moisture.second, moisture.end());
    renew_ground_bakes(*plan);
    return plan;
}

std::shared_ptr<Plan> Drafter::so_far(const Plan& whole) {
    std::shared_ptr<Plan> plan(new Plan(whole));
    plan->provinces = std::make_shared<Provinces>(whole.provinces->so_far());
    for (const Field field : all_fields) {
        for (Step& step : plan->chains[field]) {
            if (auto* water = std::get_if<InProvinces>(&step)) {
                water->provinces = plan->provinces;
            }
        }
    }
    renew_ground_bakes(*plan);
    if (whole.has_drawn_water) {
        plan->ground.water_distance = whole.ground.water_distance;
    }
    return plan;
}

} // namespace strata
