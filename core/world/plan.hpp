#pragma once

#include <string>
#include <vector>

#include "noise/fbm.hpp"
#include "world/classify.hpp"
#include "world/frame.hpp"

namespace strata {

/// What one index of the biome map stands for.
struct LegendEntry {
    std::string name;
    Color color;

    bool operator==(const LegendEntry&) const = default;
};

/// A valid recipe with all that needs the whole map worked out, so that any region can be sampled
/// by itself. `Planner` makes it, and it never changes afterwards.
struct Plan {
    Recipe recipe;
    Frame frame;
    PerField<Fbm> noise;
    Fbm ridge_noise;
    Classifier classifier;
    std::vector<LegendEntry> legend;
    /// Heights below this lie under water.
    float sea_level = 0;
};

} // namespace strata
