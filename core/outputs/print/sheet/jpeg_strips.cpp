#include "outputs/print/sheet/jpeg_strips.hpp"

#include "base/parallel.hpp"
#include "outputs/raster/stb_writer.hpp"

namespace strata::printing {

void for_each_strip(const Composition& sheet, const Plan& plan, const Job& job,
                    const std::function<void(const Bytes&, Size, const Box&)>& take) {
    constexpr int underlap = 16;
    const Region& whole = sheet.picture;
    const int rows = std::max((1 << 21) / whole.width / 16 * 16, 16);
    const double dot = 1 / sheet.page.dots_per_mm();
    const Box& map = sheet.frame.box;
    for (int top = 0; top < whole.height; top += rows) {
        const Region strip =
            piece_of(whole, 0, top, whole.width, std::min(rows + underlap, whole.height - top));
        const Job part = part_of(job, 1.0 * top / whole.height,
                                 std::min(1.0 * (top + rows) / whole.height, 1.0));
        Raster raster{plan, sheet.map, strip, Encoding::rgb8};
        raster.draw = [&](const Sampling& stripe, std::uint8_t* out) {
            Picture picture;
            sheet.paint(stripe, picture);
            encode_colors(picture, out);
        };
        const Size size{strip.width, strip.height};
        take(stb_jpeg(gather(raster, part), size, 3, job), size,
             {map.left, map.top + top * dot, map.width, strip.height * dot});
    }
}

} // namespace strata::printing
