#include "products/styles/atlas_scales.hpp"

#include "products/shapes/zones.hpp"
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

/// The round number of the map's unit that is nearest to so many heights, in metres.
double round_metres(double heights, const CoarseMap& coarse, const Recipe& recipe) {
    return coarse.height_unit *
           round_step(heights * recipe.world.height_range_metres / coarse.height_unit);
}

Color height_tint(float altitude, const Style& style) {
    const auto tints = height_tints(style);
    const float place = std::sqrt(saturate(altitude)) * (tints.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), tints.size() - 2);
    return mix(tints[below], tints[below + 1], place - static_cast<float>(below)).color();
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
                                  {214, 190, 168},
                                  {236, 228, 224}}};
    for (Tone& tint : tints) {
        tint = mix({240, 238, 230}, tint, static_cast<float>(style.tints));
    }
    return tints;
}

double contour_metres(const CoarseMap& coarse, const Recipe& recipe) {
    const int count = recipe.style.contours;
    return count == 0 ? 0
                      : round_metres((coarse.highest - coarse.base) / static_cast<float>(count),
                                     coarse, recipe);
}

const CellValues& smooth_depths_of(const StyleSampling& sampling) {
    const CoarseMap& coarse = coarse_map_of(sampling);
    return coarse.smooth_depths.get([&] {
        CellValues depths = *sampling.ground(Aside::coarse_map, coarse.grid.region()).bed;
        const float sea_level = sampling.plan.sea_level;
        for (float& depth : depths.samples()) {
            depth = saturate(sea_level - depth);
        }
        return blurred(depths, 5, coarse.grid.frame.wrap, sampling.job);
    });
}

DepthBands::DepthBands(const CoarseMap& coarse, const Plan& plan) {
    const double range = plan.recipe.world.height_range_metres;
    const double metres =
        round_metres((plan.sea_level - coarse.deepest) / (depth_bands - 1.0), coarse, plan.recipe);
    step = metres / range;
    shelf = round_below(0.26 * metres / coarse.height_unit) * coarse.height_unit / range;
}

AtlasKey atlas_key(const Plan& plan, const Job& job, const Extract* extract) {
    MapPatch patch;
    const StyleSampling sampling({patch, plan, {}, job}, extract);
    const CoarseMap& coarse = coarse_map_of(sampling);
    const double range = plan.recipe.world.height_range_metres;
    AtlasKey key{.contour_metres = contour_metres(coarse, plan.recipe)};
    const DepthBands bands(coarse, plan);
    for (int band = 0; coarse.has_sea && band < depth_bands; ++band) {
        const float share = static_cast<float>(band) / (depth_bands - 1);
        key.depths.push_back(
            {bands.start_of(band) * range, mix(shallowest_tint, deepest_tint, share).color()});
    }
    const double step = round_metres((coarse.highest - coarse.base) / 5.5, coarse, plan.recipe);
    for (auto index = static_cast<int>((coarse.base - plan.sea_level) * range / step);; ++index) {
        const float altitude =
            coarse.altitude(plan.sea_level + static_cast<float>(index * step / range));
        key.tints.push_back({index * step, height_tint(altitude, plan.recipe.style)});
        if (altitude >= coarse.altitude(coarse.highest)) {
            return key;
        }
    }
}

} // namespace strata
