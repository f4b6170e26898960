#include "outputs/engines/targets.hpp"

#include "base/fail.hpp"
#include "outputs/engines/engine_files.hpp"
#include "outputs/engines/engine_layouts.hpp"
#include "outputs/engines/target_texts.hpp"
#include "outputs/output_table.hpp"
#include "products/level/materials.hpp"
#include "products/level/normals.hpp"
#include "recipe/features.hpp"
#include "recipe/limits.hpp"
#include "recipe/validate.hpp"

namespace strata {
namespace {

/// Unity's textures are a power of two a side, one less than its heights, and reach both edges.
Layout one_sample_fewer(Layout layout) {
    const int cells = layout.left_of(1);
    layout.whole.width -= layout.tiles.width;
    layout.whole.height -= layout.tiles.height;
    layout.whole.scale *= (cells - 1.0) / cells;
    layout.whole.scale_y *= (cells - 1.0) / cells;
    return layout;
}

std::vector<Series> unity_series(const Layout& layout) {
    const Layout textures = one_sample_fewer(layout);
    return {{.file = "height.raw", .map = Map("height"), .layout = layout, .bottom_up = true},
            {"splat.png", Map("splat"), textures},
            {"normal.png", Map("normal"), textures},
            {"color.png", {}, textures},
            {"materials.png", Map("material.splat"), textures},
            {"flow.png", Map("flow"), textures},
            {"deposit.png", Map("deposit"), textures},
            {"objects.csv", Map("objects"), layout}};
}

std::vector<Series> unreal_series(const Layout& layout) {
    return {
        {"height.png", Map("height"), layout, 16},        {"weight.png", Map("weight"), layout},
        {"normal.png", Map("normal.directx"), layout},    {"color.png", {}, layout},
        {"material.png", Map("material.weight"), layout}, {"flow.png", Map("flow"), layout},
        {"deposit.png", Map("deposit"), layout},          {"objects.csv", Map("objects"), layout}};
}

std::vector<Series> godot_series(const Layout& layout) {
    return {{.file = "height.exr", .map = Map("height"), .layout = layout, .in_metres = true},
            {"splat.png", Map("splat"), layout},
            {"normal.png", Map("normal"), layout},
            {"color.png", {}, layout},
            {"control.exr", terrain3d_control_map(), layout},
            {"materials.png", Map("material.splat"), layout},
            {"flow.png", Map("flow"), layout},
            {"deposit.png", Map("deposit"), layout},
            {"objects.csv", Map("objects"), layout}};
}

std::vector<Series> tiled_series(const Layout& layout) {
    return {{"map.tmx", {}, layout},
            {"height.png", Map("height"), layout, 16},
            {"normal.png", Map("normal"), layout},
            {"color.png", {}, layout}};
}

/// The way in which a tile is longer, which the resolution of a target with `sides` counts.
struct LongerWay {
    int tiles;
    int pixels;

