#include "outputs/print/sheet/feature_layers.hpp"

#include <algorithm>
#include <iterator>

#include "outputs/print/sheet/units.hpp"

namespace strata::printing {
namespace {

constexpr Color shore_blue{30, 62, 92};

/// One figure for each kind of zone, unless that would be too long for an editor or a parser.
template <class Style>
SheetLayer area_layer(const char* name, const std::vector<Polygon>& polygons, Style style) {
    constexpr std::size_t most_rings = 2000;
    SheetLayer layer{name, true};
    const Polygon* before = nullptr;
    for (const Polygon& polygon : polygons) {
        if (before == nullptr || before->zone != polygon.zone ||
            layer.figures.back().lines.size() > most_rings) {
            layer.figures.push_back(style(polygon.zone));
        }
        for (const Line& ring : polygon.rings) {
            layer.figures.back().lines.emplace_back(ring.begin(), ring.end() - 1);
        }
        before = &polygon;
    }
    return layer;
}

/// A river tapers: it is cut wherever its width has grown by a step that the eye just misses.
SheetLayer river_layer(const std::vector<RiverLine>& rivers, Color color, double mm_per_pixel) {
    SheetLayer layer{"Rivers", true};
    for (const RiverLine& river : rivers) {
        double width = 0;
        for (std::size_t i = 1; i < river.line.size(); ++i) {
            if (i == 1 || river.widths[i] > 1.15 * width) {
                width = river.widths[i];
                layer.draw({river.line[i - 1]}, {color, width * mm_per_pixel});
            }
            layer.figures.back().lines[0].push_back(river.line[i]);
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
            std::ranges::transform(planet.lines(places, curve_tolerance), std::back_inserter(shown),
                                   line_of);
        } else if (!planet.projection.is_globe() || std::ranges::any_of(places, in_sight)) {
            places.push_back(places.front());
            shown.push_back(line_of(planet.border(places, curve_tolerance)));
        }
    }
    figure.lines = std::move(shown);
}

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

} // namespace

std::vector<SheetLayer> feature_layers(const Features& features, const Plan& plan,
                                       const Composition& sheet) {
    const double unit = sheet.look.unit;
    const auto water = [&](int index) {
        return plan.has_rivers() ? plan.legend[index].color : Color{};
    };
    std::vector<SheetLayer> layers;
    layers.push_back(area_layer("Land", features.land, [](Zone) {
        return Figure{{}, true, Color{226, 218, 186}};
    }));
    layers.push_back(area_layer("Biomes", features.biomes, [&](Zone zone) {
        // Without an edge in its own colour, antialiasing shows a seam between neighbours.
        const LegendEntry& entry = plan.legend[zone];
        return Figure{{}, true, entry.color, LineStyle{entry.color, 0.15 * unit}, entry.name};
    }));
    layers.push_back({"Contours", true});
    for (const Contour& contour : features.contours) {
        const LineStyle stroke{{84, 54, 26}, (contour.is_index ? 0.28 : 0.14) * unit, 0.45};
        layers.back().figures.push_back(
            {contour.lines, false, {}, stroke, readable(contour.metres) + " m"});
    }
    const double mm_per_pixel = sheet.frame.planet
                                    ? sheet.frame.planet->radius / Sphere{plan.frame.size}.radius()
                                    : sheet.frame.mm_per_pixel();
    layers.push_back(river_layer(features.rivers, water(plan.river_index()), mm_per_pixel));
    layers.push_back(area_layer("Lakes", features.lakes, [&](Zone) {
        return Figure{{}, true, water(plan.lake_index()), LineStyle{shore_blue, 0.18 * unit}};
    }));
    layers.push_back({"Coasts", true});
    layers.back().figures.push_back(
        {features.coasts, false, {}, LineStyle{shore_blue, 0.3 * unit}});
    for (SheetLayer& layer : layers) {
        for (Figure& figure : layer.figures) {
            put_on_paper(figure, sheet.frame, plan.frame.size);
        }
    }
    return layers;
}

} // namespace strata::printing
