// The steps that read a close-up's parent.

#include "steps/each_sample.hpp"
#include "steps/inheritance.hpp"
#include "steps/step.hpp"

namespace strata {
namespace {

void read_inherited(const Inheritance& all, Inherited what, const Site& site, Grid<float>& out) {
    const Inheritance::Cells& cells = all[what];
    Region region = site.region;
    region.shift_x += all.margin;
    region.shift_y += all.margin;
    if (what == Inherited::lakes) {
        // A level between a lake's and none would be wrong.
        const auto nearest = [](const BakeAxis& axis, double position) {
            return static_cast<int>(std::lround(axis.locate(position)));
        };
        change_each(out, site.job, [&](float, int x, int y) {
            return cells.values(nearest(cells.grid.x, region.map_x(x)),
                                nearest(cells.grid.y, region.map_y(y)));
        });
        return;
    }
    const Resampler smooth(cells.grid, cells.values, region, Spline::smooth, Spline::smooth);
    for_each_row(region.width, region.height, site.job, [&](int y) {
        std::ranges::transform(smooth.row(y), out.row(y),
                               [](float value) { return std::min(std::max(value, 0.0F), 1.0F); });
    });
}

} // namespace

void FromParent::apply(Grid<float>& values, const Site& site) const {
    read_inherited(inheritance.get(site.job), what, site, values);
}

void ParentLapse::apply(Grid<float>& temperature, const Site& site) const {
    const Inheritance& all = inheritance.get(site.job);
    Grid<float> before(temperature.width(), temperature.height());
    read_inherited(all, Inherited::parent_ground, site, before);
    change_each(
        temperature, site.job, [&, rate = all.lapse, sea = all.sea_level](float t, int x, int y) {
            return t - rate * (std::max((*site.height)(x, y), sea) - std::max(before(x, y), sea));
        });
}

} // namespace strata
