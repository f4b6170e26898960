#include "outputs/print/sheet/writers.hpp"

#include <algorithm>
#include <limits>
#include <new>

#include "outputs/print/sheet/cairo_marks.hpp"

namespace strata::printing {
namespace {

/// A figure, or the outlines of words, with the part of the page that it touches.
struct Inked {
    Figure figure;
    bool clipped = false;
    cairo_fill_rule_t rule = CAIRO_FILL_RULE_EVEN_ODD;
    double top = std::numeric_limits<double>::infinity();
    double bottom = -top;
};

std::vector<Inked> inked_marks(const Composition& sheet, const Typesetter& typesetter) {
    std::vector<Inked> marks;
    for (const SheetLayer& layer : sheet.layers) {
        for (const Figure& figure : layer.figures) {
            marks.push_back({figure, layer.clipped});
        }
        for (const Words& words : layer.words) {
            const std::vector<Line> letters = typesetter.outlines(words);
            if (words.halo) {
                marks.push_back({{letters, true, {}, words.halo}, layer.clipped});
            }
            marks.push_back(
                {{letters, true, words.type.color}, layer.clipped, CAIRO_FILL_RULE_WINDING});
        }
    }
    for (Inked& mark : marks) {
        const double reach = mark.figure.stroke ? mark.figure.stroke->width : 0;
        for (const Line& line : mark.figure.lines) {
            for (const Point& point : line) {
                mark.top = std::min(mark.top, point.y - reach);
                mark.bottom = std::max(mark.bottom, point.y + reach);
            }
        }
    }
    return marks;
}

std::uint32_t cairo_pixel(Color color) {
    return color.red << 16 | color.green << 8 | color.blue;
}

/// The map's part of the stripe, in pieces narrow enough to keep a thread's grids small.
void paint_picture(const Composition& sheet, const Sampling& stripe, Grid<std::uint32_t>& dots) {
    constexpr int widest = 2048;
    const auto left =
        static_cast<int>(std::lround(sheet.frame.box.left * sheet.page.dots_per_mm()));
    const auto top = static_cast<int>(std::lround(sheet.frame.box.top * sheet.page.dots_per_mm()) -
                                      stripe.region.y);
    const int first = std::max(top, 0);
    const int rows = std::min(top + sheet.picture.height, dots.height()) - first;
    Picture picture;
    for (int x = 0; rows > 0 && x < sheet.picture.width; x += widest) {
        const Region piece = piece_of(sheet.picture, x, first - top,
                                      std::min(widest, sheet.picture.width - x), rows);
        sheet.paint({stripe.patch, stripe.plan, piece, stripe.job}, picture);
        for (int y = 0; y < rows; ++y) {
            std::transform(picture.row(y), picture.row(y) + piece.width, &dots(left + x, first + y),
                           [](const Pixel& pixel) { return cairo_pixel(pixel.color); });
        }
    }
}

void draw_stripe(const Composition& sheet, const std::vector<Inked>& marks, const Sampling& stripe,
                 std::uint8_t* out) {
    Grid<std::uint32_t> dots(stripe.region.width, stripe.region.height);
    std::ranges::fill(dots.samples(), cairo_pixel(sheet.look.paper));
    paint_picture(sheet, stripe, dots);

    const Owned<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(dots.row(0)), CAIRO_FORMAT_RGB24, dots.width(),
        dots.height(), 4 * dots.width()));
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
    const double scale = sheet.page.dots_per_mm();
    const auto top = static_cast<double>(stripe.region.y);
    cairo_translate(cairo.get(), 0, -top);
    cairo_scale(cairo.get(), scale, scale);
    for (const Inked& mark : marks) {
        if (mark.bottom * scale >= top && mark.top * scale <= top + dots.height()) {
            draw_figure(cairo.get(), mark.figure, mark.clipped ? &sheet.frame.box : nullptr,
                        mark.rule);
        }
    }
    if (cairo_status(cairo.get()) != CAIRO_STATUS_SUCCESS) {
        throw std::bad_alloc();
    }
    cairo_surface_flush(surface.get());
    for (const std::uint32_t dot : dots.samples()) {
        *out++ = static_cast<std::uint8_t>(dot >> 16);
        *out++ = static_cast<std::uint8_t>(dot >> 8);
        *out++ = static_cast<std::uint8_t>(dot);
    }
}

} // namespace

Raster sheet_raster(const Composition& sheet, const Plan& plan, const Typesetter& typesetter) {
    const Size size = sheet.page.pixels();
    Raster raster{plan, sheet.map, {0, 0, size.width, size.height}, Encoding::rgb8};
    raster.dpi = sheet.page.dpi;
    raster.draw = [&sheet, marks = inked_marks(sheet, typesetter)](const Sampling& stripe,
                                                                   std::uint8_t* out) {
        draw_stripe(sheet, marks, stripe, out);
    };
    return raster;
}

} // namespace strata::printing
