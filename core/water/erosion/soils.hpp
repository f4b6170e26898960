#pragma once

#include "water/surface.hpp"

namespace strata {

/// What the wind has done.
struct Dunes {
    /// From 0 to 1: how much of the gentle ground they cover.
    double cover = 0;
    /// The bearing that the wind comes from, in degrees.
    double wind = 0;

    bool operator==(const Dunes&) const = default;
};

/// The baked land, and what its ground is made of. Every grid is read by `Spline::smooth`.
struct Soils {
    /// It has no knots where the land keeps its own detail, as imported land does.
    GulliedLand land;
    double wind = 0;
    // The size of each kind's detail, in heights. Scree and floodplains have none.
    Grid<float> rock{};
    Grid<float> soil{};
    /// Empty without dunes.
    Grid<float> sand{};
};

/// The way from one dune to the next, in cells of the bake.
double dune_length(const BakeGrid& grid);

/// `waterways` may be null, and `painted_dunes` empty. `steepness` is the height range as a share
/// of the map's width.
Soils map_soils(const Terrain& terrain, const Waterways* waterways, const Dunes& dunes,
                Grid<float> painted_dunes, double steepness, const Job& job);

} // namespace strata
