#pragma once

#include <cstdint>
#include <vector>

#include "outputs/tiled/own_tileset.hpp"

namespace strata {

/// The tileset's image in RGBA. A terrain is its colour with a grain and a few marks, such as waves
/// or trees; `flat` leaves those out. Any two tiles with the same corners on a side join there.
std::vector<std::uint8_t> draw_tiles(const OwnTileset& own, bool flat, const Job& job);

} // namespace strata
