#pragma once

// What a Tiled tileset can show, and which of its terrains stands for each biome.

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "strata/world.hpp"

namespace strata {

/// The terrains at a tile's corners: north-west, north-east, south-west and south-east.
using TileCorners = std::array<std::uint16_t, 4>;
/// The corners, and then the sides: north, west, east and south.
using TilePattern = std::array<std::uint16_t, 8>;

/// Where each part of a pattern lies, in half tiles to the east and to the south.
constexpr std::array<std::array<int, 2>, 8> pattern_places = {
    {{0, 0}, {2, 0}, {0, 2}, {2, 2}, {1, 0}, {0, 1}, {2, 1}, {1, 2}}};
/// The corners at the ends of each side.
constexpr std::array<std::array<int, 2>, 4> side_ends = {{{0, 1}, {0, 2}, {1, 3}, {2, 3}}};

/// A corner or side that its Wang set leaves blank.
constexpr std::uint16_t no_terrain = 0xffff;

constexpr TileCorners all_of_terrain(int terrain) {
    const auto index = static_cast<std::uint16_t>(terrain);
    return {index, index, index, index};
}

constexpr int all_hex_sides = 63;
// With one of these, an overlay's sides are those by which a road goes on.
constexpr int road_overlay = 64;
constexpr int bridge_overlay = 128;
/// The property that holds an overlay's sides, by its kind over 64.
inline constexpr auto overlay_properties = std::array{"shore", "road", "bridge"};

struct Tileset {
    /// Where neighbouring tiles must agree.
    enum class Joins { corners, sides, both };

    struct Terrain {
        std::string name;
        /// The property "biome" of its tile, if that has one.
        std::string biome{};
        /// For a colour of a Wang set: "SET/NAME".
        std::string full_name{};
        Color color{128, 128, 128};
    };
    struct Tile {
        /// With Tiled's bits for flips, where the tileset allows those.
        std::uint32_t id = 0;
        /// Unless tiles join by both, these two are copies of the one that counts.
        TileCorners corners{};
        TileCorners sides = corners;
        double probability = 1;
        /// Instead of terrains, for a tile that lies over them: a bit for each side, clockwise from
        /// the east. By themselves they are the sides of a wet hexagon that have land.
        int overlay = 0;

        /// Whether it shows one terrain alone.
        [[nodiscard]] bool is_whole() const {
            return overlay == 0 && corners == all_of_terrain(corners[0]) && sides == corners;
        }
    };

    /// That of the grid, if it is isometric.
    Size tile_size;
    bool isometric = false;
    /// One more than the highest id.
    int count = 0;
    /// Empty for a collection of images.
    std::string image;
    /// For a collection, whose ids may have gaps: the size at which each tile is drawn.
    std::map<int, Size> collection;
    Joins joins = Joins::corners;
    /// The colours of the Wang set in use, and then what has only whole tiles: those that name a
    /// biome or a type, and the colours of other sets.
    std::vector<Terrain> terrains;
    int wang_colors = 0;
    std::vector<Tile> tiles;

    [[nodiscard]] bool has_transitions() const;
    [[nodiscard]] bool has_shores() const;
    /// In any letter case; -1 if there is none. Of two that share a name, `skip` picks the second.
    [[nodiscard]] int find(std::string_view name, int skip = 0) const;
    /// The terrain that has the name of a legend's entry, or -1.
    [[nodiscard]] int find(const std::vector<LegendEntry>& legend, int index) const;
};

// All of these refuse with words that follow the tileset's name.

/// Reads a .tsx. Of several Wang sets it uses the one that has most of the `wanted` terrains.
Tileset read_tileset(std::string_view text, const std::vector<std::string>& wanted);
/// The same for a .tsj.
Tileset read_json_tileset(std::string_view text, const std::vector<std::string>& wanted);
/// Only what Strata put in a .tsx, whose Wang set has this name.
Tileset read_own_tileset(std::string_view text, std::string_view wang_set);

/// The names in the legend and on the right of the choices.
std::vector<std::string> wanted_terrains(const std::vector<LegendEntry>& legend,
                                         const std::vector<std::string>& choices);

/// The terrain of each biome: the one that a `BIOME=TERRAIN` in `choices` gives it, else the one of
/// its own name, else that of `*=TERRAIN`. A terrain may be a tile's id, which is then added to the
/// tileset's. Refuses if any biome is left without.
std::vector<int> match_terrains(Tileset& tileset, const std::vector<LegendEntry>& legend,
                                const std::vector<std::string>& choices);

/// The cell that the tiles of these terrains fill.
Size cell_size(const Tileset& tileset, const std::vector<int>& terrains);

} // namespace strata
