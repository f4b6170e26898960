#pragma once

#include <array>
#include <vector>

#include "noise/seed.hpp"
#include "space/bake_grid.hpp"
#include "water/inflow.hpp"

namespace strata {

/// The model measures length in units, which are about the width of a hillside. So many of them
/// span a map, or a planet whose plates have made its large forms.
constexpr float units_across_map = 56;
constexpr float units_round_planet = 224;

/// The land before erosion, and all that decides what becomes of it.
struct Bedrock {
    BakeGrid grid;
    Grid<float> heights;
    float sea_level = 0;
    Erosion settings{};
    Stream stream = 0;
    /// Cells in a unit.
    float unit = 1;
    /// The tangent of a slope that rises by one height in one unit.
    float steepness = 1;
    /// It has its valleys already, as imported land has, and so keeps its altitude.
    bool mature = false;
    /// Neither deltas nor fjords may move it.
    bool keeps_coast = false;
    // Weights from 0 to 1, each empty or on the grid.
    Grid<float> held{};
    Grid<float> cold{};
    /// Empty, or the heights that no cut goes below. They also limit how far the land rises.
    Grid<float> floor{};
    /// These are empty or on `coarsest()`.
    std::array<Grid<float>, landform_count> landforms{};
    /// With `flow` in the rain on one square unit.
    std::vector<Inflow> inflows{};

    /// The grid, halved for as long as a unit holds so many cells.
    [[nodiscard]] BakeGrid halved_to(float fineness) const {
        int resolution = grid.resolution;
        for (float cells = unit / 2; cells >= fineness; cells /= 2) {
            resolution /= 2;
        }
        return {grid.frame, resolution};
    }
    [[nodiscard]] BakeGrid coarsest() const { return halved_to(1); }
};

} // namespace strata
