#pragma once

// Turns a canvas into the broad shape of natural land. The steps in steps/drawn.cpp add its detail.

#include "drawing/canvas_warp.hpp"

namespace strata {

/// The heights of the undrawn world, which drawn land matches so that bands keep their meaning.
struct Altitudes {
    /// The height of a drawn coast; the others are measured from it.
    float coast = 0;
    float deep = 0;
    float plain = 0;
    float peak = 0;

    bool operator==(const Altitudes&) const = default;
};

Altitudes altitudes_of(const Grid<float>& heights, float sea_level);

/// What the drawing is laid over.
struct Undrawn {
    Altitudes altitudes;
    std::unique_ptr<CanvasWarp> warp;
    /// From 0 at the coast to 1 where it lies as high as a drawn plain.
    Grid<float> high;
};

struct Guide {
    Altitudes altitudes;
    /// 0 leaves the undrawn height, and 1 replaces it.
    Grid<float> cover;
    /// 0 on a coast, rising to 1 far inland and falling to −1 far at sea.
    Grid<float> inland;
    Grid<float> relief;
    Grid<float> valley;
};

/// A value loses the share `flat` of itself, and then gains `lift`.
struct Reshape {
    Grid<float> flat;
    Grid<float> lift;
};

Guide make_guide(const Canvas& canvas, const Undrawn& undrawn, const Job& job);

} // namespace strata
