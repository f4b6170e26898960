#pragma once

#include "world/plan.hpp"

namespace strata::close_ups {

/// Gives a close-up those parts of the plan's features that lie in it, where they were laid.
void carry_features(Recipe& close_up, const Plan& parent);

} // namespace strata::close_ups
