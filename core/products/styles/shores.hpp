#pragma once

// How far the samples of a block lie from water. Lines that are drawn by distance have the same
// weight on a cliff as on a beach.

#include "products/styles/block.hpp"

namespace strata {

/// How many samples around a block decide the distances up to `reach`.
int shore_margin(float reach);

/// As `Block::shore`.
Grid<float> shore_distances(const Block& block, float sea_level);

/// Samples to the nearest river's edge, negative in it, and true up to the block's `shore_reach`.
/// Rivers have `share` of their width on the ground, plus `more` samples, and start as a hair.
Grid<float> river_distances(const Block& block, float share, float more);

/// A point's way to a straight stroke from the origin to (`across`, `down`).
struct ToStroke {
    ToStroke(float x, float y, float across, float down)
        : along(saturate((x * across + y * down) / (across * across + down * down + 1e-12F))),
          distance(length_of(x - along * across, y - along * down)) {}

    /// From 0 to 1.
    float along;
    float distance;
};

} // namespace strata
