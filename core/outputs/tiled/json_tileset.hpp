#pragma once

#include "outputs/tiled/xml.hpp"

namespace strata {

/// Gives an empty <tileset> what the text of a .tsj says, so that one reader serves both. Refuses
/// with words that follow the file's name.
void copy_json_tileset(std::string_view text, Element tileset);

} // namespace strata
