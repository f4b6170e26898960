#include "outputs/tiled/tileset_image.hpp"

#include <fstream>

#include <fmt/format.h>
#include <zlib.h>

#include "outputs/raster/deflate.hpp"
#include "outputs/raster/png.hpp"
#include "outputs/raster/stb_writer.hpp"
#include "outputs/tiled/tile_art.hpp"
#include "recipe/file/png_reader.hpp"
#include "strata/error.hpp"

namespace strata {
namespace {

constexpr std::size_t png_end_bytes = 12;

/// A row of plain squares, in RGB.
Bytes plain_squares(const std::vector<LegendEntry>& legend) {
    const int width = static_cast<int>(legend.size()) * usual_tile_pixels;
    Bytes samples;
    for (int i = 0; i < width * usual_tile_pixels; ++i) {
        const Color color = legend[i % width / usual_tile_pixels].color;
        samples.insert(samples.end(), {color.red, color.green, color.blue});
    }
    return samples;
}

/// A text chunk with the checksum of all before it. A painting program breaks it, if it keeps it at
/// all.
std::string seal_of(std::string_view start) {
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(start.data()), start.size());
    const std::string chunk = fmt::format("tEXtStrata tiles{}{:08x}", '\0', sum);
    Bytes bytes;
    append_big_endian(bytes, static_cast<std::uint32_t>(chunk.size() - 4));
    bytes.insert(bytes.end(), chunk.begin(), chunk.end());
    append_big_endian(bytes, static_cast<std::uint32_t>(crc32_z(0, &bytes[4], chunk.size())));
    return {bytes.begin(), bytes.end()};
}

} // namespace

void write_tileset_image(const OwnTileset& own, bool flat, const Plan& plan, Sink& file,
                         const Job& job) {
    if (flat && own.is_just_the_legend()) {
        write_png(plain_squares(plan.legend), own.image_size(), 3, plan.recipe, file);
        return;
    }
    const Bytes png = stb_png(draw_tiles(own, flat, job), own.image_size(), 4, job);
    const std::string_view start(reinterpret_cast<const char*>(png.data()),
                                 png.size() - png_end_bytes);
    file.write(start);
    file.write(seal_of(start));
    file.write(std::span(png).last(png_end_bytes));
}

bool is_as_strata_drew_it(const std::filesystem::path& file, std::string_view bytes) {
    if (const std::size_t tail = seal_of("").size() + png_end_bytes; bytes.size() > tail) {
        const std::string_view start = bytes.substr(0, bytes.size() - tail);
        if (bytes.substr(start.size()).starts_with(seal_of(start))) {
            return true;
        }
    }
    try {
        std::ifstream png(file, std::ios::binary);
        return png_has_pixels(png, plain_squares(legend_of(load_recipe(file))));
    } catch (const Error&) {
        return false; // Most painting programs drop the recipe.
    }
}

} // namespace strata
