#include "outputs/print/sheet/planet_furniture.hpp"

#include <algorithm>
#include <iterator>
#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "outputs/print/sheet/furniture.hpp"
#include "products/projection/projected.hpp"

namespace strata::printing {
namespace {

constexpr double border_band = 1.3;

/// "30° N", "120° W", "0°" or "180°".
std::string degrees_text(double degrees, bool is_longitude) {
    const char* side = is_longitude ? (degrees > 0 ? "E" : "W") : (degrees > 0 ? "N" : "S");
    return degrees == 0 || std::abs(degrees) == 180
               ? fmt::format("{:g}°", std::abs(degrees))
               : fmt::format("{:g}°\u00a0{}", std::abs(degrees), side);
}

/// A close view gets closer lines.
int graticule_step(const Box& box, const Projector& planet) {
    const double degrees = box.height / planet.radius * 180 / std::numbers::pi;
    for (const int step : {usual_graticule_step, 10, 5, 2}) {
        if (degrees >= 5 * step) {
            return step;
        }
    }
    return 1;
}

/// What lies of a line in the box, with the points where it crosses the sides. A closed line must
/// be convex, and an open one must not come back.
Line clipped(Line line, const Box& box, bool closed) {
    for (int side = 0; side < 4; ++side) {
        const auto inside = [&](Point point) {
            return std::array{point.x - box.left, box.right() - point.x, point.y - box.top,
                              box.bottom() - point.y}[side];
        };
        Line kept;
        for (std::size_t i = 0; i < line.size(); ++i) {
            const Point to = line[i];
            const Point from = i > 0 ? line[i - 1] : closed ? line.back() : to;
            if ((inside(from) < 0) != (inside(to) < 0)) {
                kept.push_back(from + (to - from) * (inside(from) / (inside(from) - inside(to))));
            }
            if (inside(to) >= 0) {
                kept.push_back(to);
            }
        }
        line = std::move(kept);
    }
    const auto same = [](Point a, Point b) { return length_of(a - b) < 1e-6; };
    line.erase(std::unique(line.begin(), line.end(), same), line.end());
    if (closed && line.size() > 1 && same(line.front(), line.back())) {
        line.pop_back();
    }
    return line;
}

/// The edge of what a sheet shows of a planet. It is convex and runs clockwise.
class Rim {
public:
    Rim(const Box& box, const Projector& planet) : corners_(rim_of(box, planet)) {}

    [[nodiscard]] int sides() const { return static_cast<int>(corners_.size()); }

    [[nodiscard]] Point outwards(int side) const {
        const Point way = corner(side + 1) - corner(side);
        return Point{way.y, -way.x} * (1 / length_of(way));
    }

    /// The start of a side, so far out.
    [[nodiscard]] Point corner(int side, double out) const {
        const Point before = outwards(side - 1);
        const Point after = outwards(side);
        return corner(side) +
               (before + after) * (out / (1 + before.x * after.x + before.y * after.y));
    }
    [[nodiscard]] Point corner(int side) const { return corners_[(side + sides()) % sides()]; }

    [[nodiscard]] Line grown(double out) const {
        Line line;
        for (int side = 0; side < sides(); ++side) {
            line.push_back(corner(side, out));
        }
        return line;
    }

