#pragma once

#include <cstdint>
#include <vector>

#include "outputs/tiled/own_tileset.hpp"
#include "outputs/tiled/tmx.hpp"

namespace strata {

/// The tileset's image in RGBA. A terrain is its colour with a grain and a few marks, such as waves
/// or trees; `flat` leaves those out. Any two tiles with the same corners on a side join there.
std::vector<std::uint8_t> draw_tiles(const OwnTileset& own, bool flat, const Job& job);

/// The colour and the opacity of one pixel of a road's or a bridge's tile.
std::pair<Color, float> road_pixel(int overlay, const TileShape& shape, int x, int y);

} // namespace strata
