#include "world/planner.hpp"

#include "recipe/biome_table.hpp"
#include "recipe/close_up.hpp"
#include "recipe/fields.hpp"
#include "recipe/strokes.hpp"
#include "recipe/validate.hpp"
#include "space/area.hpp"
#include "water/waterways.hpp"
#include "world/drawn_steps.hpp"
#include "world/endless/provinces.hpp"
#include "world/feature_cache.hpp"
#include "world/retouching.hpp"
#include "world/shares.hpp"
#include "world/steepness.hpp"

namespace strata {
namespace {

/// Shares are exact up to 2048² pixels. This is part of the format: another number, another world.
Region share_survey(const Recipe& recipe) {
    return survey_region(recipe.world.size, std::int64_t{1} << 22);
}

/// Those of a survey's values that count towards a share.
KeptSamples<const float> counted(const Grid<float>& values, const Recipe& recipe) {
    return area_samples(values, Frame(recipe.world), share_survey(recipe));
}

/// Without the strokes that come after a freeze.
Recipe as_baked(Recipe recipe) {
    recipe.drawing = frozen_part(recipe.drawing);
    return recipe;
}

} // namespace

std::shared_ptr<Plan> Planner::make(const Recipe& recipe, const Job& job) {
    std::shared_ptr<const Plan> frozen;
    const bool is_frozen = recipe.drawing.frozen >= 0;
    if (is_frozen) {
        validate(recipe);
    }
    auto plan = make_unbuilt(is_frozen ? as_baked(recipe) : recipe, job);
    if (is_frozen) {
        frozen.reset(new Plan(*plan));
        plan->recipe = recipe;
        if (plan->baked_strokes != recipe.drawing.strokes) {
            redraw(*plan, bakery_);
            run_all(bakery_.take_orders(), job);
        }
    }
    const Plan& ground = frozen ? *frozen : *plan;
    FeatureCache::lay_features(*plan, ground, features_, job);
    if (plan->has_drawn_water) {
        // Provinces measure from their own seas.
        const float sea_level = plan->provinces ? 0 : plan->sea_level;
        plan->ground.water_distance =
            offer_ground_bakes(ground, recipe, sea_level, bakery_, plan->earthworks).water_distance;
    }
    return plan;
}

std::shared_ptr<Plan> Planner::make_unbuilt(const Recipe& recipe, const Job& job) {
    std::shared_ptr<Plan> plan(new Plan(model_of(recipe, job), recipe));
    const auto transects = bakery_.offer(WalkTransects{plan->chains.height, recipe.world.size});
    baked_ = bakery_.take_orders();
    run_all(baked_, job);
    baked_.push_back(transects.bake);
    PerField<std::vector<float>> starts;
    for (const Field field : all_fields) {
        starts[field] = band_starts(measured(*plan, job), field, job);
    }
    plan->sea_level = starts.height[shore_band(recipe)];
    plan->ground = offer_ground_bakes(*plan, recipe, plan->sea_level, bakery_);
    if (recipe.shape.relief_by == ReliefBy::land) {
        // A stroke must not change the light on the rest of the map.
        const Plan& bare = measured(*plan, job);
        plan->steepness =
            &bare == plan.get() ? steepness_of(transects.get(job), *plan) : bare.steepness;
    }
    plan->legend = legend_of(recipe);
    plan->classifier = Classifier(recipe, plan->legend, std::move(starts));
    return plan;
}

const Plan& Planner::measured(const Plan& plan, const Job& job) {
    // A chunk far away must not wait for the home map's slow bakes.
    const bool by_draft = plan.provinces && plan.provinces->source().draft;
    const Recipe baked = as_baked(plan.recipe);
    if (is_blank(baked.drawing) && plan.baked_strokes == plan.recipe.drawing.strokes &&
        !plan.earthworks && !by_draft) {
        return plan;
    }
    Recipe bare = is_blank(baked.drawing) ? baked : undrawn_of(baked);
    bare.features = {};
    if (by_draft) {
        bare = draft_of(bare);
    }
    return **undrawn_.update(bare, [&](std::shared_ptr<const Plan>& out) {
        Bakes kept = baked_;
        out = make_unbuilt(bare, job);
        baked_ = std::move(kept);
    });
}

Bakes Planner::bakes_of(const Recipe& recipe, const Job& job) {
    const Recipe baked = as_baked(recipe);
    model_of(baked, job);
    Bakes bakes = bakery_.take_orders();
    if (!is_blank(baked.drawing) && measures_its_bakes(baked)) {
        model_of(undrawn_of(baked), job);
        for (const auto& bake : bakery_.take_orders()) {
            if (std::ranges::count(bakes, bake) == 0) {
                bakes.push_back(bake);
            }
        }
    }
    return bakes;
}

Model Planner::model_of(const Recipe& recipe, const Job& job) {
    validate(recipe);
    bakery_.take_orders(); // A cancelled call may have left some.
    const auto sea_level_of = [&](const Recipe& level, const Chain& height) {
        const Banding& banding = level.banding.height;
        const double start = banding.bands[shore_band(level)].start;
        if (banding.thresholds == Thresholds::value) {
            return static_cast<float>(start);
        }
        const auto values = survey_.height_of(height, share_survey(level), job);
        const auto measure = [&](std::vector<float>& thresholds) {
            thresholds = thresholds_for(counted(*values, level), {start});
        };
        return coasts_[height.size()].update({values.revision, {start}}, measure)->front();
    };
    // A close-up's bakes follow those of its parents.
    Model model;
    for (const Recipe* level : trail_of(recipe)) {
        model = chains_of(*level, bakery_,
                          [&](const Chain& height) { return sea_level_of(*level, height); });
    }
    return model;
}

std::vector<float> Planner::band_starts(const Plan& plan, Field field, const Job& job) {
    const Banding& banding = plan.recipe.banding[field];
    std::vector<double> starts;
    for (const Band& band : banding.bands) {
        starts.push_back(band.start);
    }
    std::vector<float> thresholds(starts.begin(), starts.end());
    if (banding.thresholds == Thresholds::share) {
        const auto values = survey_.field(plan, field, share_survey(plan.recipe), job);
        const auto measure = [&](std::vector<float>& out) {
            out = thresholds_for(counted(*values, plan.recipe), starts);
        };
        thresholds = *thresholds_[field].update({values.revision, starts}, measure);
    } else if (field == Field::height && plan.pin) {
        for (float& threshold : thresholds) {
            threshold = through(*plan.pin, plan.recipe, threshold);
        }
    }
    if (field == Field::height && plan.early_sea_level) {
        std::ranges::replace(thresholds, float{thresholds[shore_band(plan.recipe)]},
                             *plan.early_sea_level);
    }
    return thresholds;
}

Banding Planner::converted(const Recipe& recipe, const Plan& shown, Field field, Thresholds mode,
                           const Job& job) {
    const auto exact =
        shown.draft == Draft::none && shown.recipe == recipe ? nullptr : make(recipe, job);
    const Plan& plan = measured(exact ? *exact : shown, job);
    Banding banding = plan.recipe.banding[field];
    banding.thresholds = mode;
    for (std::size_t i = 0; i < banding.bands.size(); ++i) {
        float start = plan.classifier.starts[field][i];
        if (mode == Thresholds::value && field == Field::height && plan.pin) {
            start = through({plan.pin->to, plan.pin->from}, plan.recipe, start);
        }
        banding.bands[i].start =
            mode == Thresholds::value
                ? std::min(start, 1.0F)
                : share_below(counted(*survey_.field(plan, field, share_survey(plan.recipe), job),
                                      plan.recipe),
                              start);
    }
    return banding;
}

} // namespace strata
