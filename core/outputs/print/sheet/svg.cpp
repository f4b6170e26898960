// Cairo can write SVG too, but it turns text into outlines and knows no layers.

#include "outputs/print/sheet/svg.hpp"

#include <algorithm>
#include <iterator>
#include <numbers>

#include "base/base64.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "outputs/print/sheet/feature_layers.hpp"
#include "outputs/print/sheet/planet_furniture.hpp"
#include "outputs/print/vector/polygons.hpp"
#include "outputs/raster/stb_writer.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/parameters/parameter.hpp"

namespace strata::printing {
namespace {

std::string escaped(std::string_view text) {
    std::string xml;
    for (const char letter : text) {
        const bool special = std::string_view("<>&\"").find(letter) != std::string_view::npos;
        xml += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return xml;
}

std::string stroke_attributes(const LineStyle& stroke) {
    return fmt::format(R"( stroke="{}" stroke-width="{:.3g}")", to_text(stroke.color),
                       stroke.width) +
           (stroke.opacity < 1 ? fmt::format(R"( stroke-opacity="{}")", stroke.opacity) : "");
}

std::string box_attributes(const Box& box) {
    return fmt::format(R"(x="{:.4f}" y="{:.4f}" width="{:.4f}" height="{:.4f}")", box.left, box.top,
                       box.width, box.height);
}

std::string path_element(const Figure& figure) {
    std::string xml =
        fmt::format(R"(<path fill="{}")", figure.fill ? to_text(*figure.fill) : "none");
    xml += figure.stroke ? stroke_attributes(*figure.stroke) : "";
    xml += figure.name.empty() ? "" : fmt::format(R"( inkscape:label="{}")", escaped(figure.name));
    xml += " d=\"";
    for (const Line& line : figure.lines) {
        char lead = 'M';
        for (const Point& point : line) {
            fmt::format_to(std::back_inserter(xml), "{}{:.3f},{:.3f}", lead, point.x, point.y);
            lead = ' ';
        }
        xml += figure.closed ? "Z" : "";
    }
    return xml + "\"/>\n";
}

std::string text_element(const Words& words) {
    const Type& type = words.type;
    std::string families;
    for (const std::string& family : split(type.family, ",")) {
        families += (families.empty() ? "" : ", ") +
                    (family.find(' ') != std::string::npos ? "'" + family + "'" : family);
    }
    std::string xml = fmt::format(
        R"svg(<text transform="translate({:.3f} {:.3f}) rotate({:g})" font-family="{}" font-size="{:.3f}")svg"
        R"( font-style="{}" font-weight="{}" letter-spacing="{:.3f}" text-anchor="{}" fill="{}")",
        words.place.x, words.place.y, 0 - words.angle, families, type.size,
        type.italic ? "italic" : "normal", type.weight, type.tracking * type.size,
        words.anchor == 0   ? "start"
        : words.anchor == 1 ? "end"
                            : "middle",
        to_text(type.color));
    xml += words.halo ? stroke_attributes(*words.halo) + R"( paint-order="stroke")" : "";
    return xml + R"( xml:space="preserve">)" + escaped(words.text) + "</text>\n";
}

void open_layer(const SheetLayer& layer, Sink& file) {
    std::string id = lowercase(layer.name);
    std::ranges::replace(id, ' ', '-');
    file.write(fmt::format("<g id=\"{}\" inkscape:groupmode=\"layer\" inkscape:label=\"{}\"{}{}>\n",
                           id, layer.name, layer.clipped ? " clip-path=\"url(#map-edge)\"" : "",
                           layer.hidden ? " style=\"display:none\"" : ""));
}

/// libxml2, which most readers use, gives up after 10 MB unless a long run of plain text lets it
/// empty its buffer.
void write_long_element(const std::string& xml, Sink& file) {
    file.write(xml);
    if (xml.size() > 20'000) {
        file.write(fmt::format("{:4200}\n", ""));
    }
}

void write_layer(const SheetLayer& layer, Sink& file) {
    open_layer(layer, file);
    for (const Figure& figure : layer.figures) {
        if (!figure.lines.empty()) {
            write_long_element(path_element(figure), file);
        }
    }
    for (const Words& words : layer.words) {
        file.write(text_element(words));
    }
    file.write("</g>\n");
}

/// In strips, so that it streams. Each reaches under the next, which leaves no seam.
void write_picture(const Composition& sheet, const Plan& plan, Sink& file, const Job& job) {
    constexpr int underlap = 16;
    const Region& whole = sheet.picture;
    const int rows = std::max((1 << 21) / whole.width / 16 * 16, 16);
    const double dot = 1 / sheet.page.dots_per_mm();
    open_layer({"Picture", sheet.frame.planet.has_value()}, file);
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
        const Bytes jpeg = stb_jpeg(gather(raster, part), {strip.width, strip.height}, 3, job);
        std::string data = to_base64(jpeg);
        std::erase(data, '\n');
        const Box& map = sheet.frame.box;
        write_long_element(fmt::format("<image {} preserveAspectRatio=\"none\" "
                                       "xlink:href=\"data:image/jpeg;base64,{}\"/>\n",
                                       box_attributes({map.left, map.top + top * dot, map.width,
                                                       strip.height * dot}),
                                       data),
                           file);
    }
    file.write("</g>\n");
}

std::string edge_element(const MapFrame& frame) {
    return frame.planet ? path_element({{rim_of(frame.box, *frame.planet)}, true, Color{}})
                        : fmt::format("<rect {}/>", box_attributes(frame.box));
}

/// For a projection that is the whole planet, from a little before its left edge.
Region region_to_trace(const Printout& printout, Size map) {
    if (!printout.projection) {
        return printout.region;
    }
    const Projector& projector = printout.projection->projector;
    const double scale = std::min(2 * std::numbers::pi * projector.radius, 4000.0) / map.width;
    const double left = projector.projection.centre.longitude / 360 * map.width * scale;
    return {static_cast<std::int64_t>(std::floor(left)), 0,
            static_cast<int>(std::ceil(map.width * scale)) + 1,
            static_cast<int>(std::ceil(map.height * scale)), scale};
}

} // namespace

void write_svg(const Printout& printout, const Plan& plan, Sink& file, const Job& job) {
    const bool as_shapes = printout.map.is_biome();
    const Typesetter typesetter;
    const Composition sheet = compose(printout, plan, as_shapes, typesetter, job);
    const PrintedPage& page = sheet.page;
    const auto length = [&](double mm) {
        return printout.page ? fmt::format("{:g}mm", mm)
                             : fmt::format("{:.0f}", mm * page.dots_per_mm());
    };
    file.write(fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
 xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
 width="{}" height="{}" viewBox="0 0 {:.4f} {:.4f}"
 style="font-variant-numeric:lining-nums" fill-rule="evenodd" stroke-linejoin="round" stroke-linecap="round">
<defs><clipPath id="map-edge">{}</clipPath></defs>
)",
                           length(page.width), length(page.height), page.width, page.height,
                           edge_element(sheet.frame)));
    if (printout.page) {
        SheetLayer paper{"Paper"};
        paper.fill(Box{0, 0, page.width, page.height}.outline(), sheet.look.paper);
        write_layer(paper, file);
    }
    const double pictured = as_shapes ? 0 : 0.7;
    if (!as_shapes) {
        write_picture(sheet, plan, file, part_of(job, 0, pictured));
    }
    // Hidden shapes are coarser, or they would take more memory than the picture.
    const Region region = region_to_trace(printout, plan.frame.size);
    const double fineness = as_shapes ? 1 : 512.0 / std::max({region.width, region.height, 512});
    const TracedRegion traced =
        trace_region(plan, resampled(region, fineness), geos_areas, part_of(job, pictured, 1));
    for (SheetLayer& layer : shape_layers(traced.shapes, plan, sheet)) {
        layer.hidden = !as_shapes;
        write_layer(layer, file);
    }
    for (const SheetLayer& layer : sheet.layers) {
        write_layer(layer, file);
    }
    file.write("</svg>\n");
}

} // namespace strata::printing
