#include "world/explain.hpp"

#include "recipe/fields.hpp"
#include "recipe/slopes.hpp"
#include "world/patch.hpp"

namespace strata {

Explanation explain(const Plan& plan, std::int64_t x, std::int64_t y) {
    const Region pixel{x, y};
    const Job job{.threads = 1};
    Explanation explanation;
    Patch patch([&](Field field, std::string_view step, const Grid<float>& grid) {
        explanation.fields[field].steps.push_back({std::string(step), grid(0, 0)});
    });
    const auto value_of = [&](Channel channel) {
        return (*patch.channel(plan, channel, pixel, job))(0, 0);
    };
    int cell = 0;
    for (const Field field : all_fields) {
        FieldExplanation& part = explanation.fields[field];
        int m = 0;
        for (const double weight :
             layer_weights(plan.recipe.noise[field], plan.recipe.world.depth)) {
            const float value = (*patch.layer(plan, field, ++m, pixel, job))(0, 0);
            part.layers.push_back({value, weight});
            part.blend += value * weight;
        }
        part.value = (*patch.field(plan, field, pixel, job))(0, 0);
        part.banded = field == Field::height ? value_of(Channel::banded_height) : part.value;
        part.band = plan.classifier.band(field, part.banded);
        cell += part.band * plan.classifier.strides[field];
    }
    explanation.slope = static_cast<float>(value_of(Channel::slope) * upright_degrees);
    cell +=
        plan.classifier.slope_class(value_of(Channel::banded_slope)) * plan.classifier.slope_stride;
    for (const float start : std::span(Classifier::soil_starts).subspan(1)) {
        cell += value_of(Channel::soil) >= start ? plan.classifier.soil_stride : 0;
    }
    explanation.biome = (*patch.biomes(plan, pixel, job))(0, 0);
    if (explanation.biome == plan.classifier.biomes[cell]) {
        explanation.rule = plan.classifier.rules[cell];
    }
    const auto water = patch.water(plan, pixel, job);
    explanation.river = water->river(0, 0);
    explanation.surface = water->surface(0, 0);
    return explanation;
}

} // namespace strata
