#pragma once

#include <memory>

#include "water/inflow.hpp"
#include "water/river_index.hpp"
#include "water/specks.hpp"

namespace strata {

/// The land that rivers will run over.
struct Terrain {
    BakeGrid grid;
    Stream stream = 0;
    /// The sea level on the heights that erosion sees, which have no terraces yet.
    float shore = 0;
    /// What erosion adds to the height of each cell. Noise finer than a cell stays on top.
    Grid<float> carving;
    float sea_level = 0;
    /// The heights after erosion and terraces.
    Grid<float> ground;
    Specks specks{};
    /// What is added to each cell before erosion to be rid of specks; empty if none is too small.
    Grid<float> tidying{};
    /// With fine gullies, `ground` is the B-spline of these; otherwise this is empty.
    Grid<float> knots{};
    /// How thick the loose ground lies on the rock, in heights; empty unless the model lays any
    /// down.
    Grid<float> sediment{};
    std::vector<Inflow> inflows{};
};

/// The rivers and lakes of the whole map. Every region reads them, so pieces join.
struct Waterways {
    std::shared_ptr<const Terrain> terrain;
    /// What fills the hollows that are too small for a lake.
    Grid<float> silt;
    /// The level of the lake over each cell, or 0.
    Grid<float> lake_levels;
    RiverIndex rivers;
    BakeGrid wetness_grid;
    /// From 0, far from any water, to 1.
    Grid<float> wetness;
};

Grid<float> difference(Grid<float> after, const Grid<float>& before);

/// Lets rain run over the terrain, more of it where `moisture` is high. The depth in `settings` is
/// in heights. No water lies open on the `frozen` cells of the `FlowGrid`; that list may be empty.
Waterways make_waterways(std::shared_ptr<const Terrain> terrain, Grid<float> moisture,
                         const Rivers& settings, const Job& job,
                         const std::vector<bool>& frozen = {});

} // namespace strata
