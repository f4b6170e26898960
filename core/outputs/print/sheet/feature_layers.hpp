#pragma once

#include "outputs/print/sheet/composition.hpp"

namespace strata::printing {

/// For a projection that is the whole planet, from a little before its left edge.
Region region_to_trace(const Printout& printout, Size map);

/// From map pixels. What is out of sight is cut off.
void put_on_paper(Figure& figure, const MapFrame& frame, Size map);

/// Land, biomes, contours, rivers, lakes and coasts, the lowest first.
std::vector<SheetLayer> shape_layers(const Printout& printout, const Plan& plan,
                                     const Composition& sheet, const Job& job);

} // namespace strata::printing
