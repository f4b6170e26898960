#include "outputs/print/sheet/feature_layers.hpp"

#include <algorithm>
#include <iterator>
#include <numbers>

#include "outputs/print/vector/polygons.hpp"

namespace strata::printing {
namespace {

constexpr Color shore_blue{30, 62, 92};

/// Shapes that `style` makes alike share a figure, unless that would be too long for an editor or a
/// parser.
SheetLayer layer_of(const char* name, const auto& shapes, auto style) {
    constexpr std::size_t most_lines = 2000;
    SheetLayer layer{name, true};
    for (const MapShape& shape : shapes) {
        const Figure figure = style(shape);
        if (layer.figures.empty() || layer.figures.back().name != figure.name ||
            layer.figures.back().fill != figure.fill ||
            layer.figures.back().lines.size() > most_lines) {
            layer.figures.push_back(figure);
        }
        for (const Line& line : shape.lines) {
            layer.figures.back().lines.emplace_back(line.begin(),
                                                    line.end() - (figure.closed ? 1 : 0));
        }
    }
    return layer;
}

/// A river tapers: it is cut wherever its width has grown by a step that the eye just misses.
SheetLayer river_layer(const MapShapes& shapes, Color color, double mm_per_pixel) {
    SheetLayer layer{"Rivers", true};
    for (const MapShape& river : of_kind(shapes, MapShape::Kind::river)) {
        const Line& line = river.lines[0];
        double width = 0;
        for (std::size_t i = 1; i < line.size(); ++i) {
            if (const double here = 2.0 * river.course[i].radius; i == 1 || here > 1.15 * width) {
                width = here;
                layer.draw({line[i - 1]}, {color, width * mm_per_pixel});
            }
            layer.figures.back().lines[0].push_back(line[i]);
        }
    }
    return layer;
}

/// From map pixels to the paper. What is out of sight is cut off.
void project(Figure& figure, const Projector& planet, Size map) {
    const double centre = planet.projection.centre.longitude;
    std::vector<Line> shown;
    for (const Line& line : figure.lines) {
        std::vector<LonLat> places;
        for (const Point& point : line) {
            const auto [longitude, latitude] = lon_lat_at(point, map);
            places.push_back(
                {std::clamp(longitude, centre - 180, centre + 180), std::max(latitude, -90.0)});
        }
        const auto in_sight = [&](LonLat place) { return planet.point(place).has_value(); };
        if (!figure.closed) {
            std::ranges::move(planet.lines(places, curve_tolerance), std::back_inserter(shown));
        } else if (!planet.projection.is_globe() || std::ranges::any_of(places, in_sight)) {
            places.push_back(places.front());
            shown.push_back(planet.border(places, curve_tolerance));
        }
    }
    figure.lines = std::move(shown);
}

} // namespace

void put_on_paper(Figure& figure, const MapFrame& frame, Size map) {
    if (frame.planet) {
        project(figure, *frame.planet, map);
        return;
    }
    for (Line& line : figure.lines) {
        for (Point& point : line) {
            point = frame.to_paper(point);
        }
    }
}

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

std::vector<SheetLayer> shape_layers(const Printout& printout, const Plan& plan,
                                     const Composition& sheet, const Job& job) {
    // Hidden shapes are coarser, or they would take more memory than the picture.
    const Region region = region_to_trace(printout, plan.frame.size);
    const double fineness =
        printout.map.is_biome() ? 1 : 512.0 / std::max({region.width, region.height, 512});
    const MapShapes shapes = trace_region(plan, resampled(region, fineness), geos_areas, job,
                                          sheet.page.units.height().metres)
                                 .shapes;
    const double unit = sheet.look.unit;
    const LengthUnit height = sheet.page.units.height();
    const auto water = [&](int index) {
        return plan.has_rivers() ? plan.legend[index].color : Color{};
    };
    std::vector<SheetLayer> layers;
    const auto add = [&](const char* name, MapShape::Kind kind, auto style) {
        layers.push_back(layer_of(name, of_kind(shapes, kind), style));
    };
    using enum MapShape::Kind;
    add("Land", land, [](const MapShape&) { return Figure{{}, true, Color{226, 218, 186}}; });
    add("Biomes", biome, [&](const MapShape& shape) {
        // Without an edge in its own colour, antialiasing shows a seam between neighbours.
        const Color color = shape.color.value_or(Color{});
        return Figure{{}, true, color, LineStyle{color, 0.15 * unit}, shape.name};
    });
    add("Contours", contour, [&](const MapShape& shape) {
        const double metres = shape.elevation.value_or(0);
        const bool fifth = std::lround(metres / contour_interval(plan, height.metres)) % 5 == 0;
        const LineStyle stroke{{84, 54, 26}, (fifth ? 0.28 : 0.14) * unit, 0.45};
        return Figure{{}, false, {}, stroke, height.text(metres)};
    });
    const double mm_per_pixel = sheet.frame.mm_per_pixel(plan.frame.size);
    layers.push_back(river_layer(shapes, water(plan.river_index()), mm_per_pixel));
    add("Lakes", lake, [&](const MapShape&) {
        return Figure{{}, true, water(plan.lake_index()), LineStyle{shore_blue, 0.18 * unit}};
    });
    add("Coasts", coast, [&](const MapShape&) {
        return Figure{{}, false, {}, LineStyle{shore_blue, 0.3 * unit}};
    });
    for (SheetLayer& layer : layers) {
        for (Figure& figure : layer.figures) {
            put_on_paper(figure, sheet.frame, plan.frame.size);
        }
    }
    return layers;
}

} // namespace strata::printing
