#pragma once

// The broad shapes of painted landforms, volcanoes and craters. Erosion gives them their detail.

#include "drawing/guide.hpp"

namespace strata {

struct DrawnForms {
    Reshape reshape;
    /// How far erosion keeps the ground as it is.
    Grid<float> held;
};

/// `ground` is the height so far, on the canvas's cells.
DrawnForms shape_landforms(const Canvas& canvas, const Grid<float>& ground, const Guide& guide,
                           const Job& job);

/// Makes mesas and dunes warm, or dry.
Reshape desert_climate(const Canvas& canvas, Field field);

} // namespace strata
