#include "outputs/print/press.hpp"

#include "base/parallel.hpp"
#include "outputs/print/sheet/sheet_raster.hpp"
#include "outputs/print/sheet/svg.hpp"
#include "outputs/print/vector/geojson.hpp"
#include "outputs/raster/png.hpp"

namespace strata {
namespace {

/// Each thread holds a stripe, so their number bounds the memory.
constexpr int most_png_threads = 6;
constexpr int most_vector_threads = 2;

void print_file(const Printout& printout, const Format& format, const Plan& plan, Sink& file,
                const Job& whole_job) {
    Job job = whole_job;
    job.threads =
        std::min(thread_count(job), format.is_vector ? most_vector_threads : most_png_threads);
    if (format.extensions[0] == ".geojson") {
        printing::write_geojson(plan, printout.region, file, job);
    } else if (format.extensions[0] == ".svg") {
        printing::write_svg(printout, plan, file, job);
    } else {
        const printing::Typesetter typesetter;
        const printing::Composition sheet =
            printing::compose(printout, plan, false, typesetter, job);
        write_png(printing::sheet_raster(sheet, plan, typesetter), file, job);
    }
}

} // namespace

void start_press() {
    install_press(print_file);
}

Picture sheet_preview(Printout printout, const Plan& plan, int longest, const Job& job) {
    if (printout.page) {
        printout.page->dpi = 25.4 * longest / std::max(printout.page->width, printout.page->height);
    }
    const printing::Typesetter typesetter;
    const printing::Composition sheet = printing::compose(printout, plan, false, typesetter, job);
    const Bytes dots = gather(printing::sheet_raster(sheet, plan, typesetter), job);
    Picture picture(sheet.page.pixels().width, sheet.page.pixels().height);
    const std::uint8_t* dot = dots.data();
    for (Pixel& pixel : picture.samples()) {
        pixel.color = {dot[0], dot[1], dot[2]};
        dot += 3;
    }
    return picture;
}

} // namespace strata
