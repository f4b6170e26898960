#pragma once

// A map numbers the tiles of all its tilesets in one run; a tileset's first number is `firstgid`.

#include <cstdint>

#include "outputs/tiled/xml.hpp"

namespace strata {

constexpr std::uint32_t tile_number_bits = 0x0fff'ffff;
constexpr std::uint32_t flipped_diagonally = 0x2000'0000;
constexpr std::uint32_t flipped_down = 0x4000'0000;
constexpr std::uint32_t flipped_across = 0x8000'0000;

/// In groups too. A tile's collision shapes are an <objectgroup> as well, but no layer.
std::vector<pugi::xml_node> layers_of(Element map);
std::vector<pugi::xml_node> objects_of(Element map);
std::vector<pugi::xml_node> tilesets_of(Element map);

/// Null if the map does not use this file.
pugi::xml_node find_tileset(Element map, const std::string& source);

/// Makes the map use the tileset, and returns its first number. If it has outgrown its numbers, the
/// later tilesets and all that uses them are renumbered.
std::uint32_t link_tileset(Element map, const std::string& source, int tile_count,
                           bool has_users_layers);

} // namespace strata
