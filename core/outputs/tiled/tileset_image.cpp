#include "outputs/tiled/tileset_image.hpp"

#include <sstream>

#include <fmt/format.h>
#include <zlib.h>

#include "outputs/raster/deflate.hpp"
#include "outputs/raster/stb_writer.hpp"
#include "outputs/tiled/tile_art.hpp"
#include "recipe/file/png_reader.hpp"
#include "recipe/file/recipe_text.hpp"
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

std::string tileset_png(const OwnTileset& own, bool flat, const std::vector<LegendEntry>& legend,
                        const Job& job) {
    const Bytes bytes = flat && own.is_just_the_legend()
                            ? stb_png(plain_squares(legend), own.image_size(), 3, job)
                            : stb_png(draw_tiles(own, flat, job), own.image_size(), 4, job);
    std::string png(bytes.begin(), bytes.end());
    const std::size_t end = png.size() - png_end_bytes;
    return png.insert(end, seal_of({png.data(), end}));
}

bool is_as_strata_drew_it(const std::string& png) {
    if (const std::size_t tail = seal_of("").size() + png_end_bytes; png.size() > tail) {
        const std::string_view start(png.data(), png.size() - tail);
        if (std::string_view(png).substr(start.size()).starts_with(seal_of(start))) {
            return true;
        }
    }
    // The plain squares of 0.1 and 0.2 have their recipe in place of a seal.
    try {
        std::istringstream text(png);
        std::istringstream pixels(png);
        const Recipe recipe = parse_recipe(recipe_in_png(text, ""), "");
        return png_has_pixels(pixels, plain_squares(legend_of(recipe)));
    } catch (const Error&) {
        return false; // Most painting programs drop the recipe.
    }
}

} // namespace strata
