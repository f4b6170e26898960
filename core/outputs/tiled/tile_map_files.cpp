#include "outputs/tiled/tile_map_files.hpp"

#include <memory>

#include "base/fail.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "outputs/engines/targets.hpp"
#include "outputs/tiled/tile_map_export.hpp"
#include "products/level/normals.hpp"

namespace strata {
namespace {

std::string tiled_note(TileMapExport& maps, const Plan& plan) {
    const TileOptions& options = maps.options();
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
                       options.hex ? "square pixels as wide as a cell" : "a pixel for each cell",
                       world.height_range_metres);
}

std::string tiled_world(TileMapExport& maps, const Plan& plan) {
    const TileShape shape = maps.on_disk(plan.recipe).shape;
    const Size grid = maps.layout().tiles;
    std::vector<json::Part> entries;
    for (int index = 0; index < grid.width * grid.height; ++index) {
        const Region piece = shape.pixels_of(maps.piece(index));
        entries.emplace_back(json::on_a_new_line(
            json::object("fileName", to_text(maps.map_file(index).filename()), "x", piece.x, "y",
                         piece.y, "width", piece.width, "height", piece.height)));
    }
    return json::text(json::object("type", "world", "maps", entries)) + "\n";
}

/// Strata's tileset and its picture, unless they are the user's by now.
void add_own_tileset(const std::shared_ptr<TileMapExport>& maps, const ExportRequest& request,
                     ExportFiles& files) {
    const OldTiles& found = maps->on_disk(request.recipe);
    // A guess, since the tiles depend on which biomes meet.
    const double pixels = request.options.tile_size.value_or(usual_tile_pixels);
    const double tiles = request.options.transitions && request.grid != CellShape::hex ? 2000 : 20;
    files.push_back(found.is_fixed
                        ? kept_file(maps->tileset_file())
                        : ExportFile{maps->tileset_file(), 50 * tiles, 0,
                                     std::bind_front(&TileMapExport::write_tileset, maps)});
    files.push_back(found.keeps_image
                        ? kept_file(maps->image_file())
                        : ExportFile{maps->image_file(), 2 * pixels * pixels * tiles, 0,
                                     std::bind_front(&TileMapExport::write_image, maps)});
}

/// The series' samples become cells: as they are for squares, and more rows for hexagons.
std::shared_ptr<TileMapExport> start_tile_maps(const ExportRequest& request, Series series,
                                               const Store& store) {
    const bool hex = request.grid == CellShape::hex;
    if (const int pixels = request.options.tile_size.value_or(usual_tile_pixels);
        hex && pixels % 2 != 0) {
        refuse("--tile-size is {}, but must be an even number for hexagons", pixels);
    }
    Layout& samples = series.layout;
    samples.whole = CellGrid(Frame(request.recipe.world), samples.whole.scale, hex)
                        .covering(samples.whole, samples.shared_edges);
    samples.check();
    check_size(series);
    auto maps = std::make_shared<TileMapExport>(series, TileOptions{request.options, hex}, store);
    // A map that cannot be merged is refused before any slow work.
    maps->on_disk(request.recipe);
    return maps;
}

ExportFiles files_of(const std::shared_ptr<TileMapExport>& maps, const ExportRequest& request) {
    ExportFiles files;
    for (const int index : maps->pieces()) {
        const Region piece = maps->piece(index);
        const std::int64_t cells = std::int64_t{piece.width} * piece.height;
        files.push_back({maps->map_file(index), 2 * static_cast<double>(cells), cells,
                         std::bind_front(&TileMapExport::write_map, maps, index),
                         Size{piece.width, piece.height}});
    }
    files.front().warnings = [maps] { return maps->warnings(); };
    if (request.options.tileset.empty()) {
        add_own_tileset(maps, request, files);
    } else {
        // The user's layers may still have tiles of Strata's.
        files.push_back(kept_file(maps->image_file()));
        files.push_back(kept_file(maps->image_file().replace_extension(".tsx")));
    }
    for (ExportFile& file : files) {
        file.old = file.write ? ExportFile::Old::merged : file.old;
    }
    return files;
}

} // namespace

ExportFiles tile_map_files(const ExportRequest& request, const Store& store) {
    return files_of(start_tile_maps(request, series_of(request, request.layout()).front(), store),
                    request);
}

ExportFiles tiled_folder_files(const ExportRequest& request, const Store& store) {
    const std::vector<Series> all = target_series(request);
    const auto maps = start_tile_maps(request, all.front(), store);
    ExportFiles files = files_of(maps, request);
    for (const Series& series : std::span(all).subspan(1)) {
        for (const SeriesTile& tile : tiles_of(request, series)) {
            files.push_back(raster_file(request, series, tile));
        }
    }
    files.push_back({request.out / "import.txt", bytes_of_a_note, 0,
                     [maps](const Plan& plan, Sink& file, const Job&) {
                         file.write(tiled_note(*maps, plan));
                     }});
    if (request.options.tiles) {
        files.push_back({request.out / "map.world", bytes_of_a_note, 0,
                         [maps](const Plan& plan, Sink& file, const Job&) {
                             file.write(tiled_world(*maps, plan));
                         }});
    }
    return files;
}

} // namespace strata
