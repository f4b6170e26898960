#include "products/styles/atlas_scales.hpp"

#include "products/styles/styles.hpp"
#include "space/blur.hpp"

namespace strata {
namespace {

/// The nearest of 1, 2, 2.5 and 5 times a power of ten.
double round_step(double wanted) {
    double power = 1e-9;
    while (power * 7.1 < wanted) {
        power *= 10;
    }
    const double times = wanted / power;
    return power * (times < 1.42 ? 1 : times < 2.24 ? 2 : times < 3.54 ? 2.5 : 5);
}

double relief_metres(const CoarseMap& coarse, const Recipe& recipe) {
    return (coarse.peak - coarse.base) * recipe.world.height_range_metres;
}

Color height_tint(float altitude, const Style& style) {
    const auto tints = height_tints(style);
    const float place = std::sqrt(saturate(altitude)) * (tints.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), tints.size() - 2);
    return mix(tints[below], tints[below + 1], place - static_cast<float>(below)).color();
}

/// The metres at which the first band ends: a whole number of round steps, so that all borders read
/// well in a legend.
double first_band_metres(const CoarseMap& coarse, const Plan& plan) {
    const double wanted = (plan.sea_level - coarse.deepest) *
                          plan.recipe.world.height_range_metres / (depth_bands * depth_bands);
    const double step = round_step(wanted / 4);
    return step * std::max(std::round(wanted / step), 1.0);
}

} // namespace

std::array<Tone, 9> height_tints(const Style& style) {
    std::array<Tone, 9> tints = {{{150, 190, 152},
                                  {163, 200, 154},
                                  {186, 212, 160},
                                  {214, 224, 170},
                                  {238, 230, 180},
                                  {238, 216, 166},
                                  {226, 196, 154},
                                  {222, 202, 182},
                                  {252, 250, 248}}};
    for (Tone& tint : tints) {
        tint = mix({240, 238, 230}, tint, static_cast<float>(style.tints));
    }
    return tints;
}

double contour_metres(const CoarseMap& coarse, const Recipe& recipe) {
    const int count = recipe.style.contours;
    return count == 0 ? 0 : round_step(relief_metres(coarse, recipe) / count);
}

const CellValues& smooth_depths_of(const Sampling& sampling) {
    const CoarseMap& coarse = coarse_map_of(sampling);
    return coarse.smooth_depths.get([&] {
        CellValues depths =
            *sampling.patch.aside(Aside::coarse_map)
                 .field(sampling.plan, Field::height, coarse.grid.region(), sampling.job);
        const float sea_level = sampling.plan.sea_level;
        for (float& depth : depths.samples()) {
            depth = saturate(sea_level - depth);
        }
        return blurred(depths, 5, coarse.grid.frame.wrap, sampling.job);
    });
}

float first_depth_band(const CoarseMap& coarse, const Plan& plan) {
    return static_cast<float>(first_band_metres(coarse, plan) /
                              plan.recipe.world.height_range_metres);
}

AtlasKey atlas_key(const Plan& plan, const Job& job) {
    MapPatch patch;
    const CoarseMap& coarse = coarse_map_of({patch, plan, {}, job});
    AtlasKey key{.contour_metres = contour_metres(coarse, plan.recipe)};
    for (int band = 0; coarse.has_sea && band < depth_bands; ++band) {
        const float share = static_cast<float>(band) / (depth_bands - 1);
        key.depths.push_back({band * band * first_band_metres(coarse, plan),
                              mix(shallowest_tint, deepest_tint, share).color()});
    }
    const double range = plan.recipe.world.height_range_metres;
    const double step = round_step(relief_metres(coarse, plan.recipe) / 6);
    for (auto index = static_cast<int>((coarse.base - plan.sea_level) * range / step);; ++index) {
        const float altitude =
            coarse.altitude(plan.sea_level + static_cast<float>(index * step / range));
        key.tints.push_back({index * step, height_tint(altitude, plan.recipe.style)});
        if (altitude >= 1) {
            return key;
        }
    }
}

} // namespace strata
