#pragma once

// A tileset's terrain sets, as any version of Tiled has saved them. All refuse with words that
// follow the tileset's name.

#include "outputs/tiled/tileset.hpp"
#include "outputs/tiled/xml.hpp"

namespace strata {

constexpr std::size_t most_terrains = 4096;

int tile_id(pugi::xml_attribute attribute);

struct WangTile {
    std::uint32_t id;
    TilePattern pattern;

    [[nodiscard]] Tileset::Tile joining_by(Tileset::Joins joins) const {
        const TileCorners corners{pattern[0], pattern[1], pattern[2], pattern[3]};
        const TileCorners sides{pattern[4], pattern[5], pattern[6], pattern[7]};
        return {id, joins == Tileset::Joins::sides ? sides : corners,
                joins == Tileset::Joins::corners ? corners : sides};
    }
};

struct WangSet {
    std::string name;
    std::vector<Tileset::Terrain> colors{};
    std::vector<WangTile> tiles{};

    std::uint16_t add_color(pugi::xml_node node);
    void add_tile(int id, const TilePattern& pattern);

    /// By the tiles, and not by the set's type: a mixed set whose sides all follow from their
    /// corners has nothing that a corner set lacks.
    [[nodiscard]] Tileset::Joins joins() const;
};

WangSet read_wang_set(pugi::xml_node node);
/// What took the place of a corner set before Tiled 1.5.
WangSet read_terrain_types(pugi::xml_node root);

/// Tiled flips the picture: over its diagonal first, then across, then down. On an isometric map
/// the picture's axes are the grid's diagonals.
WangTile flipped(const WangTile& tile, std::uint32_t flips, bool isometric);

} // namespace strata
