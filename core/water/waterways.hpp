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
    /// What fills the hollows that are too small for a lake. Below 0 where a lake has dug its bed.
    Grid<float> silt;
    /// The level of the lake over each cell, or 0.
    Grid<float> lake_levels;
    RiverIndex rivers;
    BakeGrid wetness_grid;
    /// From 0, far from any water, to 1.
    Grid<float> wetness;
    RiverModel model = RiverModel::balanced;
    /// Above 0 on the floor of each basin that has no outlet: 1 where it is all salt. Empty if
    /// there is none.
    Grid<float> closed{};
    /// 1 on and around ground that is land below the sea level; empty if there is none.
    Grid<float> sunken{};

    [[nodiscard]] bool is_sea(int cell) const {
        return terrain->ground.samples()[cell] < terrain->sea_level &&
               (sunken.samples().empty() || sunken.samples()[cell] == 0);
    }
};

/// What else the balanced model is told about the land.
struct LakeHints {
    /// A metre in heights.
    double metre = 1.0 / 600;
    /// If the heights are a survey, how many cells one of its samples covers; else 0.
    double surveyed_cells = 0;
    /// The level of the lakes that stand whatever the rain, or 0. May be empty.
    Grid<float> levels{};
    /// 1 where the ground was shaped on purpose, so that no hollow silts up. May be empty.
    Grid<float> hollowed{};
};

/// As `Water::sunken`.
Grid<std::uint8_t> sunken_samples(const Waterways& waterways, const Region& region, const Job& job);

Grid<float> difference(const Grid<float>& after, const Grid<float>& before, const Job& job);

/// Lets rain run over the terrain, more of it where `moisture` is high. The depth in `settings` is
/// in heights. No water lies open on the `frozen` cells of the `FlowGrid`; that list may be empty.
Waterways make_waterways(std::shared_ptr<const Terrain> terrain, Grid<float> moisture,
                         const Rivers& settings, const Job& job,
                         const std::vector<bool>& frozen = {}, LakeHints hints = {});

} // namespace strata
