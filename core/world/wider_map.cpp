#include "world/wider_map.hpp"

#include "world/chain_run.hpp"

namespace strata {
namespace {

/// The same cells, and `margin` more on each side. Unlike `as_pixels`, it halves to the same coarse
/// grids from any resolution, so a draft gets the same valleys.
BakeGrid widened(const BakeGrid& inner, int margin) {
    constexpr double parts = 64;
    const auto side = [&](const BakeAxis& axis) {
        return static_cast<int>(std::ceil(parts * (axis.length + 2 * margin / axis.scale)));
    };
    BakeGrid wider({{side(inner.x), side(inner.y)}, Wrap::none}, inner.resolution + 2 * margin);
    wider.x.count = std::max(wider.x.count, inner.x.count + 2 * margin);
    wider.y.count = std::max(wider.y.count, inner.y.count + 2 * margin);
    return wider;
}

} // namespace

WiderMap::WiderMap(const Erode& order, const BakeGrid& inner)
    : grid(inner), region(inner.region()), size{inner.x.count, inner.y.count} {
    const Wrap wrap = order.frame.wrap;
    if (order.settings.margin > 0 && wrap != Wrap::both && wrap != Wrap::sphere) {
        // In steps that the coarser grids can halve.
        const int margin =
            static_cast<int>(std::ceil(order.settings.margin * 64) * inner.resolution / 64);
        left = inner.x.wraps ? 0 : margin;
        top = margin;
        grid = order.settings.model == ErosionModel::sediment && left > 0 ? widened(inner, margin)
                                                                          : inner.as_pixels(margin);
        region = {-left, -top, grid.x.count, grid.y.count, inner.x.scale};
    }
}

Grid<float> WiderMap::around(const Grid<float>& inside, const Chain& height, const Job& job) const {
    if (left == 0 && top == 0) {
        return copy_of(inside, job);
    }
    Grid<float> all = run_once(height, region, job);
    for_each_row(size.width, size.height, job,
                 [&](int y) { std::copy_n(inside.row(y), size.width, &all(left, top + y)); });
    return all;
}

Grid<float> WiderMap::cut(Grid<float> all, const Job& job) const {
    if (all.width() == size.width && all.height() == size.height) {
        return all;
    }
    Grid<float> inside;
    inside.resize_for_overwrite(size.width, size.height);
    for_each_row(size.width, size.height, job,
                 [&](int y) { std::copy_n(&all(left, top + y), size.width, inside.row(y)); });
    return inside;
}

} // namespace strata
