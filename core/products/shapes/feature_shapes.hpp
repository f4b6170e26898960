#pragma once

// Features as lines and outlines.

#include "products/shapes/shapes.hpp"

namespace strata {

/// A piece of one feature. A road runs on over its bridges, which follow it as shapes of their own.
struct FeatureShape {
    /// Its feature's place in the recipe.
    int feature;
    MapShape shape;
};

/// Every feature, cut off at the area's edges. A map that wraps has them again on every side.
std::vector<FeatureShape> features_within(const Plan& plan, const Box& area);

/// Adds the pads, roads, bridges and borders to the shapes that were traced in an area, and gives
/// drawn rivers and lakes their names. On a sphere they count from the map's corner.
void add_feature_shapes(const Plan& plan, const Box& area, MapShapes& traced);

} // namespace strata
