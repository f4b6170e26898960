#include "products/pictures/land_colors.hpp"

#include <array>

#include "products/pictures/ramp.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"

namespace strata {
namespace {

/// The table must stay in the cache.
constexpr int most_colors = 20'000;
constexpr std::array nearest_axis_first = {Field::moisture, Field::temperature, Field::height};

/// Puts `steps` − 1 mixtures between each two of `bands` neighbours that lie `stride` apart.
std::vector<Color> with_steps(const std::vector<Color>& colors, int bands, int stride, int steps) {
    std::vector<Color> out;
    for (auto block = colors.begin(); block != colors.end(); block += bands * stride) {
        for (int place = 0; place <= (bands - 1) * steps; ++place) {
            const auto lower = block + place / steps * stride;
            const auto upper = lower + (place % steps == 0 ? 0 : stride);
            const float share = static_cast<float>(place % steps) / static_cast<float>(steps);
            for (int i = 0; i < stride; ++i) {
                out.push_back(mix(lower[i], upper[i], share));
            }
        }
    }
    return out;
}

/// No ramp is wider than the bands beside it, so a narrow beach keeps its own colour.
std::vector<LandColors::Ramp> ramps_of(std::vector<float> starts, int first_band, float widest,
                                       double blend) {
    starts.push_back(1);
    std::vector<LandColors::Ramp> ramps;
    for (int band = first_band + 1; band + 1 < std::ssize(starts); ++band) {
        const float room =
            std::min({starts[band] - starts[band - 1], starts[band + 1] - starts[band], widest});
        const float width = std::max(room * static_cast<float>(blend), 1e-6F);
        ramps.push_back({starts[band] - width / 2, 1 / width});
    }
    return ramps;
}

} // namespace

std::vector<Color> LandColors::Swatches::mixed() const {
    std::vector<Color> colors = cells;
    int stride = 1;
    for (const Field field : nearest_axis_first) {
        colors = with_steps(colors, bands[field], stride, steps);
        stride *= (bands[field] - 1) * steps + 1;
    }
    return colors;
}

LandColors::LandColors(const Plan& plan) {
    const Classifier& classifier = plan.classifier;
    // Sea bands are left out, so the coast stays sharp.
    const PerField<int> first{shore_band(plan.recipe), 0, 0};
    PerField<int>& bands = swatches.bands;
    int& steps = swatches.steps;
    for (const Field field : all_fields) {
        const auto count = static_cast<int>(classifier.starts[field].size());
        bands[field] = classifier.strides[field] == 0 ? 1 : count - first[field];
    }
    const auto length = [&](Field field) { return (bands[field] - 1) * steps + 1; };
    const auto slopes = static_cast<int>(classifier.slope_starts.size());
    const int most = most_colors * 4 / std::max(slopes, 4);
    while (steps > 1 &&
           length(Field::height) * length(Field::temperature) * length(Field::moisture) > most) {
        --steps;
    }

    const int soils = classifier.soil_stride == 0 ? 1 : std::ssize(Classifier::soil_starts);
    for (int table = 0; table < soils * slopes; ++table) {
        for (int h = first.height; h < first.height + bands.height; ++h) {
            for (int t = 0; t < bands.temperature; ++t) {
                for (int m = 0; m < bands.moisture; ++m) {
                    const PerField<int>& by = classifier.strides;
                    const int cell = table / slopes * classifier.soil_stride +
                                     table % slopes * classifier.slope_stride + h * by.height +
                                     t * by.temperature + m * by.moisture;
                    swatches.cells.push_back(plan.legend[classifier.biomes[cell]].color);
                }
            }
        }
    }
    int stride = 1;
    for (const Field field : nearest_axis_first) {
        if (bands[field] > 1) {
            axes.push_back(
                {field, stride,
                 ramps_of(classifier.starts[field], first[field], 0.25F, plan.recipe.blend)});
            stride *= length(field);
        }
    }
    slope_stride = stride;
    soil_stride = stride * slopes;
    slope_ramps = ramps_of(classifier.slope_starts, 0, 0.2F, plan.recipe.blend);
}

} // namespace strata
