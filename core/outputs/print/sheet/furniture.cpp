#include "outputs/print/sheet/furniture.hpp"

#include <algorithm>
#include <numbers>

#include "outputs/print/sheet/units.hpp"

namespace strata::printing {
namespace {

/// Bars in the border, or ticks in a plain one, and the distances from the map's top left corner.
void graduate(const Box& map, bool upright, double metres, Units units, const Look& look,
              SheetLayer& layer) {
    const double unit = look.unit;
    const LengthUnit length = units.suiting(2 * 70 * unit * metres);
    const double round_step = length.round_below(70 * unit * metres);
    const double step = round_step / metres;
    const double side = upright ? map.height : map.width;
    for (const bool opposite : {false, true}) {
        const auto at = [&](double along, double out) {
            return upright ? Point{opposite ? map.right() + out : map.left - out, map.top + along}
                           : Point{map.left + along, opposite ? map.bottom() + out : map.top - out};
        };
        for (int bar = 0; look.ornate && bar * step / 2 < side; ++bar) {
            const double from = bar * step / 2;
            const double to = std::min(from + step / 4, side);
            layer.fill({at(from, 0), at(to, 0), at(to, 1.3 * unit), at(from, 1.3 * unit)},
                       look.ink);
        }
        for (int tick = 1; tick * step < side - 8 * unit; ++tick) {
            layer.draw({at(tick * step, 0), at(tick * step, 2.2 * unit)}, look.line(0.18));
            Type type = look.note(2.9);
            type.italic = false;
            // Letters stand on the line's inner side at the top and left, and hang from it
            // opposite.
            const double out = (opposite ? 4.9 : 3.1) * unit;
            layer.words.push_back(
                {tick == 1 ? length.text(round_step) : length.number(tick * round_step), type,
                 at(tick * step, out), 0.5, upright ? 90.0 : 0.0});
        }
    }
}

Point bearing(double turns, double distance) {
    const double angle = turns * 2 * std::numbers::pi;
    return Point{std::sin(angle), -std::cos(angle)} * distance;
}

Line circle_around(Point middle, double radius) {
    Line line;
    for (int i = 0; i < 120; ++i) {
        line.push_back(middle + bearing(i / 120.0, radius));
    }
    return line;
}

} // namespace

void add_outer_frame(const Box& map, const Look& look, SheetLayer& layer) {
    layer.outline(map.grown(6.6 * look.unit).outline(), look.line(0.18));
    layer.figures.push_back(
        {{map.grown(7.3 * look.unit).outline(), map.grown(border_room * look.unit).outline()},
         true,
         look.ink});
}

SheetLayer border_layer(const Box& map, double metres, Units units, const Look& look) {
    SheetLayer layer{"Border"};
    graduate(map, false, metres, units, look, layer);
    graduate(map, true, metres, units, look, layer);
    layer.outline(map.outline(), look.line(0.25));
    if (look.ornate) {
        layer.outline(map.grown(1.3 * look.unit).outline(), look.line(0.2));
        add_outer_frame(map, look, layer);
    }
    return layer;
}

SheetLayer title_layer(const std::string& title, const Box& room, const Look& look,
                       const Typesetter& typesetter) {
    SheetLayer layer{"Title"};
    const double unit = look.unit;
    Type type = look.type(18);
    type.tracking = look.ornate ? 0.07 : 0.1;
    type.weight = look.ornate ? 400 : 300;
    type = typesetter.fitted(title, type, room.width);
    const Point foot{room.middle().x, room.top + 14 * unit};
    layer.write(title, type, foot, 0.5);
    // A tapering rule with a lozenge on either side, if there is room.
    const double start = typesetter.width(title, type) / 2 + 10 * unit;
    const double end = std::min(start + 60 * unit, room.width / 2);
    for (const double way : {-1.0, 1.0}) {
        const auto at = [&](double x, double y) { return foot + Point{way * x, (y - 4.2) * unit}; };
        if (look.ornate && end > start + 20 * unit) {
            layer.fill({at(start, 0), at(start + 1.8 * unit, -1.1), at(start + 3.6 * unit, 0),
                        at(start + 1.8 * unit, 1.1)},
                       look.ink);
            layer.fill({at(start + 5 * unit, -0.25), at(end, 0), at(start + 5 * unit, 0.25)},
                       look.ink);
        }
    }
    return layer;
}

SheetLayer compass_layer(Point middle, const Look& look) {
    SheetLayer layer{"North arrow"};
    const double unit = look.unit;
    middle.y += 2.5 * unit;
    const auto point = [&](double turns, double length, double waist) {
        const Point tip = middle + bearing(turns, length * unit);
        for (const double side : {-0.125, 0.125}) {
            layer.fill({middle, tip, middle + bearing(turns + side, waist * unit)},
                       side < 0 ? look.paper : look.ink, look.line(0.18));
        }
    };
    layer.outline(circle_around(middle, 9.6 * unit), look.line(0.22));
    for (int tick = 0; tick < 32; ++tick) {
        layer.draw(
            {middle + bearing(tick / 32.0, 8.5 * unit), middle + bearing(tick / 32.0, 9.6 * unit)},
            look.line(0.15));
    }
    if (look.ornate) {
        layer.outline(circle_around(middle, 8.5 * unit), look.line(0.15));
        for (int quarter = 0; quarter < 4; ++quarter) {
            point(quarter / 4.0 + 0.125, 8.2, 2);
        }
        for (int quarter = 0; quarter < 4; ++quarter) {
            point(quarter / 4.0, 13.5, 2.8);
        }
    } else {
        for (const double side : {-1.0, 1.0}) {
            layer.fill({middle + Point{0, -13} * unit, middle + Point{3 * side, 5} * unit,
                        middle + Point{0, 2.5} * unit},
                       side < 0 ? look.paper : look.ink, look.line(0.2));
        }
    }
    layer.write("N", look.type(5.5), middle - Point{0, 15 * unit}, 0.5);
    return layer;
}

SheetLayer scale_layer(const Box& room, double metres, Units units, const std::string& remark,
                       const Look& look) {
    SheetLayer layer{"Scale bar"};
    const double unit = look.unit;

    const LengthUnit length = units.suiting(room.width * 0.6 * metres);
    const double bar = length.round_below(room.width * 0.9 * metres / 2.5);
    const int bars = std::min(static_cast<int>(room.width * 0.9 * metres / bar), 5);
    const double step = bar / metres;
    const Point start{room.middle().x - step * bars / 2, room.top + 6.5 * unit};
    for (int i = 0; i <= bars; ++i) {
        const double x = start.x + i * step;
        for (int half = 0; half < 2 && i < bars; ++half) {
            layer.fill(Box{x, start.y + half * unit, step, unit}.outline(),
                       (i + half) % 2 == 0 ? look.ink : look.paper, look.line(0.18));
        }
        const bool crowded = step < 11 * unit && i != 0 && i != bars;
        if (!crowded) {
            layer.write(i == bars ? length.text(i * bar) : length.number(i * bar), look.type(3.5),
                        {x, start.y - 1.8 * unit}, 0.5);
        }
    }
    const double ratio = metres * 1000;
    const double digit = std::pow(10.0, std::floor(std::log10(ratio)) - 2);
    layer.write("Scale 1 : " + readable(std::round(ratio / digit) * digit), look.note(4),
                {room.middle().x, start.y + 8.5 * unit}, 0.5);
    if (!remark.empty()) {
        layer.write(remark, look.note(4), {room.middle().x, start.y + 14 * unit}, 0.5);
    }
    return layer;
}

SheetLayer grid_layer(CellShape grid, const Box& map, double step, const Look& look) {
    SheetLayer layer{"Grid", true};
    const LineStyle stroke{look.lettering, 0.2 * look.unit, 0.42};
    if (grid == CellShape::square) {
        for (int i = 1; i * step < map.width; ++i) {
            layer.draw({{map.left + i * step, map.top}, {map.left + i * step, map.bottom()}},
                       stroke);
        }
        for (int i = 1; i * step < map.height; ++i) {
            layer.draw({{map.left, map.top + i * step}, {map.right(), map.top + i * step}}, stroke);
        }
        return layer;
    }
    // A row is the zigzag along its top, and the sides that hang from that.
    const double side = step / std::numbers::sqrt3;
    for (int row = 0; row * 1.5 * side < map.height + side; ++row) {
        const double top = map.top + (row * 1.5 - 0.5) * side;
        Figure figure{std::vector<Line>(1), false, {}, stroke};
        for (int i = 0; (i - 1) * step / 2 < map.width; ++i) {
            const bool low = (i + row) % 2 == 0;
            const Point corner{map.left + i * step / 2, top + (low ? side / 2 : 0)};
            figure.lines[0].push_back(corner);
            if (low) {
                figure.lines.push_back({corner, corner + Point{0, side}});
            }
        }
        layer.figures.push_back(std::move(figure));
    }
    return layer;
}

} // namespace strata::printing
