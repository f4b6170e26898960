// The steps that change the temperature and the moisture.

#include "planet/climate/rain_shadow.hpp"
#include "steps/each_sample.hpp"
#include "steps/step.hpp"
#include "water/waterways.hpp"

namespace strata {

void Latitude::apply(Grid<float>& temperature, const Site& site) const {
    std::vector<float> warmth(site.region.height);
    for (int y = 0; y < site.region.height; ++y) {
        const float latitude = std::abs(frame.down(site.region.map_y(y)));
        warmth[y] = 1 - 0.5F * (latitude + latitude * latitude);
    }
    const auto strength = static_cast<float>(amount);
    change_each(temperature, site.job, [=, rows = warmth.data()](float t, int, int y) {
        return t + strength * (rows[y] - t);
    });
}

void Lapse::apply(Grid<float>& temperature, const Site& site) const {
    const auto base = static_cast<float>(lowland);
    const auto rate = static_cast<float>(amount / (1 - lowland));
    change_each(temperature, site.job, [=, &height = *site.height](float t, int x, int y) {
        return t - rate * std::max(height(x, y) - base, 0.0F);
    });
}

void RainShadow::apply(Grid<float>& moisture, const Site& site) const {
    const Resampler wetting(shadows->grid, shadows->wetting, site.region, Spline::smooth,
                            Spline::smooth);
    for_each_wide_row(site.region.width, site.region.height, site.job, [&](int y) {
        const std::span row(moisture.row(y), site.region.width);
        std::ranges::transform(row, wetting.row(y), row.begin(),
                               [strength = static_cast<float>(amount)](float m, float added) {
                                   return std::min(std::max(m + strength * added, 0.0F), 1.0F);
                               });
    });
}

void WetBanks::apply(Grid<float>& moisture, const Site& site) const {
    const Resampler wetness(waterways->wetness_grid, waterways->wetness, site.region);
    for_each_wide_row(site.region.width, site.region.height, site.job, [&](int y) {
        const std::span row(moisture.row(y), site.region.width);
        std::ranges::transform(row, wetness.row(y), row.begin(),
                               [strength = static_cast<float>(amount)](float m, float wet) {
                                   return m +
                                          (1 - m) * strength * std::min(std::max(wet, 0.0F), 1.0F);
                               });
    });
}

} // namespace strata
