#include "world/planner.hpp"

#include "recipe/fields.hpp"
#include "recipe/validate.hpp"
#include "world/shape.hpp"
#include "world/shares.hpp"

namespace strata {
namespace {

/// Shares are exact up to 2048² pixels. This is part of the format: another number, another world.
Region share_survey(const Plan& plan) {
    return survey_region(plan.frame.size, std::int64_t{1} << 22);
}

} // namespace

std::shared_ptr<const Plan> Planner::plan(const Recipe& recipe, const Job& job) {
    validate(recipe);
    auto plan = std::make_shared<Plan>();
    plan->recipe = recipe;
    plan->frame = {recipe.world.size, recipe.world.wrap};
    for (const Field field : all_fields) {
        plan->noise[field] = make_fbm(recipe.world, recipe.noise[field], field_names[field]);
    }
    plan->ridge_noise = make_ridge_noise(recipe);

    PerField<std::vector<float>> starts;
    for (const Field field : all_fields) {
        starts[field] = band_starts(*plan, field, job);
    }
    plan->sea_level =
        starts.height[std::min<std::size_t>(recipe.sea_bands, starts.height.size() - 1)];
    plan->classifier = Classifier(recipe, std::move(starts));
    for (const Biome& biome : recipe.biomes) {
        plan->legend.push_back({biome.name, biome.color});
    }
    return plan;
}

std::vector<float> Planner::band_starts(const Plan& plan, Field field, const Job& job) {
    const Banding& banding = plan.recipe.banding[field];
    std::vector<double> starts;
    for (const Band& band : banding.bands) {
        starts.push_back(band.start);
    }
    if (banding.thresholds == Thresholds::value) {
        return {starts.begin(), starts.end()};
    }
    const auto values = survey_.field(plan, field, share_survey(plan), job);
    const auto measure = [&](std::vector<float>& thresholds) {
        thresholds = thresholds_for(values->samples(), starts);
    };
    return *thresholds_[field].update({values.revision, starts}, measure);
}

Banding Planner::converted(const Plan& plan, Field field, Thresholds mode, const Job& job) {
    Banding banding = plan.recipe.banding[field];
    banding.thresholds = mode;
    for (std::size_t i = 0; i < banding.bands.size(); ++i) {
        const float start = plan.classifier.starts[field][i];
        banding.bands[i].start =
            mode == Thresholds::value
                ? std::min(start, 1.0F)
                : share_below(survey_.field(plan, field, share_survey(plan), job)->samples(),
                              start);
    }
    return banding;
}

} // namespace strata
