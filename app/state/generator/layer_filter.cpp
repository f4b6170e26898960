#include "state/generator/layer_filter.hpp"

#include <cmath>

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

/// A plain layer's mean is 0, but not that of one which is folded into ridges or billows.
float mean_magnitude(const Layer& layer) {
    constexpr int places = 256;
    float sum = 0;
    for (int i = 0; i < places; ++i) {
        sum += std::abs(layer_at(layer, i * 1.7548 * layer.x.cell, i * 0.5698 * layer.y.cell));
    }
    return sum / places;
}

void mute_layers(Blend& blend, LayerFilter filter) {
    std::vector<Layer> kept;
    int m = 0;
    for (const Layer& layer : blend.layers) {
        if (!filter.mutes(++m)) {
            kept.push_back(layer);
        } else if (blend.fold != 0) {
            blend.bias += blend.fold * mean_magnitude(layer);
        }
    }
    if (kept.empty()) {
        kept.emplace_back(blend.layers.back()).weight = 0;
    }
    blend.layers = std::move(kept);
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
            mute_layers(noise->fbm.blend, filter);
        }
    }
    return plan;
}

} // namespace strata
