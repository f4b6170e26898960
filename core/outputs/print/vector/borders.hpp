#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "outputs/print/geometry.hpp"

namespace strata::printing {

using Zone = std::uint16_t;
constexpr Zone beyond_the_edge = 0xffff;

/// A line between two zones, in samples. Left and right are as seen on the map.
struct Border {
    Line line;
    Zone left = 0;
    Zone right = 0;
};

/// How far from sample (x, y) towards the next one, rightwards or down, a border lies: from 0 to 1,
/// or nothing if that is unknown.
using Crossing = std::function<std::optional<double>(int x, int y, bool down)>;

/// Each border once, with the grid's own edge. Borders meet only at their ends, since every corner
/// stays between the two samples that it parts. Those with no known crossing are smoothed.
std::vector<Border> trace_borders(const Grid<Zone>& zones, const Crossing& crossing);

} // namespace strata::printing
