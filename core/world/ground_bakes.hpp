#pragma once

// The channels that need the whole map. Each is baked when it is first read.

#include "space/bake_grid.hpp"
#include "world/chains.hpp"

namespace strata {

class Earthworks;

/// A channel on the cells of a bake.
struct CellMap {
    BakeGrid grid;
    /// What each cell adds to `beyond`.
    Grid<float> values;
    /// The channel's value beyond the map's edges.
    float beyond = 0;
};

struct Lie;

struct GroundBakes {
    OnDemand<CellMap> flow;
    OnDemand<CellMap> wear;
    OnDemand<CellMap> deposit;
    OnDemand<CellMap> coast;
    OnDemand<CellMap> water_distance;
    /// Empty without erosion.
    OnDemand<Lie> lie{};
};

GroundBakes offer_ground_bakes(const Model& model, const Recipe& recipe, float sea_level,
                               Bakery& bakery, const Baked<Earthworks>& earthworks = {});

} // namespace strata
