#pragma once

#include "world/plan.hpp"

namespace strata {

/// As `close_up_of`, for a parent that is planned already. It must be no draft, whose heights may
/// lie kilometres from the finished ones.
Recipe close_up_of(const Plan& plan, double x, double y, double metres);

/// The same place of a parent that has changed. The close-up keeps its settings, strokes,
/// features and own labels, and takes the parent's heights, bands and biomes afresh.
Recipe with_parent(Recipe close_up, const Plan& parent);

} // namespace strata

namespace strata::close_ups {

/// Gives a close-up those parts of the plan's features that lie in it, where they were laid.
void carry_features(Recipe& close_up, const Plan& parent);

} // namespace strata::close_ups
