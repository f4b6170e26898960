#pragma once

#include <array>
#include <mutex>
#include <optional>

#include "drawing/canvas.hpp"
#include "drawing/planes.hpp"

namespace strata {

/// Pushes a drawing around with noise, and lays it over the undrawn land. It keeps its last result,
/// so that a stroke costs only the cells that it reaches.
class CanvasWarp {
public:
    /// The canvas's first four planes.
    using Warped = std::array<Grid<float>, 4>;

    /// All are on the canvas's cells. `land` is −1 for sea and 1 for land; the drifts are 0 to 1.
    CanvasWarp(Grid<float> land, Grid<float> drift_x, Grid<float> drift_y);

    /// `looseness` is from 0 to 1. Any thread may call it.
    Warped warped(const Canvas& canvas, float looseness, const Job& job);

private:
    void warp(const Canvas& canvas, const ChangedCells& changed, const Job& job);

    Grid<float> land_;
    Grid<float> drift_x_;
    Grid<float> drift_y_;

    std::mutex mutex_;
    /// What `warped_` was made from.
    std::optional<Canvas> canvas_;
    float looseness_ = 0;
    /// On a sphere, the drifts made to fit that looseness.
    std::array<Grid<float>, 2> sphere_drifts_;
    Warped warped_;
};

} // namespace strata
