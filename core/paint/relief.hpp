#pragma once

#include "paint/pixel.hpp"
#include "strata/job.hpp"
#include "world/plan.hpp"

namespace strata {

/// Paints biomes lit from the north-west, and water by its depth. Slopes need neighbours, so the
/// grids have one more sample on every side than the picture.
void paint_relief(const Plan& plan, const Grid<float>& height, const Grid<std::uint8_t>& biomes,
                  double scale, Picture& out, const Job& job);

} // namespace strata
