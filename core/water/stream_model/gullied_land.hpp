#pragma once

#include "water/waterways.hpp"

namespace strata {

/// The baked land as a smooth surface, and what the gullies on it need to know. Every grid is read
/// by `Spline::smooth`.
struct GulliedLand {
    BakeGrid grid;
    Stream stream = 0;
    float sea_level = 0;
    /// The root mean square of the land's rise in one cell.
    float usual_slope = 0;
    Grid<float> knots;
    /// 1 where gullies may form, and 0 on silt and around lakes.
    Grid<float> bareness;
    /// From −1 in a valley to 1 on a ridge.
    Grid<float> crests;
};

/// Makes knots of the terrain's ground, and replaces the ground by the surface that they give, so
/// that rivers run over what will be seen.
void smooth_terrain(Terrain& terrain, const Job& job);

/// `waterways` may be null.
GulliedLand make_gullied_land(const Terrain& terrain, const Waterways* waterways, const Job& job);

} // namespace strata
