#include <istream>
#include <memory>

#include <spng.h>

#include "import/scan.hpp"
#include "recipe/grey_picture.hpp"

namespace strata {

// Gamma is left alone: the samples are heights, not light.
Scan decode_png(std::istream& file, const Reading& reading) {
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png(spng_ctx_new(0), spng_ctx_free);
    const auto check = [](int problem) {
        if (problem != 0 && problem != SPNG_EOI) {
            refuse_damaged("PNG", spng_strerror(problem));
        }
        return problem == 0;
    };
    const auto read = [](spng_ctx*, void* from, void* bytes, std::size_t count) -> int {
        auto& in = *static_cast<std::istream*>(from);
        return in.read(static_cast<char*>(bytes), static_cast<std::streamsize>(count))
                   ? 0
                   : SPNG_IO_EOF;
    };
    spng_ihdr header{};
    check(spng_set_png_stream(png.get(), read, &file));
    check(spng_get_ihdr(png.get(), &header));
    const bool grey = header.color_type == SPNG_COLOR_TYPE_GRAYSCALE;
    Scanner scanner(header.width, header.height, {grey ? 1 : 4, 65535}, reading);
    const Region part = scanner.part();

    // Each pass of an interlaced file fills in more of a row, so that one needs all its rows.
    const bool interlaced = header.interlace_method != 0;
    if (interlaced) {
        check_picture_size(header.width, header.height);
    }
    const std::size_t row_samples = std::size_t{4} * header.width;
    std::vector<std::uint16_t> rows(row_samples * (interlaced ? header.height : 1));
    const auto row = [&](std::size_t y) { return &rows[interlaced ? y * row_samples : 0]; };
    check(spng_decode_image(png.get(), nullptr, 0, SPNG_FMT_RGBA16,
                            SPNG_DECODE_PROGRESSIVE | SPNG_DECODE_TRNS));
    const auto decode_row = [&] {
        spng_row_info next{};
        check(spng_get_row_info(png.get(), &next));
        return check(spng_decode_row(png.get(), row(next.row_num), row_samples * sizeof rows[0]));
    };
    for (bool more = interlaced; more;) {
        more = decode_row();
    }
    for (int y = 0; y < part.y + part.height; ++y) {
        if (!interlaced) {
            decode_row();
        }
        if (y >= part.y) {
            scanner.put(y, row(y) + 4 * part.x, 4);
        }
    }
    return scanner.finish();
}

} // namespace strata
