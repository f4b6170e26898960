#pragma once

// Maps for the Tiled editor, from text to text.

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// A cell in pixels.
struct TileShape {
    Size size;
    /// The length of a hexagon's upright sides; 0 for a square.
    int hex_side = 0;
    bool isometric = false;

    [[nodiscard]] int row_step() const {
        return hex_side == 0 ? size.height : (size.height + hex_side) / 2;
    }
    /// Where Tiled draws these cells of a larger map.
    [[nodiscard]] Region pixels_of(const Region& cells) const;
    bool operator==(const TileShape&) const = default;
};

/// A point for a tree, a rock or the like; or a rectangle, from its north-west corner.
struct TileObject {
    std::string name;
    /// In columns and rows from the map's north-west corner: (0.5, 0.5) is the first cell's middle.
    double x = 0;
    double y = 0;
    /// In degrees, counter-clockwise from above.
    double rotation = 0;
    double scale = 1;
    double width = 0;
    double height = 0;
};

/// The tile in a cell: its id in the tileset plus 1, with Tiled's bits for flips. 0 is none.
using TileLayer = std::function<std::uint32_t(int x, int y)>;

/// All that Strata puts in a map.
struct TileMap {
    Size cells;
    TileShape shape;
    /// The first row of hexagons is one of those further east.
    bool starts_shifted = false;
    /// An old map that has this tileset already would keep its own tile size otherwise.
    bool insists_on_shape = false;
    /// The path from the map to its tileset, with forward slashes.
    std::string tileset;
    int tile_count = 0;
    /// 0.1 left no mark in its maps. They are known by this tileset, which Strata made beside them.
    std::string own_tileset{};
    TileLayer biomes;
    /// These two may be null.
    TileLayer shores{};
    TileLayer roads{};
    std::vector<TileObject> objects{};
    std::vector<TileObject> collision{};
};

/// The old map with Strata's own layers and objects replaced, and all else as it was; a new map if
/// `old_text` is empty. Refuses what cannot be merged, with words that follow the file's name.
std::string merge_tile_map(std::string_view old_text, const TileMap& fresh);

/// What an export must know of an old map before it makes the tileset.
struct OldTileMap {
    int tile_width = 0;
    bool has_users_layers = false;
};

/// Refuses, as the merge would, a map that is damaged or has other cells.
OldTileMap inspect_tile_map(std::string_view text, Size cells, bool hex,
                            const std::string& own_tileset);

} // namespace strata
