#pragma once

#include <cstdint>
#include <vector>

#include "space/bake_grid.hpp"
#include "strata/grid.hpp"

namespace strata {

/// The lowest way from each of a few thousand cells to an outlet, out of hollows too. It is no part
/// of the rivers' own routing, so that a better one there moves no border.
struct Descent {
    /// With `corners`, a way may go from a cell to any of eight others, and else to one of four.
    Descent(const Grid<float>& heights, const Grid<std::uint8_t>& outlets, bool corners);

    /// An outlet is its own.
    std::vector<int> next;
    /// Each comes after its next.
    std::vector<int> order;
};

} // namespace strata
