#pragma once

// Smooth outlines from samples.

#include <vector>

#include "strata/grid.hpp"

namespace strata {

/// In samples: (0, 0) is the grid's first.
struct OutlinePoint {
    double x;
    double y;

    bool operator==(const OutlinePoint&) const = default;
};

/// Its last point joins its first, and does not repeat it.
using Ring = std::vector<OutlinePoint>;

/// The borders of all that is above `level`, closed along the grid's edges. Samples above it that
/// touch at a corner are joined.
std::vector<Ring> trace_outlines(const Grid<float>& values, float level);

/// Positive for an outer border, which runs clockwise with y down, and negative for a hole.
double signed_area(const Ring& ring);

/// Without the points that lie within `tolerance` of what is left. It keeps three at least.
Ring simplified(const Ring& ring, double tolerance);

} // namespace strata
