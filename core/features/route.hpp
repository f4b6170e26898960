#pragma once

// The way that a road finds between two ends.

#include "features/course.hpp"
#include "features/land.hpp"

namespace strata::works {

struct Route {
    Polyline line;
    /// The ground that was looked at.
    Region searched;
};

/// It goes round water and steep ground, and turns back on itself where it must climb.
Route find_route(const Shared<Feature>& feature, Land& land, const Works& works, const Job& job);

} // namespace strata::works
