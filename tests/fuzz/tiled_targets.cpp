// The files that an export for Tiled finds in its place.

#include <fmt/format.h>

#include "outputs/tiled/tileset.hpp"
#include "outputs/tiled/tmx.hpp"
#include "target.hpp"

namespace strata::fuzz {
namespace {

constexpr Size fuzzed_cells{3, 2};

std::vector<std::string> tiled_files(std::string_view extension) {
    Recipe recipe = tiny_recipe();
    recipe.world.size = fuzzed_cells;
    std::vector<std::string> files;
    for (const char* grid : {"square", "hex"}) {
        for (const bool transitions : {false, true}) {
            const ExportOptions options{.grid = grid, .transitions = transitions};
            files.push_back(exported(recipe, options, "a.tmx", extension).front());
        }
    }
    return files;
}

TileMap fresh_map(bool hex, const char* tileset, int tile_count, std::size_t objects) {
    const TileLayer tiles = [](int x, int y) { return static_cast<std::uint32_t>(x + y); };
    return {.cells = fuzzed_cells,
            .shape = {{16, 16}, hex ? 8 : 0},
            .tileset = tileset,
            .tile_count = tile_count,
            .own_tileset = tileset,
            .biomes = tiles,
            .shores = hex ? tiles : nullptr,
            .objects = std::vector<TileObject>(objects, {"Oak", 0.5, 1.5})};
}

std::vector<std::string> tile_map_seeds() {
    std::vector<std::string> seeds = tiled_files(".tmx");
    for (const bool hex : {false, true}) {
        // Without its marks, a map's layers and objects are a user's, and its tileset another.
        std::string map = merge_tile_map("", fresh_map(hex, "props.tsx", 4, 2));
        seeds.push_back(map);
        map.replace(map.find("strata_biomes"), 6, "author");
        map.replace(map.find("Biomes"), 6, "Things");
        seeds.push_back(merge_tile_map(map, fresh_map(hex, "a_tileset.tsx", 4, 1)));
        map.replace(map.find("props"), 5, "a_tileset");
        seeds.push_back(merge_tile_map(map, fresh_map(hex, "props.tsx", 4, 1)));
    }
    return seeds;
}

void merge_twice(std::string_view input) {
    const bool hex = input.find("hexagonal") != std::string_view::npos;
    const TileMap fresh = fresh_map(hex, "a_tileset.tsx", 40, input.size() % 3);
    inspect_tile_map(input, fresh.cells, hex, fresh.own_tileset);
    const std::string merged = merge_tile_map(input, fresh);
    try {
        const std::string again = merge_tile_map(merged, fresh);
        insist(merge_tile_map(again, fresh) == again, "a map goes on changing at every export");
    } catch (const Error& error) {
        insist(false, fmt::format("a merged map {}", error.what()));
    }
}

std::vector<std::string> tileset_seeds() {
    std::vector<std::string> seeds = tiled_files(".tsx");
    seeds.emplace_back(R"({"tilewidth": 8, "tileheight": 8, "transformations": {"rotate": true},
        "tiles": [{"id": 1, "probability": 0.5, "properties": [{"name": "biome", "value": "Ice"}]}],
        "wangsets": [{"type": "mixed", "colors": [{"name": "Water"}, {"name": "Grass"}],
                      "wangtiles": [{"tileid": 0, "wangid": [1, 2, 1, 0, 2, 2, 1, 1]}]}]})");
    return seeds;
}

void open_tileset(std::string_view input) {
    const Tileset tileset =
        (input.starts_with('{') ? read_json_tileset : read_tileset)(input, {"Water", "Grass"});
    for (const Tileset::Tile& tile : tileset.tiles) {
        for (const TileCorners& places : {tile.corners, tile.sides}) {
            for (const std::size_t terrain : places) {
                insist(tile.overlay != 0 || terrain == no_terrain ||
                           terrain < tileset.terrains.size(),
                       "a tile has a terrain that its set lacks");
            }
        }
        insist(tile.probability >= 0 && tile.probability <= 1e9, "a tile has no probability");
    }
}

} // namespace

Target tile_map_target() {
    return {"tile_map", tile_map_seeds, merge_twice};
}

Target tileset_target() {
    return {"tileset", tileset_seeds, open_tileset};
}

} // namespace strata::fuzz
