#pragma once

// Gives a feature its levels and its banks, from the ground that it lies on.

#include "features/course.hpp"
#include "features/land.hpp"

namespace strata::works {

/// `works` are those before it.
Work lay(const Shared<Feature>& feature, const Polyline& line, Land& land, const Works& works);

/// "0.35 m", "4200 m"
std::string metres_text(double length);

} // namespace strata::works
