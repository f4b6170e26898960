#pragma once

// What stands around the map. `metres` is always the ground under one millimetre of paper.

#include "outputs/print/sheet/page.hpp"
#include "outputs/print/sheet/typesetter.hpp"
#include "products/lettering/look.hpp"

namespace strata::printing {

// The room that each needs, in the look's units.
constexpr double border_room = 8;
constexpr double title_room = 24;
constexpr double compass_room = 34;
constexpr double scale_room = 25;

void add_outer_frame(const Box& map, const Look& look, SheetLayer& layer);
SheetLayer border_layer(const Box& map, double metres, Units units, const Look& look);
SheetLayer title_layer(const std::string& title, const Box& room, const Look& look,
                       const Typesetter& typesetter);
SheetLayer compass_layer(Point middle, const Look& look);
/// With the scale as a ratio, and `remark`, below it.
SheetLayer scale_layer(const Box& room, double metres, Units units, const std::string& remark,
                       const Look& look);
/// Hexagons have a point at the top. `step` is in millimetres.
SheetLayer grid_layer(CellShape grid, const Box& map, double step, const Look& look);

} // namespace strata::printing
