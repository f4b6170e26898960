#pragma once

#include "outputs/print/sheet/look.hpp"
#include "outputs/print/sheet/typesetter.hpp"

namespace strata::printing {

/// The marker that goes with letters of this height.
Line marker_at(Label::Kind kind, Point place, double height);

/// The recipe's labels, with their halos. A name stays within the map and, where its marker has a
/// free side, clear of the others.
SheetLayer label_layer(const Recipe& recipe, const MapFrame& frame, const Look& look,
                       const Typesetter& typesetter);

} // namespace strata::printing
