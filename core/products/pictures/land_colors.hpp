#pragma once

#include <vector>

#include "world/plan.hpp"

namespace strata {

/// The colours of land with soft edges: the table of biomes, with steps between its cells.
struct LandColors {
    explicit LandColors(const Plan& plan);

    /// A threshold, spread out: it counts for clamp((value − start) · slope, 0, 1) of a band.
    struct Ramp {
        float start;
        float slope;
    };
    struct Axis {
        Field field;
        /// From one step to the next in the mixed colours.
        int stride;
        std::vector<Ramp> ramps;
    };

    /// All that the colours are made from, which no threshold changes.
    struct Swatches {
        /// For each soil, class of slope and combination of bands.
        std::vector<Color> cells;
        PerField<int> bands;
        /// From one band to the next.
        int steps = 32;

        /// One table for each class of slope, `slope_stride` apart. Those are mixed pixel by pixel,
        /// since steps along a fourth axis would leave few for the other three.
        [[nodiscard]] std::vector<Color> mixed() const;
        bool operator==(const Swatches&) const = default;
    };

    Swatches swatches;
    std::vector<Axis> axes;
    int slope_stride = 0;
    std::vector<Ramp> slope_ramps;
    int soil_stride = 0;
};

} // namespace strata
