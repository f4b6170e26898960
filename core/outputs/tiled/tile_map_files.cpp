#include "outputs/tiled/tile_map_files.hpp"

#include <memory>

#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "outputs/tiled/tile_map_export.hpp"
#include "products/level/normals.hpp"

namespace strata {
namespace {

std::string tiled_note(TileMapExport& maps, const Plan& plan, const ExportOptions& options) {
    const OldTiles& found = maps.on_disk(plan.recipe);
    const Region& whole = maps.layout().whole;
    const WorldSettings& world = plan.recipe.world;
    std::string note = fmt::format("Importing this map into Tiled\n\n1. {}\n",
                                   options.tiles ? "Load map.world, and open any of the maps."
                                                 : "Open map.tmx. There is nothing to type.");
    const auto field = [&](std::string_view name, const std::string& value) {
        note += fmt::format("    {:<26} {}\n", name, value);
    };
    field("Cells", fmt::format("{} x {}", whole.width, whole.height));
    field("Tile size",
          fmt::format("{} x {} pixels", found.shape.size.width, found.shape.size.height));
    field("Metres a cell", fmt::format("{:.7g}", metres_per_sample(world, whole.scale)));
    note +=
        "\n2. Work in layers of your own: the next export replaces Strata's, and keeps yours.\n";
    if (found.is_fixed) {
        note += fmt::format("\n3. The terrains of {} stand for these biomes:\n",
                            to_text(maps.tileset_file().filename()));
        for (std::size_t i = 0; i < plan.legend.size(); ++i) {
            field(found.tileset.terrains[found.terrain_of_biome[i]].name, plan.legend[i].name);
        }
    } else {
        note +=
            "\n3. Paint your own tiles over map_tileset.png; later exports keep them. A biome's\n"
            "   whole tile has its name in the property \"biome\".\n";
    }
    return note +
           fmt::format("\nheight{0}.png, normal{0}.png and color{0}.png have {1}.\n"
                       "Height 65535 is {2:.7g} m, and the normals have the OpenGL convention.\n",
                       options.tiles ? "_x*_y*" : "",
                       wants_hexagons(options) ? "square pixels as wide as a cell"
                                               : "a pixel for each cell",
                       world.height_range_metres);
}

std::string tiled_world(TileMapExport& maps, const Plan& plan) {
    const TileShape shape = maps.on_disk(plan.recipe).shape;
    const Size grid = maps.layout().tiles;
    std::vector<std::string> entries;
    for (int index = 0; index < grid.width * grid.height; ++index) {
        const Region piece = shape.pixels_of(maps.piece(index));
        entries.push_back(fmt::format(
            R"({{"fileName": "{}", "x": {}, "y": {}, "width": {}, "height": {}}})",
            to_text(maps.map_file(index).filename()), piece.x, piece.y, piece.width, piece.height));
    }
    return fmt::format("{{\"type\": \"world\", \"maps\": [\n  {}\n]}}\n",
                       fmt::join(entries, ",\n  "));
}

void add_own_tileset(const std::shared_ptr<TileMapExport>& maps, const ExportOptions& options,
                     std::vector<ExportFile>& files) {
    // A guess, since the tiles depend on which biomes meet.
    const double pixels = options.tile_size.value_or(usual_tile_pixels);
    const double tiles = options.transitions && !wants_hexagons(options) ? 2000 : 20;
    files.push_back({maps->tileset_file(), 50 * tiles, 0,
                     [maps](const Plan& plan, Sink& file, const Job& job) {
                         maps->write_tileset(plan, file, job);
                     },
                     [maps](const Recipe& recipe) { return maps->on_disk(recipe).is_fixed; }});
    files.push_back({maps->image_file(), 2 * pixels * pixels * tiles, 0,
                     [maps](const Plan& plan, Sink& file, const Job& job) {
                         maps->write_image(plan, file, job);
                     },
                     [maps](const Recipe& recipe) { return maps->on_disk(recipe).keeps_image; }});
}

} // namespace

bool has_tile_map_options(const ExportOptions& options) {
    return !options.grid.empty() || options.tile_size || options.transitions || options.clean ||
           !options.tileset.empty() || !options.terrains.empty();
}

Layout tile_map_layout(const WorldSettings& world, Layout samples, const ExportOptions& options) {
    const bool hex = wants_hexagons(options);
    if (!hex && !options.grid.empty() && lowercase(options.grid) != "square") {
        refuse("there is no grid {}; use square or hex", quote(options.grid));
    }
    const int pixels = options.tile_size.value_or(usual_tile_pixels);
    if (pixels < least_tile_pixels || pixels > most_tile_pixels || (hex && pixels % 2 != 0)) {
        refuse("tile size is {}, but must be {}from {} to {}", pixels,
               hex ? "an even number for hexagons, " : "", least_tile_pixels, most_tile_pixels);
    }
    samples.whole = CellGrid({world.size, world.wrap}, samples.whole.scale, hex)
                        .covering(samples.whole, samples.shared_edges);
    samples.check();
    return samples;
}

std::vector<ExportFile> tile_map_files(const Series& series, const ExportOptions& options) {
    const auto maps = std::make_shared<TileMapExport>(series, options);
    std::vector<ExportFile> files;
    for (const int index : maps->pieces()) {
        const std::int64_t cells =
            std::int64_t{maps->piece(index).width} * maps->piece(index).height;
        files.push_back({maps->map_file(index), 2 * static_cast<double>(cells), cells,
                         [maps, index](const Plan& plan, Sink& file, const Job& job) {
                             maps->write_map(index, plan, file, job);
                         }});
    }
    // A map that cannot be merged is refused before any slow work.
    files.front().is_users_work = [maps](const Recipe& recipe) {
        maps->on_disk(recipe);
        return false;
    };
    files.front().warnings = [maps] {
        std::vector<std::string> lines = maps->warnings();
        if (maps->left_out_objects()) {
            lines.emplace_back("the objects are left out, since there would be too many for Tiled; "
                               "use more tiles or a wider spacing");
        }
        return lines;
    };
    if (options.tileset.empty()) {
        add_own_tileset(maps, options, files);
    }
    const std::filesystem::path folder = series.file.parent_path();
    if (!options.target.empty()) {
        files.push_back({folder / "import.txt", bytes_of_a_note, 0,
                         [maps, options](const Plan& plan, Sink& file, const Job&) {
                             file.write(tiled_note(*maps, plan, options));
                         }});
    }
    if (!options.target.empty() && options.tiles) {
        files.push_back({folder / "map.world", bytes_of_a_note, 0,
                         [maps](const Plan& plan, Sink& file, const Job&) {
                             file.write(tiled_world(*maps, plan));
                         }});
    }
    return files;
}

} // namespace strata
