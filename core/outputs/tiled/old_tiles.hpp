#pragma once

// What a tile map export finds on the disk: an earlier export, and the user's own art.

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "export/store.hpp"
#include "outputs/tiled/own_tileset.hpp"
#include "outputs/tiled/tmx.hpp"

namespace strata {

/// Puts the file's name before the words of a refusal, and advice after them.
auto speaking_of(const std::filesystem::path& file, std::string_view advice, auto work) {
    try {
        return work();
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::input) {
            throw;
        }
        refuse("{} {}{}", quote_path(file), error.what(), advice);
    }
}

struct TileOptions : ExportOptions {
    bool hex = false;

    /// Whether plain squares of colour will not do.
    [[nodiscard]] bool asks_for_art() const { return transitions || tile_size || hex; }
};

/// The user's tileset, for choosing among its terrains. Refuses one that names none.
Tileset load_tileset(const std::filesystem::path& file, const std::vector<LegendEntry>& legend);

/// The files that one run will write.
struct TileFiles {
    const Store& store;
    /// Each with its cells.
    std::vector<std::pair<std::filesystem::path, Size>> maps{};
    std::filesystem::path tileset;
    std::filesystem::path image;
};

struct OldTiles {
    /// The path from the maps to their tileset.
    std::string source;
    /// As in a `TileMap`.
    std::string own_tileset;
    /// The text of the .tsx that will be extended, or empty for a new one.
    std::string tsx;
    Tileset tileset;
    TileShape shape;
    /// The art is the user's, so the tileset is taken as it is.
    bool is_fixed = false;
    std::vector<int> terrain_of_biome;
    bool keeps_image = false;
};

/// Refuses files that cannot be merged.
OldTiles read_old_tiles(const TileFiles& files, const TileOptions& options, const Recipe& recipe);

/// The text of the fresh map, with what the user has added to the one in `file`.
std::string merged_with_old(const Store& store, const std::filesystem::path& file,
                            const TileMap& fresh);

} // namespace strata
