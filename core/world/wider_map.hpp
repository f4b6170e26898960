#pragma once

#include "world/bake_orders.hpp"

namespace strata {

/// A larger map than the terrain's. Eroding that makes this one's edges like any other line.
struct WiderMap {
    WiderMap(const Erode& order, const BakeGrid& inner);

    /// The chain's heights, with these in the middle.
    [[nodiscard]] Grid<float> around(const Grid<float>& inside, const Chain& height,
                                     const Job& job) const;
    /// The middle again.
    [[nodiscard]] Grid<float> cut(Grid<float> all, const Job& job) const;

    BakeGrid grid;
    /// Where its cells lie on the terrain's map.
    Region region;
    int left = 0;
    int top = 0;
    Size size;
};

} // namespace strata
