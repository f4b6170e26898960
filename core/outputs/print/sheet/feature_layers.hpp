#pragma once

#include "outputs/print/sheet/composition.hpp"
#include "outputs/print/sheet/key.hpp"

namespace strata::printing {

/// For a projection that is the whole planet, from a little before its left edge.
Region region_to_trace(const Printout& printout, Size map);

/// From map pixels. What is out of sight is cut off.
void put_on_paper(Figure& figure, const MapFrame& frame, Size map);

/// Land, biomes, contours, rivers, lakes and coasts, the lowest first.
std::vector<SheetLayer> shape_layers(const Printout& printout, const Plan& plan,
                                     const Composition& sheet, const Job& job);

/// Whether the sheet's picture leaves pads, roads and borders to layers of their own.
bool needs_built_layers(const Map& map);

/// Pads, roads and borders, the lowest first, and none that would be empty.
std::vector<SheetLayer> built_layers(const Printout& printout, const Plan& plan,
                                     const Composition& sheet);

/// Dashes and dots on a pale band, for ordinary lines that are `line` wide.
void draw_border(Figure course, Color color, double line, SheetLayer& layer);

/// For those of them that the map shows in this area.
std::vector<KeyEntry> built_key_entries(const Plan& plan, const Map& map, const Box& area);

} // namespace strata::printing
