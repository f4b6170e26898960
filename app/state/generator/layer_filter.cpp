#include "state/generator/layer_filter.hpp"

#include "products/layer_sum.hpp"
#include "recipe/fields.hpp"

namespace strata {
namespace {

Recipe without_water(const Plan& plan) {
    Recipe recipe = without_bakes(draft_of(plan.recipe));
    for (const Field field : all_fields) {
        Banding& banding = recipe.banding[field];
        banding.thresholds = Thresholds::value;
        float start = 0;
        for (std::size_t band = 1; band < banding.bands.size(); ++band) {
            start = std::clamp(plan.classifier.starts[field][band], start, 1.0F);
            banding.bands[band].start =
                field == Field::height && plan.pin
                    ? std::min(through({plan.pin->to, plan.pin->from}, recipe, start), 1.0F)
                    : start;
        }
    }
    return recipe;
}

} // namespace

std::shared_ptr<const Plan> FilteredPlans::of(const std::shared_ptr<const Plan>& whole,
                                              LayerFilter filter, const Job& job) {
    if (filter.muted == 0) {
        return whole;
    }
    const auto dry = dry_.update(whole, [&](std::shared_ptr<const Plan>& made) {
        made = whole->terrain ? planner_.plan(without_water(*whole), job) : whole;
    });
    auto plan = std::make_shared<Plan>(**dry);
    for (Step& step : plan->chains[filter.field]) {
        if (auto* noise = std::get_if<FromNoise>(&step)) {
            noise->fbm = without_layers(noise->fbm, filter.muted);
        }
    }
    return plan;
}

} // namespace strata
