#pragma once

#include "outputs/tiled/tmx.hpp"

namespace strata {

/// The colour and the opacity of one pixel of a road's or a bridge's tile.
std::pair<Color, float> road_pixel(int overlay, const TileShape& shape, int x, int y);

} // namespace strata
