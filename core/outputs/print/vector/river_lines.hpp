#pragma once

#include "outputs/print/geometry.hpp"
#include "water/rivers.hpp"

namespace strata::printing {

/// From a spring or a lake down to the sea, a lake or a larger river.
struct RiverLine {
    Line line;
    /// At each point, in map pixels.
    std::vector<double> widths;
};

/// Joins the reaches that lie in the area.
std::vector<RiverLine> river_lines(std::vector<Reach> reaches, const Box& area, Size map);

} // namespace strata::printing
