#pragma once

#include "steps/inheritance.hpp"
#include "world/plan.hpp"

namespace strata::close_ups {

/// The order for all that a close-up takes from its parent.
struct Inherit {
    OnDemand<std::shared_ptr<const Plan>> parent;
    CloseUp place;
    WorldSettings world;
    /// Cells along the map's longer side.
    int resolution;
    /// As `Rivers::width`.
    double river_width;

    [[nodiscard]] static double cost() { return 0.6; }
    [[nodiscard]] Inheritance bake(const Job& job) const;
    bool operator==(const Inherit&) const = default;
};

} // namespace strata::close_ups
