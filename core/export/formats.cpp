#include "export/formats.hpp"

#include "base/fail.hpp"
#include "base/text.hpp"
#include "outputs/mesh/glb.hpp"
#include "outputs/raster/csv.hpp"
#include "outputs/raster/exr.hpp"
#include "outputs/raster/jpeg.hpp"
#include "outputs/raster/npy.hpp"
#include "outputs/raster/png.hpp"
#include "outputs/raster/raw.hpp"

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

Choice as_vertex_colors(const Map& map, int /*bits*/) {
    return only_if(!map.product->for_engines, Encoding::rgb8);
}

Choice as_cells(const Map& map, int /*bits*/) {
    return only_if(map.is_biome(), Encoding::index8);
}

double plain_bytes(const Map& /*map*/, Encoding encoding) {
    return bytes_per_sample(encoding);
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

void Format::check(Size samples) const {
    const auto refuse_because = [&](const std::string& rule) {
        refuse("{}x{} samples do not fit a {} file, which holds {}", samples.width, samples.height,
               extensions[0], rule);
    };
    if (std::min(samples.width, samples.height) < shortest_side) {
        refuse_because(fmt::format("at least {0}x{0}", shortest_side));
    }
    if (std::int64_t{samples.width} * samples.height >
        std::int64_t{largest_square} * largest_square) {
        refuse_because(fmt::format("at most {0}x{0}; use tiles", largest_square));
    }
    if (std::max(samples.width, samples.height) > longest_side) {
        refuse_because(fmt::format("at most {} a side; use tiles", longest_side));
    }
}

const std::vector<Format>& formats() {
    constexpr const char* grey_maps = "grey maps, such as height";
    // clang-format off
    static const std::vector<Format> table = {
        {.extensions = {".png"}, .title = "PNG image", .holds = "every map but objects",
         .encoding = as_picture, .start = start_png, .write = write_png,
         .bytes_per_sample = png_bytes},
        {.extensions = {".jpg", ".jpeg"}, .title = "JPEG image",
         .holds = "every map but weights and objects",
         .encoding = as_photo, .start = start_jpeg, .bytes_per_sample = jpeg_bytes,
         .longest_side = 65'500},
        {.extensions = {".r16", ".raw"}, .title = "16-bit RAW", .holds = grey_maps,
         .encoding = values_as<Encoding::grey16_little_endian>, .start = start_raw,
         .bytes_per_sample = plain_bytes},
        {.extensions = {".exr"}, .title = "Float EXR", .holds = grey_maps,
         .encoding = values_as<Encoding::float32>, .start = start_exr,
         .bytes_per_sample = plain_bytes},
        {.extensions = {".glb"}, .title = "glTF mesh",
         .holds = "the ground in the colours of any map that the window shows",
         .encoding = as_vertex_colors, .write = write_glb, .bytes_per_sample = mesh_bytes,
         .is_mesh = true, .shortest_side = 2, .largest_square = 4097},
        {.extensions = {".tmx"}, .title = "Tiled map", .holds = "the biome map",
         .encoding = as_cells, .bytes_per_sample = text_bytes,
         .is_tile_map = true, .largest_square = 4097},
        {.extensions = {".csv"}, .title = "CSV table", .holds = "objects, grey maps, biome and material",
         .encoding = as_table, .start = start_csv, .bytes_per_sample = text_bytes,
         .companions = {{"_legend.csv", write_csv_legend}}},
        {.extensions = {".npy"}, .title = "NumPy array", .holds = "every map but objects",
         .encoding = as_array, .start = start_npy, .bytes_per_sample = plain_bytes},
        {.extensions = {".svg"}, .title = "SVG drawing",
         .holds = "the biome map as shapes, or another map as a picture under them",
         .encoding = as_vertex_colors, .bytes_per_sample = plain_bytes,
         .is_vector = true},
        {.extensions = {".geojson"}, .title = "GeoJSON shapes",
         .holds = "the biome map, with land, lakes, rivers, contours and labels",
         .encoding = as_cells, .bytes_per_sample = plain_bytes,
         .is_vector = true}};
    // clang-format on
    return table;
}

const Format& format_of(const std::filesystem::path& file) {
    std::vector<std::string> known;
    for (const Format& format : formats()) {
        if (std::ranges::count(format.extensions, lowercase(to_text(file.extension()))) > 0) {
            return format;
        }
        known.push_back(format.extensions[0]);
    }
    refuse("{} names no format; end it with {}", quote_path(file), one_of(known));
}

} // namespace strata