    LongerWay(Size map, Size grid) {
        const bool wide = map.width * grid.height >= map.height * grid.width;
        tiles = wide ? grid.width : grid.height;
        pixels = wide ? map.width : map.height;
    }
};

Layout fixed_layout(const Target& target, Size map, const ExportOptions& options) {
    const Size tiles = tile_grid(options);
    const LongerWay way(map, tiles);
    const int resolution = options.resolution.value_or(target.nearest(way.pixels + 1, map, tiles));
    const Layout layout = target.fit(map, tiles, (resolution - 1) / way.tiles);
    layout.check();
    return layout;
}

Layout free_layout(const Target& target, const WorldSettings& world, ExportOptions options) {
    const Size map = world.size;
    const Size tiles = tile_grid(options);
    if (!options.resolution) {
        // Terrain3D's regions are a power of two wide, and one sample more would start another.
        constexpr int comfortable_cells = 1024;
        const double side = target.cells ? comfortable_cells : target.longest_side;
        const LongerWay way(map, tiles);
        double scale = std::min({1.0, side * way.tiles / way.pixels,
                                 1.0 * target.longest_whole / std::max(map.width, map.height)});
        // A small level keeps its true size.
        while (!target.cells && !options.tiles && scale * std::min(map.width, map.height) >= 64 &&
               metres_per_sample(world, scale) < terrain3d_least_spacing) {
            scale /= 2;
        }
        options.scale = scale;
    } else if (!target.cells && *options.resolution % 2 == 0) {
        // Whole regions, so it counts cells, and the spacing comes out round.
        options.scale = 1.0 * *options.resolution / map.width;
        options.resolution.reset();
    }
    const Layout layout = lay_out(world, options);
    return target.recut != nullptr ? target.recut(layout) : layout;
}

} // namespace

std::vector<int> Target::resolutions(Size map, Size tiles) const {
    std::vector<int> all;
    for (const int side : sides) {
        all.push_back((side - 1) * LongerWay(map, tiles).tiles + 1);
    }
    std::erase_if(all, [](int resolution) { return resolution > limits::side; });
    return all;
}

int Target::nearest(int resolution, Size map, Size tiles) const {
    if (!sides.empty()) {
        return std::ranges::min(resolutions(map, tiles), {},
                                [&](std::int64_t legal) { return std::abs(legal - resolution); });
    }
    const LongerWay way(map, tiles);
    const std::int64_t most_cells = std::min((longest_side - 1) * way.tiles, limits::side - 1);
    const std::int64_t most =
        std::min(most_cells * map.width / way.pixels,
                 std::int64_t{longest_whole - 1} * map.width / std::max(map.width, map.height));
    return std::max(2, std::min(resolution, static_cast<int>(most) + 1));
}

Layout Target::lay_out(const WorldSettings& world, ExportOptions options) const {
    if (options.region) {
        const WorldSettings part = part_for_target(world, options);
        const Region pixels = *std::exchange(options.region, std::nullopt);
        Layout layout = lay_out(part, std::move(options));
        Region& whole = layout.whole;
        if (cells) { // They are those of the whole map's grid.
            whole.x = std::llround(static_cast<double>(pixels.x) * whole.scale);
            whole.y = std::llround(static_cast<double>(pixels.y) * whole.scale);
        } else {
            whole.shift_x = static_cast<int>(pixels.x);
            whole.shift_y = static_cast<int>(pixels.y);
        }
        return layout;
    }
    const Size map = world.size;
    if (const std::optional<int> wanted = options.resolution) {
        const Size tiles = tile_grid(options);
        if (const int legal = nearest(*wanted, map, tiles); legal != wanted) {
            refuse("{} cannot take resolution {}{}; the nearest that it can is {}", name, *wanted,
                   options.tiles ? fmt::format(" in {}x{} tiles", tiles.width, tiles.height) : "",
                   legal);
        }
    }
    return sides.empty() ? free_layout(*this, world, std::move(options))
                         : fixed_layout(*this, map, options);
}

WorldSettings part_for_target(WorldSettings world, const ExportOptions& options) {
    constexpr std::int64_t farthest = 1'000'000'000;
    if (const std::optional<Region>& region = options.region) {
        validate(*region);
        if (*region != Region{region->x, region->y, region->width, region->height} ||
            std::max(std::abs(region->x), std::abs(region->y)) > farthest) {
            refuse("a target's region must be in whole map pixels, within {} of the map's corner",
                   farthest);
        }
        world.width_metres *= 1.0 * region->width / world.size.width;
        world.size = {region->width, region->height};
        world.wrap = Wrap::none;
    }
    return world;
}

const Target& target_named(std::string_view name) {
    // clang-format off
    static const std::vector<Target> table = {
        {.name = "unity", .sides = {33, 65, 129, 257, 513, 1025, 2049, 4097},
         .fit = unity_layout, .axes = unity_axes,
         .series = unity_series, .texts = {{"import.txt", unity_note}}},
        {.name = "unreal", .sides = {127, 253, 505, 1009, 2017, 4033, 8129},
         .fit = unreal_layout, .axes = unreal_axes,
         .series = unreal_series, .texts = {{"import.txt", unreal_note}}},
        {.name = "godot", .longest_side = 16'384, .longest_whole = terrain3d_regions * terrain3d_largest_region,
         .recut = terrain3d_layout, .axes = godot_axes,
         .series = godot_series,
         .texts = {{"import.txt", godot_note}, {.file = "level.tscn", .is_a_start = true}, {"level.gd", godot_script},
                   {"ground.gd"}, {"ground.gdshader"}, {"water.gdshader"}, {.file = "player.gd", .is_a_start = true}},
         .settings_beside = godot_import_file},
        {.name = "tiled", .longest_side = 4097, .cells = true,
         .series = tiled_series}};
    // clang-format on
    return *std::ranges::find(table, name, &Target::name);
}

std::vector<Series> target_series(const ExportRequest& request) {
    const Recipe& recipe = request.recipe;
    const Target& target = target_named(request.output.name);
    std::vector<Series> all = target.series(target.lay_out(recipe.world, request.options));
    for (const Feature::Kind kind : {Feature::Kind::road, Feature::Kind::pad}) {
        if (has_feature(recipe, kind)) {
            // The second of every target has the layout of its textures.
            all.insert(all.begin() + 2,
                       {fmt::format("{}.png", name_of(kind)), Map(name_of(kind)), all[1].layout});
        }
    }
    for (Series& series : all) {
        series.file = request.out / series.file;
        series.format = &format_of(series.file);
    }
    std::erase_if(all, [&](const Series& series) {
        return series.map.has_objects() &&
               (recipe.scatter.empty() || !objects_fit_a_target(recipe, series));
    });
    return each_numbered(request, all);
}

} // namespace strata
