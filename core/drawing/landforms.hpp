#pragma once

// The broad shapes of painted landforms, volcanoes and craters. Erosion gives them their detail.

#include "drawing/guide.hpp"

namespace strata {

struct DrawnForms {
    Reshape reshape;
    /// Of the weight that tells erosion to keep the ground as it is.
    Reshape held;
};

/// `ground` is the height so far, on the canvas's cells.
DrawnForms shape_landforms(const Canvas& canvas, const Grid<float>& ground, const Guide& guide,
                           const Job& job);

/// Of a landform's weight: the paint of them all takes its place, and its own is added.
Reshape landform_weight(const Canvas& canvas, Landform landform);

/// Makes mesas and dunes warm, or dry.
Reshape desert_climate(const Canvas& canvas, Field field);

} // namespace strata
