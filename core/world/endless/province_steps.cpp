// The steps of an endless world and of its provinces.

#include "base/curves.hpp"
#include "world/chain_run.hpp"
#include "world/endless/mosaic.hpp"

namespace strata {

void FromWorld::apply(Grid<float>& values, const Site& site) const {
    Region region = site.region;
    region.shift_x += shifted->x;
    region.shift_y += shifted->y;
    run_over(shifted->steps, values, region, site.job, site.height);
}

void Enclosed::apply(Grid<float>& height, const Site& site) const {
    const Resampler change(basin->grid, basin->change, site.region, Spline::smooth, Spline::smooth);
    for_each_row(height.width(), height.height(), site.job, [&](int y) {
        const std::span row(height.row(y), height.width());
        std::ranges::transform(row, change.row(y), row.begin(), [](float h, float added) {
            return std::min(std::max(h + added, 0.0F), 1.0F);
        });
    });
}

void OnRim::apply(Grid<float>& weight, const Site& site) const {
    const Grid<float> inland = basin->inland_of(site.region);
    std::ranges::transform(
        weight.samples(), inland.samples(), weight.samples().begin(),
        [](float held, float in) { return std::max(held, smoothstep(-Basin::overlap - in)); });
}

void InProvinces::apply(Grid<float>& values, const Site& site) const {
    const bool anew = field == Field::height && provinces->replace_the_height();
    const auto counts = [&](const Step& step) {
        return anew ? std::holds_alternative<Weathered>(step)
                    : !std::holds_alternative<FromWorld>(step);
    };
    blend_provinces(
        *provinces, site.region, values, site.job,
        [&](const Province& province, Grid<float>& part, const Region& local) {
            const Chain& steps = province.model.chains[field];
            run_over({std::ranges::find_if(steps, counts), steps.end()}, part, local, site.job);
        });
}

} // namespace strata
