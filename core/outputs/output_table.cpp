// A new format is a writer, its declaration and a row here. A target's sizes and files are in a
// second row of the same name, in engines/targets.cpp.

#include "outputs/output_table.hpp"

#include "outputs/engines/engine_files.hpp"
#include "outputs/mesh/glb.hpp"
#include "outputs/raster/csv.hpp"
#include "outputs/raster/png.hpp"
#include "outputs/raster/writers.hpp"
#include "outputs/tiled/tile_map_files.hpp"

namespace strata {
namespace {

using Choice = std::optional<Encoding>;

Choice only_if(bool possible, Encoding encoding) {
    return possible ? Choice(encoding) : std::nullopt;
}

Choice as_picture(const Map& map, int bits) {
    if (map.has_values()) {
        return bits == 16 ? Encoding::grey16_big_endian : Encoding::grey8;
    }
    if (map.has_weights()) {
        return map.as<Product::Weights>()->channels > 1 ? Encoding::rgba8 : Encoding::grey8;
    }
    return only_if(!map.has_objects(), Encoding::rgb8);
}

Choice as_numbers(const Map& map, int /*bits*/) {
    return map.has_values() ? Encoding::float32 : only_if(map.has_indices(), Encoding::index8);
}

/// Objects are no samples, so any encoding will do for them.
Choice as_table(const Map& map, int bits) {
    return map.has_objects() ? Encoding::index8 : as_numbers(map, bits);
}

Choice as_array(const Map& map, int bits) {
    const Choice numbers = as_numbers(map, bits);
    return numbers ? numbers : as_picture(map, 8);
}

Choice as_photo(const Map& map, int /*bits*/) {
    return map.has_weights() ? std::nullopt : as_picture(map, 8);
}

template <Encoding encoding>
Choice values_as(const Map& map, int /*bits*/) {
    return only_if(map.has_values(), encoding);
}

// These two were measured on the `continents` preset.
double png_bytes(const Map& map, Encoding encoding) {
    if (map.has_weights()) {
        return bytes_per_sample(encoding) * (map.soft_borders > 0 ? 0.05 : 0.007);
    }
    if (map.has_values()) {
        return encoding == Encoding::grey8 ? 0.27 : 1.5;
    }
    return map.has_indices() ? 0.05 : map.product->for_engines ? 2.25 : 1.6;
}

double jpeg_bytes(const Map& map, Encoding /*encoding*/) {
    if (map.has_values()) {
        return 0.1;
    }
    return map.has_indices() ? 0.17 : map.product->for_engines ? 0.85 : 0.4;
}

double text_bytes(const Map& /*map*/, Encoding encoding) {
    return encoding == Encoding::float32 ? 10.6 : 2;
}

double mesh_bytes(const Map& /*map*/, Encoding /*encoding*/) {
    return glb_bytes_per_vertex;
}

} // namespace

Choice as_shown(const Map& map, int /*bits*/) {
    return only_if(!map.product->for_engines, Encoding::rgb8);
}

Choice as_cells(const Map& map, int /*bits*/) {
    return only_if(map.is_biome(), Encoding::index8);
}

const std::vector<Output>& library_outputs() {
    using enum Group;
    constexpr const char* grey_maps = "grey maps, such as height";
    // clang-format off
    static const std::vector<Output> table = {
        {.name = ".png", .title = "PNG image", .holds = "every map but objects", .extensions = {".png"},
         .groups = {maps, area, resolution, tiles, weights, planet, carry}, .files = map_files,
         .encoding = as_picture, .start = start_png, .write = write_png, .bytes_per_sample = png_bytes,
         .has_alpha = true},
        {.name = ".jpg", .title = "JPEG image", .holds = "every map but weights and objects", .extensions = {".jpg", ".jpeg"},
         .groups = {maps, area, resolution, tiles, planet}, .files = map_files,
         .encoding = as_photo, .start = start_jpeg, .bytes_per_sample = jpeg_bytes, .longest_side = 65'500},
        {.name = ".r16", .title = "16-bit RAW", .holds = grey_maps, .extensions = {".r16", ".raw"},
         .groups = {maps, area, resolution, tiles, planet}, .files = map_files,
         .encoding = values_as<Encoding::grey16_little_endian>, .start = start_raw},
        {.name = ".exr", .title = "Float EXR", .holds = grey_maps, .extensions = {".exr"},
         .groups = {maps, area, resolution, tiles, planet}, .files = map_files,
         .encoding = values_as<Encoding::float32>, .start = start_exr},
        {.name = ".glb", .title = "glTF mesh", .holds = "the ground in the colours of any map that the window shows", .extensions = {".glb"},
         .groups = {maps, area, resolution, tiles, mesh}, .files = mesh_files,
         .encoding = as_shown, .write = write_glb, .bytes_per_sample = mesh_bytes, .shortest_side = 2, .largest_square = 4097},
        {.name = ".tmx", .title = "Tiled map", .holds = "the biome map", .extensions = {".tmx"},
         .groups = {maps, area, resolution, tiles, cells}, .files = tile_map_files,
         .encoding = as_cells, .largest_square = 4097},
        {.name = ".csv", .title = "CSV table", .holds = "objects, grey maps, biome and material", .extensions = {".csv"},
         .groups = {maps, area, resolution, tiles, mesh, planet}, .files = csv_files,
         .encoding = as_table, .start = start_csv, .bytes_per_sample = text_bytes},
        {.name = ".npy", .title = "NumPy array", .holds = "every map but objects", .extensions = {".npy"},
         .groups = {maps, area, resolution, tiles, weights, planet}, .files = map_files,
         .encoding = as_array, .start = start_npy},

        {.name = "unity", .title = "Unity", .holds = "RAW heights, splat maps, water, objects, normals and colours",
         .groups = {area, resolution, tiles, weights, carry, folder}, .files = engine_files, .wrote_unlisted = is_from_version_0_2},
        {.name = "unreal", .title = "Unreal", .holds = "16-bit heights, layer weights, water, objects, normals and colours",
         .groups = {area, resolution, tiles, weights, carry, folder}, .files = engine_files, .wrote_unlisted = is_from_version_0_2},
        {.name = "godot", .title = "Godot", .holds = "a scene to walk in, with ground, water and objects, and the maps that it is built from",
         .groups = {area, resolution, tiles, weights, carry, folder}, .files = engine_files, .wrote_unlisted = is_from_version_0_2},
        {.name = "tiled", .title = "Tiled", .holds = "a tile map with its tileset, heights, normals and colours",
         .groups = {area, resolution, tiles, cells, carry, folder}, .files = tiled_folder_files, .wrote_unlisted = is_from_version_0_2}};
    // clang-format on
    return table;
}

const Output& format_of(const std::filesystem::path& file) {
    return output_for({}, file, library_outputs());
}

} // namespace strata
