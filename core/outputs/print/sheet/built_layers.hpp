#pragma once

#include "outputs/print/sheet/composition.hpp"
#include "outputs/print/sheet/key.hpp"

namespace strata::printing {

/// Whether the sheet's picture leaves pads, roads and borders to layers of their own.
bool needs_built_layers(const Map& map);

/// Pads, roads and borders, the lowest first, and none that would be empty.
std::vector<SheetLayer> built_layers(const Printout& printout, const Plan& plan,
                                     const Composition& sheet);

/// For those of them that the map shows in this area.
std::vector<KeyEntry> built_key_entries(const Plan& plan, const Map& map, const Box& area);

} // namespace strata::printing
