#pragma once

#include "outputs/print/sheet/composition.hpp"

namespace strata::printing {

/// Land, biomes, contours, rivers, lakes and coasts, the lowest first.
std::vector<SheetLayer> shape_layers(const Printout& printout, const Plan& plan,
                                     const Composition& sheet, const Job& job);

} // namespace strata::printing
