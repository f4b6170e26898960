#pragma once

// What strokes do to the ground that erosion has left.

#include "drawing/guide.hpp"
#include "space/bake_grid.hpp"

namespace strata {

/// In cells of the canvas.
constexpr int smoothing_reach = 8;

/// How far the ground may move on each cell of a bake, so that it slopes down or up to the rivers
/// and lakes that must stay.
struct Leeway {
    BakeGrid grid;
    Grid<float> heights;
};

/// Any of its parts may be null.
struct Retouch {
    float sea_level = 0;
    Baked<Painted> sculpted{};
    /// The eroded ground, blurred.
    Baked<Grid<float>> calm{};
    /// What the land strokes that erosion has not seen do to it.
    Baked<Reshape> unbaked{};
    /// Under a freeze with rivers: their room, and the sculpting that they have seen.
    Baked<Leeway> leeway{};
    Baked<Painted> frozen{};

    void apply(Grid<float>& height, const Frame& frame, const Region& region, const Job& job) const;
    bool operator==(const Retouch&) const = default;
};

/// Turns land that was eroded from `before` into `after`, with what is left of its valleys. It is
/// weighed by `reach`, if there is one.
Reshape regrown(const Grid<float>& before, const Grid<float>& after, float shore,
                const Grid<float>* reach, const Job& job);

} // namespace strata
