#pragma once

#include "outputs/print/sheet/composition.hpp"

namespace strata::printing {

/// Land, biomes, contours, rivers, lakes and coasts, the lowest first.
std::vector<SheetLayer> shape_layers(const MapShapes& shapes, const Plan& plan,
                                     const Composition& sheet);

} // namespace strata::printing
