#pragma once

// With fine detail, the baked land is seen as the B-spline of a grid of knots.

#include "water/waterways.hpp"

namespace strata {

/// The baked land as a smooth surface, and what the gullies on it need to know. Every grid is read
/// by `Spline::smooth`.
struct GulliedLand {
    BakeGrid grid;
    Stream stream = 0;
    float sea_level = 0;
    /// The rise in one cell that gullies count as usual.
    float usual_slope = 0;
    Grid<float> knots;
    /// 1 where gullies may form, and 0 on silt and around lakes.
    Grid<float> bareness;
    /// From −1 in a valley to 1 on a ridge.
    Grid<float> crests;
};

/// The B-spline at the cells themselves.
Grid<float> spline_at_cells(const BakeGrid& grid, const Grid<float>& knots, const Job& job);

/// Makes knots of the terrain's ground, and replaces the ground by the surface that they give, so
/// that rivers run over what will be seen.
void smooth_terrain(Terrain& terrain, const Job& job);

/// The terrain's knots with the silt of its waterways, which may be null, and with no dry pit.
Grid<float> silted_knots(const Terrain& terrain, const Waterways* waterways, const Job& job);

Grid<float> crests_of(const GulliedLand& land, const Job& job);

} // namespace strata
