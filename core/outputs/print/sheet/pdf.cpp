#include "outputs/print/sheet/writers.hpp"

#include <exception>

#include <cairo-pdf.h>

#include "base/fail.hpp"
#include "outputs/print/sheet/cairo_marks.hpp"
#include "outputs/print/sheet/feature_layers.hpp"
#include "outputs/print/sheet/jpeg_strips.hpp"

namespace strata::printing {
namespace {

using Surface = Owned<cairo_surface_t, cairo_surface_destroy>;

/// No exception may pass through Cairo.
struct PdfStream {
    Sink& file;
    std::exception_ptr failure{};

    static cairo_status_t write(void* closure, const unsigned char* bytes, unsigned count) {
        auto& stream = *static_cast<PdfStream*>(closure);
        try {
            stream.file.write(std::span(bytes, count));
            return CAIRO_STATUS_SUCCESS;
        } catch (...) {
            stream.failure = std::current_exception();
            return CAIRO_STATUS_WRITE_ERROR;
        }
    }
};

/// Cairo embeds the JPEG as it is, and never touches the surface's own pixels.
void draw_jpeg(cairo_t* cairo, const Bytes& jpeg, Size size, const Box& place) {
    const Surface image(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height));
    auto* kept = new Bytes(jpeg);
    const auto release = [](void* bytes) { delete static_cast<Bytes*>(bytes); };
    if (cairo_surface_set_mime_data(image.get(), CAIRO_MIME_TYPE_JPEG, kept->data(), kept->size(),
                                    release, kept) != CAIRO_STATUS_SUCCESS) {
        release(kept);
        throw std::bad_alloc();
    }
    cairo_save(cairo);
    cairo_translate(cairo, place.left, place.top);
    cairo_scale(cairo, place.width / size.width, place.height / size.height);
    cairo_set_source_surface(cairo, image.get(), 0, 0);
    cairo_paint(cairo);
    cairo_restore(cairo);
}

void draw_layer(cairo_t* cairo, const SheetLayer& layer, const Box& map,
                const Typesetter& typesetter) {
    for (const Figure& figure : layer.figures) {
        draw_figure(cairo, figure, layer.clipped ? &map : nullptr);
    }
    for (const Words& words : layer.words) {
        if (words.halo) {
            draw_figure(cairo, {typesetter.outlines(words), true, {}, words.halo}, nullptr);
        }
        typesetter.show(words, cairo);
    }
}

} // namespace

void write_pdf(const Printout& printout, const Composition& sheet, const Plan& plan, Sink& file,
               const Job& job) {
    constexpr double points_a_mm = 72 / 25.4;
    const PrintedPage& page = sheet.page;
    const Typesetter typesetter;
    PdfStream stream{file};
    const Surface surface(cairo_pdf_surface_create_for_stream(
        PdfStream::write, &stream, page.width * points_a_mm, page.height * points_a_mm));
    if (!page.title.empty()) {
        cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, page.title.c_str());
    }
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Strata");
    // Without a date, the same sheet is the same file.
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
    const Owned<cairo_t, cairo_destroy> owned(cairo_create(surface.get()));
    cairo_t* cairo = owned.get();
    cairo_scale(cairo, points_a_mm, points_a_mm);
    use_color(cairo, sheet.look.paper);
    cairo_paint(cairo);
    if (printout.map.is_biome()) {
        for (const SheetLayer& layer : shape_layers(printout, plan, sheet, job)) {
            draw_layer(cairo, layer, sheet.frame.box, typesetter);
        }
    } else {
        for_each_strip(sheet, plan, job, std::bind_front(draw_jpeg, cairo));
    }
    for (const SheetLayer& layer : sheet.layers) {
        draw_layer(cairo, layer, sheet.frame.box, typesetter);
    }
    cairo_surface_finish(surface.get());
    if (stream.failure) {
        std::rethrow_exception(stream.failure);
    }
    for (const cairo_status_t status : {cairo_status(cairo), cairo_surface_status(surface.get())}) {
        if (status != CAIRO_STATUS_SUCCESS) {
            refuse("the PDF could not be written: {}", cairo_status_to_string(status));
        }
    }
}

} // namespace strata::printing
