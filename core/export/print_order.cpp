#include "export/print_order.hpp"

#include <atomic>

#include "base/fail.hpp"

namespace strata {
namespace {

std::atomic<Press> installed_press = nullptr;

} // namespace

void install_press(Press press) {
    installed_press = press;
}

ExportFile printed_file(std::filesystem::path path, const Printout& order) {
    const Format& format = format_of(path);
    const bool is_png = format.extensions[0] == ".png";
    if (order.map.product->for_engines) {
        refuse("the map {} is data for an engine, and makes no sheet", order.map.name());
    }
    const Press press = installed_press;
    if (press == nullptr) {
        refuse("sheets, SVG and GeoJSON need the strata program, built with Cairo, Pango and GEOS; "
               "the library leaves those out");
    }
    const Size size =
        order.page ? order.page->pixels() : Size{order.region.width, order.region.height};
    const std::int64_t samples = std::int64_t{size.width} * size.height;
    // Typical of the presets.
    constexpr double bytes_of_shapes = 3e6;
    const double bytes_a_pixel =
        order.map.has_indices() ? (is_png ? 0.03 : 0) : (is_png ? 0.6 : 0.3);
    return {std::move(path),
            static_cast<double>(samples) * bytes_a_pixel + (is_png ? 0 : bytes_of_shapes), samples,
            [=, &format](const Plan& plan, Sink& file, const Job& job) {
                press(order, format, plan, file, job);
            }};
}

} // namespace strata
