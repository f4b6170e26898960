#pragma once

// The outline tracer. Its lines are in samples, from the grid's first.

#include <cstdint>
#include <functional>
#include <optional>

#include "space/projector.hpp"
#include "strata/grid.hpp"

namespace strata {

using Zone = std::uint16_t;
constexpr Zone beyond_the_edge = 0xffff;

/// A line between two zones. Left and right are as seen on the map, and left is the lower.
struct ZoneBorder {
    Polyline line;
    Zone left = 0;
    Zone right = 0;
};

struct BorderRules {
    /// How far from sample (x, y) towards the next one, rightwards or down, a border lies: from 0
    /// to 1, or nothing if that is unknown. Borders are smoothed where it is unknown.
    std::function<std::optional<double>(int x, int y, bool down)> crossing;
    /// Keeps borders apart where they pass a sample on either side.
    double clearance = 0.08;
    /// Its samples are always joined where they touch at a corner.
    Zone joined = beyond_the_edge;
};

/// Each border once, with the grid's own edge. Borders meet only at their ends, since every corner
/// stays between the two samples that it parts.
std::vector<ZoneBorder> trace_borders(const Grid<Zone>& zones, const BorderRules& rules);

/// The rings round all that is above 0, as an area's shape has them, closed along the grid's edges.
std::vector<Polyline> trace_outlines(const Grid<float>& values);

} // namespace strata
