#include "outputs/print/sheet/key.hpp"

#include <algorithm>
#include <numbers>

#include "outputs/print/sheet/feature_layers.hpp"
#include "products/lettering/names.hpp"

namespace strata::printing {
namespace {

constexpr double key_heading = 10;
constexpr double key_row = 6.6;
constexpr double key_letters = 4.2;
constexpr double sign_width = 9;
constexpr double key_indent = 12;
constexpr double widest_name = 52;

/// `count` points of a curve over 0 to 1.
Line curve_of(int count, auto at) {
    Line line;
    for (int i = 0; i <= count; ++i) {
        line.push_back(at(1.0 * i / count));
    }
    return line;
}

void draw_sign(const KeyEntry& entry, const Box& box, const Look& look, SheetLayer& layer) {
    using enum KeyEntry::Sign;
    constexpr double pi = std::numbers::pi;
    const auto at = [&](double x, double y) { return box.middle() + Point{x, y} * look.unit; };
    const LineStyle pen = look.line(0.25);
    switch (entry.sign) {
    case swatch:
    case stipple:
        layer.fill(Box{box.left, at(0, -2.2).y, box.width, 4.4 * look.unit}.outline(), entry.color,
                   LineStyle{look.faint, 0.15 * look.unit});
        for (int dot = 0; entry.sign == stipple && dot < 14; ++dot) {
            const Point place = at(0.58 * dot - 3.8, 0.5 * (dot * 3 % 7 - 3));
            layer.fill(marker_at(Label::Kind::town, place, 0.9 * look.unit), {190, 150, 96});
        }
        break;
    case step:
        layer.fill(box.outline(), entry.color, LineStyle{look.faint, 0.15 * look.unit});
        break;
    case river:
    case contour:
        layer.draw(curve_of(24, [&](double t) { return at(9 * t - 4.5, std::sin(t * 2 * pi)); }),
                   {entry.color, (entry.sign == river ? 0.6 : 0.25) * look.unit});
        break;
    case line:
        layer.draw({at(-4.5, 0), at(4.5, 0)}, look.line(0.85));
        layer.draw({at(-4.5, 0), at(4.5, 0)}, {entry.color, 0.5 * look.unit});
        break;
    case border:
        draw_border({{{at(-3.8, 0), at(3.8, 0)}}}, entry.color, 0.38 * look.unit, layer);
        break;
    case mountain:
        layer.fill({at(0, -2.8), at(1.9, -0.2), at(3.8, 2.2), at(0.6, 2.2), at(-0.3, 0)},
                   entry.color);
        layer.draw({at(-3.8, 2.2), at(-1.6, -0.3), at(0, -2.8), at(1.9, -0.2), at(3.8, 2.2)}, pen);
        layer.draw({at(0, -2.8), at(-0.3, 0), at(0.4, 1.6)}, look.line(0.18));
        break;
    case hill:
        layer.draw(
            curve_of(16, [&](double t) { return at(7 * t - 3.5, 1.2 - 2.4 * std::sin(t * pi)); }),
            pen);
        break;
    case dune:
        for (const Point foot : {Point{-1.6, 0}, Point{1.6, 1.8}}) {
            layer.draw(curve_of(12,
                                [&](double t) {
                                    return at(foot.x + 5.6 * t - 2.8,
                                              foot.y - 1.4 * std::sin(t * t * pi));
                                }),
                       look.line(0.2));
        }
        break;
    case tree:
        for (const Point foot : {Point{-2.5, -0.2}, Point{2.5, -0.2}, Point{0, 0.5}}) {
            layer.draw({at(foot.x, foot.y), at(foot.x, foot.y + 2.1)}, pen);
            layer.fill(curve_of(20,
                                [&](double t) {
                                    return at(foot.x + 1.4 * std::cos(t * 2 * pi),
                                              foot.y - 0.5 + 1.5 * std::sin(t * 2 * pi));
                                }),
                       entry.color, pen);
        }
        break;
    case marker:
        layer.fill(marker_at(entry.marker, box.middle(), 5.5 * look.unit), look.ink);
        break;
    }
}

} // namespace

Key::Key(std::vector<KeyEntry> entries, const Look& look, const Typesetter& typesetter)
    : entries_(std::move(entries)), look_(look), typesetter_(typesetter) {
    double widest = 0;
    for (const KeyEntry& entry : entries_) {
        widest = std::max(widest, typesetter.width(entry.name, look.type(key_letters)));
    }
    column_width_ = std::min(widest, widest_name * look.unit) + (key_indent + 5) * look.unit;
}

int Key::rows(int columns) const {
    return (static_cast<int>(entries_.size()) + columns - 1) / columns;
}

double Key::height(int columns) const {
    return (key_heading + key_row * rows(columns)) * look_.unit;
}

SheetLayer Key::draw(Point corner, int columns) const {
    SheetLayer layer{"Legend"};
    const double unit = look_.unit;
    Type heading = look_.type(3.6);
    heading.tracking = 0.25;
    layer.write("LEGEND", heading, corner + Point{0, 3.5} * unit);
    const int used =
        (static_cast<int>(entries_.size()) + rows(columns) - 1) / std::max(rows(columns), 1);
    layer.draw(
        {corner + Point{0, 6} * unit, corner + Point{used * column_width_ - 5 * unit, 6 * unit}},
        {look_.faint, 0.2 * unit});
    for (int i = 0; i < std::ssize(entries_); ++i) {
        const int column = i / rows(columns);
        const Box box{corner.x + column * column_width_,
                      corner.y + (key_heading + key_row * (i % rows(columns))) * unit,
                      sign_width * unit, key_row * unit};
        draw_sign(entries_[i], box, look_, layer);
        const std::string& name = entries_[i].name;
        layer.write(name, typesetter_.fitted(name, look_.type(key_letters), widest_name * unit),
                    {box.left + key_indent * unit, box.middle().y + 1.2 * unit});
    }
    return layer;
}

} // namespace strata::printing
