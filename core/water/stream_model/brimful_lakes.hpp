#pragma once

#include "water/drainage.hpp"

namespace strata {

/// Fills every hollow of `ground` to its spill level: a large one with water, a small one with
/// silt. Returns the level of the lake over each cell, or 0. Silt rises by `tilt` a cell from where
/// it spills. A hollow with a `frozen` cell silts up; that list may be empty. One of more
/// than `roomy` cells, if that is above 0, silts up but for its deepest parts.
Grid<float> fill_hollows(Grid<float>& ground, const Drainage& drainage, float sea_level,
                         double lakes, float tilt = 0, const std::vector<bool>& frozen = {},
                         double roomy = 0, const Job& job = {});

} // namespace strata
