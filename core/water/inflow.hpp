#pragma once

namespace strata {

/// A river that enters the map from outside.
struct Inflow {
    /// In map pixels. It is at least two cells of the bake from an edge, where water leaves.
    double x = 0;
    double y = 0;
    /// How many times the rain on the whole map it brings.
    double flow = 0;

    bool operator==(const Inflow&) const = default;
};

} // namespace strata
