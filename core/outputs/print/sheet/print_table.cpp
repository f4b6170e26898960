#include "outputs/print/print_table.hpp"

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "export/files.hpp"
#include "outputs/output_table.hpp"
#include "outputs/print/sheet/writers.hpp"
#include "outputs/print/vector/geojson.hpp"
#include "outputs/raster/png.hpp"

namespace strata {
namespace {

/// Each thread holds a stripe, so their number bounds the memory.
constexpr int most_png_threads = 6;
constexpr int most_vector_threads = 2;

/// Null for GeoJSON, which is not laid out.
using Printer = void (*)(const Printout&, const printing::Composition&, const Plan&, Sink&,
                         const Job&);

void print_png(const Printout& printout, const printing::Composition& sheet, const Plan& plan,
               Sink& file, const Job& job) {
    Raster raster = printing::sheet_raster(sheet, plan, printing::Typesetter());
    raster.carry = printout.carry;
    std::ranges::copy_if(
        plan.recipe.labels, std::back_inserter(raster.labels),
        [&](const Label& label) { return std::ranges::count(sheet.shown, label) > 0; });
    write_png(raster, file, job);
}

Printout printout_of(const ExportRequest& request, const Map& map, const Region& region) {
    if (request.planet && request.planet->projector.projection.kind == Projection::Kind::cube) {
        refuse("a cube map is a texture for an engine, and is not for {}", request.output.noun());
    }
    return {map, region, page_of(request, region), request.planet, request.carry};
}

/// Of all the user's words that a sheet may show.
std::vector<std::string> font_warnings(const Recipe& recipe, const std::string& title) {
    std::vector<std::string> words = {title};
    std::ranges::transform(recipe.labels, std::back_inserter(words), &Label::name);
    std::ranges::transform(recipe.biomes, std::back_inserter(words), &Biome::name);
    const printing::Typesetter typesetter;
    std::erase_if(words, [&](const std::string& text) { return typesetter.has_letters_of(text); });
    if (words.empty()) {
        return {};
    }
    return {
        fmt::format("no font here has all the letters of {}{}, so they show as boxes; install one "
                    "for that script, such as Noto",
                    quote(words.front()),
                    words.size() > 1 ? fmt::format(" and {} more", words.size() - 1) : "")};
}

std::vector<std::string> room_warnings(const std::vector<Label>& left_out) {
    if (left_out.empty()) {
        return {};
    }
    return {
        fmt::format("there is no room for the label {}{}; take a larger page or a part of the map, "
                    "or change their sizes",
                    quote(left_out.front().name),
                    left_out.size() > 1 ? fmt::format(" and {} more", left_out.size() - 1) : "")};
}

ExportFiles printed_files(const ExportRequest& request, Printer print) {
    // Typical of the presets, as are the bytes of a pixel.
    constexpr double bytes_of_shapes = 3e6;
    const bool painted = print == print_png;
    const auto write = [=](const Printout& printout,
                           const std::shared_ptr<std::vector<Label>>& left_out, const Plan& plan,
                           Sink& file, Job job) {
        job.threads = std::min(thread_count(job), painted ? most_png_threads : most_vector_threads);
        if (print == nullptr) {
            printing::write_geojson(plan, printout.region, file, job);
            return;
        }
        const printing::Composition sheet = printing::compose(
            printout, plan, !painted && printout.map.is_biome(), printing::Typesetter(), job);
        *left_out = sheet.left_out;
        print(printout, sheet, plan, file, job);
    };
    ExportFiles files;
    for (const Series& series : series_of(request, request.layout())) {
        const double bytes_a_pixel =
            series.map.has_indices() ? (painted ? 0.03 : 0) : (painted ? 0.6 : 0.3);
        for (const SeriesTile& tile : tiles_of(request, series)) {
            const Printout printout = printout_of(request, series.map, tile.region);
            const Size size = printout.page ? printout.page->pixels()
                                            : Size{tile.region.width, tile.region.height};
            const std::int64_t samples = std::int64_t{size.width} * size.height;
            const auto left_out = std::make_shared<std::vector<Label>>();
            files.push_back(
                {tile.file,
                 static_cast<double>(samples) * bytes_a_pixel + (painted ? 0 : bytes_of_shapes),
                 samples, std::bind_front(write, printout, left_out), size,
                 [=] { return room_warnings(*left_out); }});
        }
    }
    if (print != nullptr) {
        files.front().warnings = [own = files.front().warnings, &recipe = request.recipe,
                                  title = request.options.title] {
            std::vector<std::string> all = font_warnings(recipe, title);
            std::ranges::move(own(), std::back_inserter(all));
            return all;
        };
    }
    return files;
}

template <Printer print>
ExportFiles printed_files(const ExportRequest& request, const Store& /*store*/) {
    return printed_files(request, print);
}

ExportFiles geojson_files(const ExportRequest& request, const Store& /*store*/) {
    const WorldSettings& world = request.recipe.world;
    if (const Region region = request.layout().whole;
        world.wrap == Wrap::sphere && request.options.region &&
        (region.x < 0 || region.y < 0 || region.map_x(region.width - 1) >= world.size.width ||
         region.map_y(region.height - 1) >= world.size.height)) {
        refuse("the region passes the date line or a pole, where a planet's GeoJSON must end");
    }
    return printed_files(request, nullptr);
}

std::vector<Output> with_print_rows(std::vector<Output> table) {
    using enum Group;
    constexpr const char* shapes =
        "the biome map as shapes, or another map that the window shows as a picture under them";
    // clang-format off
    table.insert(table.end(), {
        {.name = ".svg", .title = "SVG drawing", .holds = shapes, .extensions = {".svg"},
         .groups = {maps, area, resolution, tiles, planet}, .files = printed_files<printing::write_svg>, .encoding = as_shown},
        {.name = ".geojson", .title = "GeoJSON shapes", .holds = "the biome map, with land, lakes, rivers, contours and labels", .extensions = {".geojson"},
         .groups = {maps, area, resolution, tiles}, .files = geojson_files, .encoding = as_cells},
        {.name = "sheet.png", .title = "PNG sheet", .holds = "any map that the window shows, with its labels, a legend and a scale", .extensions = {".png"},
         .groups = {maps, area, resolution, page, planet, carry}, .files = printed_files<print_png>, .encoding = as_shown, .usual_map = "atlas"},
        {.name = "sheet.pdf", .title = "PDF sheet", .holds = "any map that the window shows, with its labels, a legend and a scale as text and lines", .extensions = {".pdf"},
         .groups = {maps, area, resolution, page, planet}, .files = printed_files<printing::write_pdf>, .encoding = as_shown, .usual_map = "atlas"},
        {.name = "sheet.svg", .title = "SVG sheet", .holds = shapes, .extensions = {".svg"},
         .groups = {maps, area, resolution, page, planet}, .files = printed_files<printing::write_svg>, .encoding = as_shown}});
    // clang-format on
    return table;
}

} // namespace

const std::vector<Output>& program_outputs() {
    static const std::vector<Output> table = with_print_rows(library_outputs());
    return table;
}

Picture sheet_preview(const ExportRequest& request, const Plan& plan, int longest, const Job& job) {
    Printout printout = printout_of(request, request.maps.front().each(plan.recipe).front(),
                                    request.layout().whole);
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