    [[nodiscard]] int side_at(Point point) const {
        const auto beyond = [&](int side) {
            const Point way = point - corner(side);
            return way.x * outwards(side).x + way.y * outwards(side).y;
        };
        int nearest = 0;
        for (int side = 1; side < sides(); ++side) {
            nearest = beyond(side) > beyond(nearest) ? side : nearest;
        }
        return nearest;
    }

private:
    Line corners_;
};

/// Dark and light by turns, every so many degrees: of longitude at the top and bottom, and of
/// latitude elsewhere.
void chequer(const Rim& rim, const Projector& planet, double degrees, const Look& look,
             SheetLayer& layer) {
    const double band = border_band * look.unit;
    Line inner;
    Line outer;
    const auto end_bar = [&] {
        inner.insert(inner.end(), outer.rbegin(), outer.rend());
        if (!outer.empty()) {
            layer.fill(std::exchange(inner, {}), look.ink);
        }
        outer.clear();
    };
    for (int side = 0; side < rim.sides(); ++side) {
        const Point from = rim.corner(side);
        const Point way = rim.corner(side + 1) - from;
        const bool level = std::abs(way.y) < 1e-6;
        const auto is_dark = [&](double share) {
            const Point point = from + way * share;
            const MapPoint plane = planet.to_plane(point);
            const LonLat place = ProjectedRow(planet.projection, plane.y).at(plane.x).place;
            return std::lround(std::floor((level ? place.longitude : place.latitude) / degrees)) %
                       2 ==
                   0;
        };
        const auto add = [&](double share) {
            inner.push_back(from + way * share);
            outer.push_back(share == 0   ? rim.corner(side, band)
                            : share == 1 ? rim.corner(side + 1, band)
                                         : inner.back() + rim.outwards(side) * band);
        };
        const int steps = static_cast<int>(length_of(way) / (0.05 * look.unit)) + 1;
        bool was_dark = false;
        for (int step = 0; step < steps; ++step) {
            const bool dark = is_dark((step + 0.5) / steps);
            if (dark != std::exchange(was_dark, dark)) {
                add(1.0 * step / steps);
            }
            if (!dark) {
                end_bar();
            }
        }
        if (was_dark) {
            add(1);
        }
    }
    end_bar();
}

Type degrees_type(const Look& look) {
    Type type = look.note(3.3);
    type.italic = false;
    return type;
}

/// At both ends of each line, along the rim.
void letter_around(const Rim& rim, const Box& box, const std::vector<GraticuleLine>& lines,
                   const Look& look, SheetLayer& layer) {
    const double unit = look.unit;
    std::vector<Point> taken = box.outline();
    const auto letter = [&](const GraticuleLine& line, Point end) {
        const auto crowds = [&](Point other) { return length_of(other - end) < 9 * unit; };
        if (std::ranges::any_of(taken, crowds)) {
            return;
        }
        taken.push_back(end);
        const Point out = rim.outwards(rim.side_at(end));
        // Letters stand on the rim's upper half, and hang from the lower.
        const bool stands = out.y < 0.01;
        const Point up = stands ? out : out * -1;
        layer.words.push_back({degrees_text(line.degrees, line.is_meridian), degrees_type(look),
                               end + out * ((stands ? 2.7 : 4.9) * unit), 0.5,
                               atan2_degrees(-up.x, -up.y)});
    };
    for (const GraticuleLine& line : lines) {
        for (const Polyline& part : line.parts) {
            if (const Line shown = clipped(part, box, false); !shown.empty()) {
                letter(line, shown.front());
                letter(line, shown.back());
            }
        }
    }
}

/// On a globe the lines end in heaps or not at all, so one meridian and one parallel bear them.
void letter_across(const Box& box, const Projector& planet, int step,
                   const std::vector<GraticuleLine>& lines, const Look& look, SheetLayer& layer) {
    const Point middle = box.middle();
    const LonLat centre = planet.place({middle.x, middle.y}).value_or(planet.projection.centre);
    const auto nearest = [=](double degrees) { return step * std::round(degrees / step); };
    const double parallel =
        nearest(planet.radius > box.height ? centre.latitude : 0.3 * centre.latitude);
    Type type = degrees_type(look);
    type.color = look.lettering;
    for (const GraticuleLine& line : lines) {
        const LonLat place = line.is_meridian ? LonLat{line.degrees, parallel}
                                              : LonLat{nearest(centre.longitude), line.degrees};
        const std::optional<MapPoint> point = planet.point(place);
        if (point && box.grown(-8 * look.unit).holds(*point) &&
            length_of(*point - planet.middle) < 0.93 * planet.radius) {
            const Point offset = line.is_meridian ? Point{1, 3.2} : Point{-1, -1};
            layer.words.push_back({degrees_text(line.degrees, line.is_meridian), type,
                                   *point + offset * look.unit, line.is_meridian ? 0.0 : 1.0, 0,
                                   LineStyle{look.halo, 0.6 * look.unit, 0.6}});
        }
    }
}

} // namespace

std::string place_text(LonLat place) {
    return degrees_text(std::round(10 * place.latitude) / 10, false) + ", " +
           degrees_text(std::round(10 * place.longitude) / 10, true);
}

Line rim_of(const Box& box, const Projector& planet) {
    return clipped(planet.outline(curve_tolerance), box, true);
}

SheetLayer graticule_layer(const Box& box, const Projector& planet, const Map& map,
                           const Look& look) {
    const Color ink = map.product->globe.graticule;
    SheetLayer layer{"Graticule", true};
    for (const GraticuleLine& line :
         graticule_of(planet, graticule_step(box, planet), curve_tolerance)) {
        const bool is_equator = !line.is_meridian && line.degrees == 0;
        Figure figure{.stroke =
                          LineStyle{ink, (is_equator ? 0.36 : 0.2) * look.unit, graticule_opacity},
                      .name = degrees_text(line.degrees, line.is_meridian)};
        std::ranges::copy(line.parts, std::back_inserter(figure.lines));
        layer.figures.push_back(std::move(figure));
    }
    return layer;
}

SheetLayer degrees_layer(const Box& box, const Projector& planet, const Look& look) {
    const Rim rim(box, planet);
    SheetLayer layer{"Border"};
    if (rim.sides() < 3) {
        return layer;
    }
    const int step = graticule_step(box, planet);
    std::vector<GraticuleLine> lines = graticule_of(planet, step, curve_tolerance);
    std::erase_if(lines, [&](const GraticuleLine& line) {
        const double east = line.degrees - planet.projection.centre.longitude;
        return std::fmod(line.degrees, 2 * step) != 0 ||
               (line.is_meridian && planet.projection.has_level_parallels() &&
                std::abs(east) == 180);
    });
    if (planet.projection.is_globe()) {
        letter_across(box, planet, step, lines, look, layer);
    } else {
        letter_around(rim, box, lines, look, layer);
    }
    layer.outline(rim.grown(0), look.line(0.25));
    if (look.ornate) {
        if (planet.projection.has_level_parallels()) {
            chequer(rim, planet, step % 3 == 0 ? step / 3.0 : step / 2.0, look, layer);
        }
        layer.outline(rim.grown(border_band * look.unit), look.line(0.2));
        add_outer_frame(box, look, layer);
    }
    return layer;
}

TrueScale scale_in_the_middle(const Box& box, const Projector& planet, const WorldSettings& world) {
    const double metres = world.width_metres / (2 * std::numbers::pi * planet.radius);
    if (planet.projection.is_globe()) {
        return {metres, "at the centre of the globe"};
    }
    const double y = planet.to_plane({0, box.middle().y}).y;
    const double latitude =
        std::clamp(std::round(ProjectedRow(planet.projection, y).latitude()), -89.0, 89.0);
    return {metres * cos_degrees(latitude) / planet.projection.stretch(latitude).x,
            latitude == 0 ? "along the equator" : "along " + degrees_text(latitude, false)};
}

} // namespace strata::printing
