#pragma once

#include <array>
#include <vector>

#include "steps/step.hpp"
#include "water/inflow.hpp"

namespace strata {

/// What erosion is told about the land besides its height. Each chain gives a weight from 0 to 1,
/// and an empty one stands for 0. Its steps may read the height.
struct Conditions {
    /// How far the ground is kept as it is.
    Chain held;
    /// In the order of `Landform`. The rest of the weight goes to the recipe's own settings.
    std::array<Chain, landform_count> landforms;
    /// The level of lakes that stand whatever the rain, even across the map's edge; 0 elsewhere.
    Chain lakes;
    /// Empty for none. It is a bake, since the rivers come from that of another map.
    OnDemand<std::vector<Inflow>> inflows;

    [[nodiscard]] std::vector<Inflow> rivers_entering() const {
        return inflows.bake ? inflows.get({}) : std::vector<Inflow>();
    }
    bool operator==(const Conditions&) const = default;
};

} // namespace strata
