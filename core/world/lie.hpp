#pragma once

#include <algorithm>

#include "water/erosion/soils.hpp"
#include "water/waterways.hpp"
#include "world/ground_bakes.hpp"

namespace strata {

/// How the eroded land lies, on the cells of its bake. Snow, rock and scree go by it.
struct Lie {
    BakeGrid grid;
    /// The mean of the ground around each cell.
    Grid<float> around;
    /// Ground that lies this far above `around` is a clear crest.
    float crest = 1;
    /// Whether any closed basin has salt enough to show.
    bool is_salty = false;
    /// How far the land rises and falls nearby; 0 under dunes.
    Grid<float> relief;
    /// Towards 1 on a steep slope that faces the pole, and −1 on one that faces the sun.
    Grid<float> shade;
    /// From 0 on rock, through ½ where loose ground covers it, towards 1.
    Grid<float> loose;
};

/// The soil of a closed basin's floor. Salt shows only where this is above 0.
inline float salt_soil(float salt) {
    return std::min(1.5F * salt - 0.05F, 1.0F);
}

struct SurveyLie {
    Baked<Terrain> terrain;
    /// Null without rivers.
    Baked<Waterways> waterways;
    /// Whether the map's middle row is its equator. If not, it all lies in the north.
    bool has_equator;
    /// Null unless the sediment model weathers the land.
    Baked<Soils> soils;

    [[nodiscard]] static double cost() { return 0.2; }
    [[nodiscard]] Lie bake(const Job& job) const;
    bool operator==(const SurveyLie&) const = default;
};

} // namespace strata
