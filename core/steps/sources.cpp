// The steps that a field starts from.

#include <cmath>

#include "base/parallel.hpp"
#include "drawing/steps_smoothed.hpp"
#include "noise/sample.hpp"
#include "planet/climate/weather.hpp"
#include "planet/plates/ground.hpp"
#include "space/spread.hpp"
#include "steps/each_sample.hpp"
#include "steps/step.hpp"

namespace strata {

void FromNoise::apply(Grid<float>& values, const Site& site) const {
    const auto ease = static_cast<float>(softness);
    if (ease == 0) {
        sample(fbm, site.region, values, site.job);
        return;
    }
    // The kernels cut values flat, so they get a contrast at which none reaches 0 or 1.
    float reach = std::abs(fbm.blend.bias) + 1e-6F;
    for (const Layer& layer : fbm.blend.layers) {
        reach += layer.weight;
    }
    Fbm gentle = fbm;
    gentle.blend.contrast = 0.5F / reach;
    sample(gentle, site.region, values, site.job);
    change_each(values, site.job, [=, gain = 2 * reach * fbm.blend.contrast](float v, int, int) {
        return softly_limited(0.5F + (v - 0.5F) * gain, ease);
    });
}

void FromImage::apply(Grid<float>& height, const Site& site) const {
    const auto smoothed = [&] { return steps_smoothed(picture->levels, site.job); };
    const Spread spread(smooth ? picture->without_steps.get(smoothed) : picture->levels, frame,
                        site.region, Beyond::mirror);
    for_each_row(height.width(), height.height(), site.job, [&](int y) {
        std::ranges::transform(spread.row(y), height.row(y), [](float level) {
            return std::min(std::max(level / white_level, 0.0F), 1.0F);
        });
    });
}

void AddNoise::apply(Grid<float>& height, const Site& site) const {
    change_each(height, site.job,
                [strength = static_cast<float>(amount), &added = *site.noise](
                    float h, int x, int y) { return h + strength * (added(x, y) - 0.5F); });
}

Fbm FromPlates::crests(const WorldSettings& world) {
    constexpr int depth = 4;
    const double largest = world.size.width / 110.0;
    return make_fbm({.seed = world.seed, .size = world.size, .depth = depth, .wrap = world.wrap},
                    {.noise = Noise::perlin,
                     .interpolation = Interpolation::quintic,
                     .cell = largest / (1 << (depth - 1)),
                     .growth = Growth::geometric,
                     .persistence = 0.55,
                     .normalize = true,
                     .contrast = 1.9,
                     .offset = -0.2,
                     .fractal = Fractal::ridged},
                    "crests");
}

void FromPlates::apply(Grid<float>& height, const Site& site) const {
    const plates::Layers<plates::Plane>& layers = crust.get(site.job).layers;
    const plates::PlaneReader reader({size}, site.region);
    for_each_row(height.width(), height.height(), site.job, [&](int y) {
        const plates::Layers<std::vector<float>> along{
            reader.row(layers.continent, y), reader.row(layers.sea_floor, y),
            reader.row(layers.platform, y), reader.row(layers.hills, y),
            reader.row(layers.ranges, y)};
        const float* crest = site.noise->row(y);
        float* row = height.row(y);
        for (int x = 0, width = height.width(); x < width; ++x) {
            const plates::Layers<float> at{along.continent[x], along.sea_floor[x],
                                           along.platform[x], along.hills[x], along.ranges[x]};
            row[x] = 0.5F +
                     plates::ground_metres(at, row[x] - 0.5F, crest[x]) * (1 / plates::span_metres);
        }
    });
}

void FromSunshine::apply(Grid<float>& temperature, const Site& site) const {
    const SphereReader warmth(weather->warm_half, map, site.region);
    for_each_row(temperature.width(), temperature.height(), site.job, [&](int y) {
        const std::vector<float> row = warmth.row(y);
        std::transform(row.begin(), row.end(), site.height->row(y), temperature.row(y),
                       [&sky = *weather, ground = altimeter](float at_sea_level, float height) {
                           const float value =
                               sky.temperature_field(at_sea_level, ground.kilometres(height));
                           return std::min(std::max(value, 0.0F), 1.0F);
                       });
    });
}

void FromRain::apply(Grid<float>& moisture, const Site& site) const {
    const SphereReader cells(weather->moisture, map, site.region);
    for_each_row(moisture.width(), moisture.height(), site.job, [&](int y) {
        std::ranges::transform(cells.row(y), moisture.row(y),
                               [](float value) { return std::min(value, 1.0F); });
    });
}

} // namespace strata
