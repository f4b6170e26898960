#pragma once

#include <memory>
#include <vector>

#include "base/memo.hpp"
#include "recipe/legend.hpp"
#include "world/chains.hpp"
#include "world/classify.hpp"
#include "world/ground_bakes.hpp"

namespace strata {

/// A valid recipe with all that needs the whole map worked out, so that any region can be sampled
/// by itself. `Planner` makes it, and it never changes afterwards.
struct Plan : Model {
    Recipe recipe;
    Frame frame;
    Classifier classifier;
    std::vector<LegendEntry> legend;
    /// Heights below this lie under water.
    float sea_level = 0;
    GroundBakes ground{};
    /// The root mean square of the land's rise in one map pixel; 0 unless the relief goes by it.
    float steepness = 0;
    Identity identity{};

    [[nodiscard]] bool has_rivers() const { return waterways != nullptr; }
    // With rivers, these end the legend.
    [[nodiscard]] int river_index() const { return lake_index() - 1; }
    [[nodiscard]] int lake_index() const { return static_cast<int>(legend.size()) - 1; }
};

} // namespace strata
