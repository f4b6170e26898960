#pragma once

// What GEOS does with borders.

#include "outputs/print/vector/borders.hpp"

namespace strata::printing {

struct Polygon {
    /// The outline, clockwise on the map, and then the holes, the other way round. Each ends where
    /// it starts.
    std::vector<Line> rings;
    Zone zone = 0;
};

/// With fewer corners. No border moves further than `tolerance`, or comes to cross another.
std::vector<Border> simplified(const std::vector<Border>& borders, double tolerance);
Line simplified(const Line& line, double tolerance);

/// The areas that the borders enclose, where zones that agree in the bits of `mask` are one.
std::vector<Polygon> enclosed(const std::vector<Border>& borders, Zone mask);

} // namespace strata::printing
