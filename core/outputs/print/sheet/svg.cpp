// Cairo can write SVG too, but it turns text into outlines and knows no layers.

#include "outputs/print/sheet/writers.hpp"

#include <algorithm>
#include <iterator>

#include "base/base64.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "outputs/print/sheet/feature_layers.hpp"
#include "outputs/print/sheet/jpeg_strips.hpp"
#include "outputs/print/sheet/planet_furniture.hpp"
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
        if (words.letters.empty()) {
            file.write(text_element(words));
            continue;
        }
        // Few programs set text on a path, and no two alike.
        file.write(
            fmt::format("<g inkscape:label=\"{0}\" aria-label=\"{0}\">\n", escaped(words.text)));
        for (const Words& letter : words.pieces()) {
            file.write(text_element(letter));
        }
        file.write("</g>\n");
    }
    file.write("</g>\n");
}

void write_picture(const Composition& sheet, const Plan& plan, Sink& file, const Job& job) {
    open_layer({"Picture", sheet.frame.planet.has_value()}, file);
    for_each_strip(sheet, plan, job, [&](const Bytes& jpeg, Size, const Box& place) {
        std::string data = to_base64(jpeg);
        std::erase(data, '\n');
        write_long_element(fmt::format("<image {} preserveAspectRatio=\"none\" "
                                       "xlink:href=\"data:image/jpeg;base64,{}\"/>\n",
                                       box_attributes(place), data),
                           file);
    });
    file.write("</g>\n");
}

std::string edge_element(const MapFrame& frame) {
    return frame.planet ? path_element({{rim_of(frame.box, *frame.planet)}, true, Color{}})
                        : fmt::format("<rect {}/>", box_attributes(frame.box));
}

} // namespace

void write_svg(const Printout& printout, const Composition& sheet, const Plan& plan, Sink& file,
               const Job& job) {
    const bool as_shapes = printout.map.is_biome();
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
    for (SheetLayer& layer : shape_layers(printout, plan, sheet, part_of(job, pictured, 1))) {
        layer.hidden = !as_shapes;
        write_layer(layer, file);
    }
    if (!needs_built_layers(sheet.map)) {
        for (SheetLayer& layer : built_layers(printout, plan, sheet)) {
            layer.hidden = true;
            write_layer(layer, file);
        }
    }
    for (const SheetLayer& layer : sheet.layers) {
        write_layer(layer, file);
    }
    file.write("</svg>\n");
}

} // namespace strata::printing
