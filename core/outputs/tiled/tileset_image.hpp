#pragma once

// The PNG of Strata's tileset, and whether someone has painted over it.

#include "outputs/tiled/own_tileset.hpp"

namespace strata {

std::string tileset_png(const OwnTileset& own, bool flat, const std::vector<LegendEntry>& legend,
                        const Job& job);

bool is_as_strata_drew_it(const std::string& png);

} // namespace strata
