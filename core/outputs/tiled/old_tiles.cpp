#include "outputs/tiled/old_tiles.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "outputs/tiled/tile_numbers.hpp"
#include "outputs/tiled/tileset_image.hpp"
#include "recipe/legend.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view left_untouched =
    ". It was left as it is; export elsewhere, or delete it to start again";

/// Tiled resolves ".." by the letters of a path, not by following links.
std::string path_from(const fs::path& file, const fs::path& to) {
    const std::u8string path =
        fs::absolute(to)
            .lexically_normal()
            .lexically_proximate(fs::absolute(file).lexically_normal().parent_path())
            .generic_u8string();
    return {path.begin(), path.end()};
}

/// Empty if a file of the user's has the name that Strata would give its tileset.
std::string own_tileset_name(const TileFiles& files) {
    const fs::path file = fs::path(files.image).replace_extension(".tsx");
    const std::string text = files.store.read(file);
    const bool names_biomes = text.find(R"(name="biome")") != std::string::npos;
    return text.empty() || names_biomes ? to_text(file.filename()) : "";
}

Tileset parse_tileset(const fs::path& file, std::string_view text,
                      const std::vector<std::string>& wanted) {
    const std::string extension = lowercase(to_text(file.extension()));
    return extension == ".tsj" || extension == ".json" ? read_json_tileset(text, wanted)
                                                       : read_tileset(text, wanted);
}

OldTileMap inspect_maps(const TileFiles& files, const TileOptions& options,
                        const std::string& own_tileset) {
    // A run that writes one piece does not look at the others, so it must expect the worst.
    OldTileMap all{.has_users_layers = options.tile.has_value()};
    for (const auto& [file, cells] : files.maps) {
        if (const std::string text = files.store.read(file); !text.empty()) {
            const OldTileMap old = speaking_of(file, left_untouched, [&, size = cells] {
                return inspect_tile_map(text, size, options.hex, own_tileset);
            });
            all = {old.tile_width, old.has_users_layers || all.has_users_layers};
        }
    }
    return all;
}

void take_users_tileset(OldTiles& found, const fs::path& file, const TileOptions& options,
                        const Recipe& recipe) {
    const bool hex = options.hex;
    const std::vector<LegendEntry> legend = legend_of(recipe);
    Tileset& set = found.tileset;
    set = parse_tileset(file, found.tsx, wanted_terrains(legend, options.terrains));
    found.is_fixed = found.keeps_image = true;
    found.terrain_of_biome = match_terrains(set, legend, options.terrains);
    const Size cell = cell_size(set, found.terrain_of_biome);
    found.shape = shape_of_width(cell.width, hex);
    if (found.shape.size != cell) {
        found.shape = {cell, hex ? std::max(cell.height / 4 * 2, 1) : 0};
    }
    found.shape.isometric = set.isometric;
    if (hex && set.isometric) {
        refuse("is isometric, so its cells cannot be hexagons");
    }
    if (hex) { // There, Tiled takes this bit for a turn of 60°.
        std::erase_if(set.tiles, [](const auto& tile) { return tile.id & flipped_diagonally; });
    }
    if (options.tile_size && *options.tile_size != cell.width) {
        refuse("has tiles of {}x{} pixels that Strata did not draw, so the tile size cannot be {}",
               cell.width, cell.height, *options.tile_size);
    }
    if (options.transitions && !(hex ? set.has_shores() : set.has_transitions())) {
        refuse("has no {}, which transitions need",
               hex ? "tiles with the property \"shore\""
                   : "tiles between terrains in a terrain set");
    }
    if (options.transitions && !hex &&
        std::ranges::min(found.terrain_of_biome) >= set.wang_colors) {
        refuse("has transitions for terrains such as {}, but no biome was given one of those",
               quote(set.terrains.front().name));
    }
}

void take_own_tileset(OldTiles& found, const TileFiles& files, const TileOptions& options,
                      const Recipe& recipe, const OldTileMap& maps) {
    const bool hex = options.hex;
    const std::string image = files.store.read(files.image);
    const std::string image_name = to_text(files.image.filename());
    found.keeps_image = !image.empty() && !is_as_strata_drew_it(image);
    int width = maps.tile_width > 0 ? maps.tile_width : usual_tile_pixels;
    if (!found.tsx.empty()) {
        Tileset old = speaking_of(files.tileset, left_untouched,
                                  [&] { return read_own_tileset(found.tsx, own_wang_set); });
        if (found.keeps_image || old.image != image_name) {
            speaking_of(files.tileset, ". Strata adds no tiles to an image that you have painted",
                        [&] { take_users_tileset(found, files.tileset, options, recipe); });
            return;
        }
        width = old.tile_size.width;
        // Old ids need only last where something of the user's may refer to them.
        if (maps.has_users_layers || speaking_of(files.tileset, left_untouched, [&] {
                return OwnTileset(old, {old.tile_size}, {}, {}).tsx("", image_name) != found.tsx;
            })) {
            found.tileset = std::move(old);
        } else {
            found.tsx.clear();
        }
    } else if (found.keeps_image && options.asks_for_art()) {
        refuse("{} is not as Strata drew it, and has no tileset; move it away to get new tiles",
               quote_path(files.image));
    }
    if (!options.terrains.empty()) {
        refuse("terrains are chosen from a tileset of your own; give one, or leave them out");
    }
    width = options.tile_size.value_or(std::clamp(width, least_tile_pixels, most_tile_pixels));
    found.shape = shape_of_width(hex ? width / 2 * 2 : width, hex);
}

} // namespace

Tileset load_tileset(const fs::path& file, const std::vector<LegendEntry>& legend) {
    const std::string text = read_from_disk(file);
    return speaking_of(file.filename(), "", [&] {
        Tileset tileset = parse_tileset(file, text, wanted_terrains(legend, {}));
        if (tileset.terrains.empty()) {
            refuse("has no terrains; in Tiled, give it a terrain set or give its tiles types");
        }
        return tileset;
    });
}

OldTiles read_old_tiles(const TileFiles& files, const TileOptions& options, const Recipe& recipe) {
    OldTiles found{.source = path_from(files.maps.front().first, files.tileset),
                   .own_tileset = own_tileset_name(files),
                   .tsx = options.tileset.empty() ? files.store.read(files.tileset)
                                                  : read_from_disk(files.tileset)};
    if (!is_xml_text(found.source)) {
        refuse("a Tiled map cannot refer to its tileset as {}; use names in UTF-8, with no control "
               "characters",
               quote(found.source));
    }
    const OldTileMap maps = inspect_maps(files, options, found.own_tileset);
    if (options.tileset.empty()) {
        take_own_tileset(found, files, options, recipe, maps);
    } else if (std::error_code ignored; !fs::is_regular_file(options.tileset, ignored)) {
        refuse("there is no tileset {}", quote_path(options.tileset));
    } else {
        speaking_of(options.tileset, "",
                    [&] { take_users_tileset(found, files.tileset, options, recipe); });
    }
    return found;
}

std::string merged_with_old(const Store& store, const fs::path& file, const TileMap& fresh) {
    const std::string old = store.read(file);
    return speaking_of(file, old.empty() ? "" : left_untouched,
                       [&] { return merge_tile_map(old, fresh); });
}

} // namespace strata
