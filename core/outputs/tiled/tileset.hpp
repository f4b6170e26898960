#pragma once

// What a Tiled tileset (.tsx) can show.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "strata/world.hpp"

namespace strata {

/// The terrains at a tile's corners: north-west, north-east, south-west and south-east.
using TileCorners = std::array<std::uint16_t, 4>;

constexpr TileCorners all_of_terrain(int terrain) {
    const auto index = static_cast<std::uint16_t>(terrain);
    return {index, index, index, index};
}

struct Tileset {
    struct Terrain {
        std::string name;
        /// The property "biome" of its tile, if that has one.
        std::string biome{};
        Color color{128, 128, 128};
    };
    struct Tile {
        /// With Tiled's bits for flips, where the tileset allows those.
        std::uint32_t id = 0;
        TileCorners corners{};
        double probability = 1;
        /// Instead of corners, for the rim of a wet hexagon: a bit for each side that has land,
        /// clockwise from the east.
        int shore = 0;
    };

    Size tile_size;
    /// One more than the highest id.
    int count = 0;
    /// Empty for a collection of images.
    std::string image;
    /// The Wang set's colours in their order, and then the tiles that name a biome or a type.
    std::vector<Terrain> terrains;
    std::vector<Tile> tiles;

    [[nodiscard]] bool has_transitions() const;
    [[nodiscard]] bool has_shores() const;
    /// In any letter case; -1 if there is none. Of two that share a name, `skip` picks the second.
    [[nodiscard]] int find(std::string_view name, int skip = 0) const;
    /// The terrain that has the name of a legend's entry, or -1.
    [[nodiscard]] int find(const std::vector<LegendEntry>& legend, int index) const;
};

/// Of several Wang sets it takes the one that has most of the `wanted` terrains or, if `only_set`
/// is given, the one of that name. Refuses with words that follow the file's name.
Tileset read_tileset(std::string_view text, const std::vector<std::string>& wanted,
                     const char* only_set = nullptr);

} // namespace strata
