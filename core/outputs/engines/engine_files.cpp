#include "outputs/engines/engine_files.hpp"

#include <memory>

#include <fmt/format.h>

#include "base/lazy.hpp"
#include "export/store.hpp"
#include "outputs/engines/level_files.hpp"
#include "outputs/engines/targets.hpp"
#include "outputs/mesh/glb.hpp"
#include "outputs/output_table.hpp"
#include "products/level/normals.hpp"
#include "recipe/features.hpp"

namespace strata {
namespace {

/// An .import file, and the line of it that matters.
struct GodotImport {
    std::string_view text;
    std::string_view vital_line;
};

// "Fix Alpha Border" rewrites the colour under clear pixels, and compression mixes the channels.
constexpr GodotImport exact_texture = {
    "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n\n[params]\n\n"
    "compress/mode=0\nprocess/fix_alpha_border=false\ndetect_3d/compress_to=0\n",
    "process/fix_alpha_border=false"};
// A table would be taken for translations.
constexpr GodotImport file_as_it_is = {"[remap]\n\nimporter=\"keep\"\n", "importer=\"keep\""};

ExportFile fixed_file(const std::filesystem::path& path, std::string_view text) {
    return {path, static_cast<double>(text.size()), 0,
            [text](const Plan&, Sink& out, const Job&) { out.write(text); }};
}

} // namespace

bool objects_fit_a_target(const Recipe& recipe, const Series& objects) {
    constexpr double most_places_a_file = 2e7;
    const Size tile = objects.layout.largest_tile();
    return places_to_try(recipe, ground_under(piece_of(objects.layout.whole, 0, 0, tile.width,
                                                       tile.height))) <= most_places_a_file;
}

ExportFile objects_file(const ExportRequest& request, const Series& series, const SeriesTile& tile,
                        Axes axes) {
    const Recipe& recipe = request.recipe;
    const ExportOptions& options = request.options;
    const Layout& layout = series.layout;
    MapArea area = area_of_tile(layout, tile.column, tile.row);
    const bool for_engine = request.output.is_folder();
    if (!options.region) {
        area = within(area, recipe.world.size);
    } else if (!for_engine) {
        const double metres = metres_per_sample(recipe.world, 1);
        axes.origin_east = layout.whole.map_x(0) * metres;
        axes.origin_south = layout.whole.map_y(0) * metres;
    }
    check_places(recipe, area);
    // Measured on the `island` preset.
    constexpr double bytes_a_place = 1.5;
    const double places = places_to_try(recipe, area);
    // A table on its own goes with the mesh of the same options.
    const Layout vertices = for_engine ? layout : mesh_layout(request);
    if (options.max_error) {
        check_size({.layout = vertices, .format = &format_of("a.glb")});
    }
    const auto write = [=, region = vertices.tile(tile.column, tile.row)](
                           const Plan& plan, Sink& file, const Job& job) {
        using enum ExportedGround::Cells;
        const Raster raster{
            .plan = plan, .region = region, .encoding = Encoding::float32, .options = options};
        const ExportedGround ground(raster, for_engine ? bilinear : as_in_a_mesh,
                                    {job.threads, job.cancel});
        write_objects_csv(plan, area, ground, axes, file, job);
    };
    return {tile.file, places * bytes_a_place + 26, static_cast<std::int64_t>(places) + 1, write};
}

ExportFiles engine_files(const ExportRequest& request, const Store& store) {
    const Recipe& recipe = request.recipe;
    const Target& target = target_named(request.output.name);
    const std::vector<Series> all = target_series(request);
    const Layout& layout = all.front().layout;
    const std::optional<Region>& region = request.options.region;
    Axes axes = target.axes(part_for_target(recipe.world, request.options), layout);
    axes.origin_east += layout.whole.shift_x * metres_per_sample(recipe.world, 1);
    axes.origin_south += layout.whole.shift_y * metres_per_sample(recipe.world, 1);
    ExportFiles files;
    for (const Series& series : all) {
        for (const SeriesTile& tile : tiles_of(request, series)) {
            files.push_back(series.map.has_objects() ? objects_file(request, series, tile, axes)
                                                     : raster_file(request, series, tile));
            if (auto settings = target.settings_beside != nullptr
                                    ? target.settings_beside(series, tile, store)
                                    : std::nullopt) {
                files.push_back(std::move(*settings));
            }
        }
    }

    // The texts are the same for all tiles.
    const bool has_objects = all.back().map.has_objects();
    const auto water = std::make_shared<Lazy<MapShapes>>();
    const auto add = [&](const TargetText& text, double bytes) {
        const auto write = [=, tiled = request.options.tiles.has_value()](
                               const Plan& plan, Sink& file, const Job& job) {
            const MapShapes& bodies =
                water->get([&] { return water_shapes(plan, layout.whole.scale, job, region); });
            file.write(text.text({plan, layout, axes, bodies, tiled, has_objects, region}));
        };
        files.push_back({request.out / text.file, bytes, 0, write});
    };
    for (const TargetText& text : target.texts) {
        const std::filesystem::path path = request.out / text.file;
        const std::string_view asset = engine_asset(text.file);
        if (text.is_a_start && !store.read(path).empty()) {
            files.push_back(kept_file(path));
        } else if (text.text == nullptr) {
            files.push_back(fixed_file(path, asset));
        } else {
            add(text, bytes_of_a_note + static_cast<double>(asset.size()));
        }
    }
    if (recipe.features) {
        add({"features.json", features_json},
            1e4 * static_cast<double>(features_of(recipe).size()));
    }
    add({"water.json",
         [](const EngineLevel& level) { return water_json(level.plan, level.water, level.axes); }},
        recipe.rivers.density > 0 ? 1e6 : 1e5);
    if (!has_objects && !recipe.scatter.empty()) {
        files.back().warnings = [] {
            return std::vector<std::string>{"the objects are left out, since there would be tens "
                                            "of millions; use more tiles or a wider spacing"};
        };
    }
    return files;
}

std::optional<ExportFile> godot_import_file(const Series& series, const SeriesTile& tile,
                                            const Store& store) {
    if (!series.map.has_weights() && !series.map.has_objects()) {
        return std::nullopt;
    }
    const GodotImport settings = series.map.has_weights() ? exact_texture : file_as_it_is;
    std::filesystem::path path = tile.file;
    path += ".import";
    // Godot adds the id by which scenes know the file, so one that is right already must stay.
    if (store.read(path).find(fmt::format("\n{}", settings.vital_line)) != std::string::npos) {
        return kept_file(path);
    }
    return fixed_file(path, settings.text);
}

} // namespace strata
