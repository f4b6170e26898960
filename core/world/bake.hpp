#pragma once

#include "world/river_index.hpp"

namespace strata {

/// What water has done to the whole map. Every region reads it, so pieces join.
struct Bake {
    /// A number that no other bake has had.
    std::uint64_t revision = 0;
    BakeGrid grid;
    float sea_level = 0;
    /// What erosion and silt add to the height of each cell. Noise finer than a cell stays on top.
    Grid<float> change;

    // The rest is empty without rivers.

    /// The level of the lake over each cell, or 0.
    Grid<float> lake_levels;
    RiverIndex rivers;
    BakeGrid wetness_grid;
    /// From 0, far from any water, to 1.
    Grid<float> wetness;
};

/// The ground of a bake, before and after erosion.
struct Terrain {
    BakeGrid grid;
    float sea_level = 0;
    Stream stream = 0;
    Grid<float> before;
    Grid<float> after;
};

/// Lets rain run over the terrain, more of it where `moisture` is high. That has a value for each
/// cell, unless the settings ask for no rivers.
Bake make_bake(const Terrain& terrain, Grid<float> moisture, const Rivers& settings,
               const Job& job);

/// Adds the bake's change to the land. The coast stays where it is.
void apply_erosion(Grid<float>& height, const Bake& bake, const Region& region, const Job& job);

/// Moves moisture towards 1 near water.
void apply_wetness(Grid<float>& moisture, const Bake& bake, const Region& region, double amount,
                   const Job& job);

} // namespace strata
