#pragma once

#include <vector>

#include "space/frame.hpp"
#include "space/plane.hpp"

namespace strata::works {

/// Tells inside from outside. What a line loops round twice is inside too.
class Outline {
public:
    Outline() = default;
    /// The ring ends where it starts, and may reach past a seam.
    Outline(Polyline ring, const Frame& frame);

    [[nodiscard]] bool holds(MapPoint on_map) const;
    [[nodiscard]] Box bounds() const { return ends_.box(); }

private:
    [[nodiscard]] int band_of(double y) const;
    [[nodiscard]] bool winds_round(MapPoint point) const;

    Polyline ring_;
    Frame frame_;
    Extremes ends_;
    /// From north to south, the edges that reach into each.
    std::vector<std::vector<int>> bands_;
};

} // namespace strata::works
