#pragma once

#include "outputs/print/sheet/composition.hpp"
#include "outputs/print/vector/features.hpp"

namespace strata::printing {

/// Land, biomes, contours, rivers, lakes and coasts, the lowest first.
std::vector<SheetLayer> feature_layers(const Features& features, const Plan& plan,
                                       const Composition& sheet);

} // namespace strata::printing
