#pragma once

#include <cstdint>

#include "strata/grid.hpp"

namespace strata {

/// From 0 to 255.
using Shares = Grid<std::uint8_t>;

/// The share of the biomes before `end` around each sample, by a tent filter. `biomes` has a margin
/// of `reach`, up to 128, and the result has none.
void share_before(int end, const Grid<std::uint8_t>& biomes, int reach, Shares& shares);

} // namespace strata
