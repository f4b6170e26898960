#pragma once

#include <vector>

#include "space/frame.hpp"

namespace strata::works {

/// Tells inside from outside. What a line loops round twice is inside too.
class Outline {
public:
    Outline() = default;
    /// The ring ends where it starts, and may reach past a seam.
    Outline(std::vector<MapPoint> ring, const Frame& frame);

    [[nodiscard]] bool holds(MapPoint on_map) const;
    [[nodiscard]] MapPoint least() const { return least_; }
    [[nodiscard]] MapPoint most() const { return most_; }

private:
    [[nodiscard]] int band_of(double y) const;
    [[nodiscard]] bool winds_round(MapPoint point) const;

    std::vector<MapPoint> ring_;
    Frame frame_;
    MapPoint least_;
    MapPoint most_;
    /// From north to south, the edges that reach into each.
    std::vector<std::vector<int>> bands_;
};

} // namespace strata::works
