#pragma once

#include "drawing/canvas.hpp"

namespace strata {

/// The cells of a canvas that a stroke may touch.
struct Footprint {
    Footprint(const Stroke& stroke, const CanvasBase& base, const Job& job);

    int left = 0;
    int top = 0;
    /// From the path, in radii.
    Grid<float> distance;
    /// The paint fades from full at 1 − feather radii to nothing at 1 + feather.
    float feather = 0;
};

} // namespace strata
