#include "outputs/print/sheet/lettering.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

#include "recipe/lists/labels.hpp"

namespace strata::printing {
namespace {

constexpr double town_letters = 5.4;

Type type_of(const Label& label, const Look& look) {
    using enum Label::Kind;
    Type type = look.type(town_letters * letter_height(label));
    // Garamond's cut for small sizes is sturdier against a map.
    type.family = (look.ornate ? "EB Garamond 08," : "") + type.family;
    type.color = label.kind == water ? look.water : look.lettering;
    type.italic = label.kind == water || label.kind == peak;
    type.weight = look.ornate ? 400 : 500;
    type.tracking = label.kind == region ? 0.22 : label.kind == water ? 0.12 : 0.01;
    return type;
}

Box bounds_of(const Words& words, double width) {
    const double turn = words.angle * std::numbers::pi / 180;
    const Point along = Point{std::cos(turn), -std::sin(turn)} * width;
    const Point middle =
        words.place + along * (0.5 - words.anchor) - Point{0, words.type.size * 0.3};
    return Box{middle.x - std::abs(along.x) / 2, middle.y - std::abs(along.y) / 2,
               std::abs(along.x), std::abs(along.y)}
        .grown(words.type.size * 0.45);
}

double overlap(const Box& a, const Box& b) {
    return std::max(std::min(a.right(), b.right()) - std::max(a.left, b.left), 0.0) *
           std::max(std::min(a.bottom(), b.bottom()) - std::max(a.top, b.top), 0.0);
}

/// Right of the marker, or else left, above or below: wherever it hides the least.
Words beside_marker(Words words, double width, double height, const Box& map,
                    const std::vector<Box>& taken) {
    const Point marker = words.place;
    Words best = words;
    double least = std::numeric_limits<double>::infinity();
    for (const auto& [offset, anchor] : {std::pair{Point{0.55, 0.25}, 0.0},
                                         {{-0.55, 0.25}, 1.0},
                                         {{0, -0.65}, 0.5},
                                         {{0, 1.2}, 0.5}}) {
        words.place = marker + offset * height;
        words.anchor = anchor;
        const Box bounds = bounds_of(words, width);
        double hidden = bounds.width * bounds.height - overlap(bounds, map);
        for (const Box& other : taken) {
            hidden += other.holds(marker) ? 0 : overlap(bounds, other);
        }
        if (hidden < least - 0.01 * height * height) {
            least = hidden;
            best = words;
        }
    }
    return best;
}

/// The map, as wide as it is at this height on the paper.
Box room_across(const MapFrame& frame, double y) {
    if (!frame.planet) {
        return frame.box;
    }
    const Projector& planet = *frame.planet;
    const double half =
        planet.radius * ProjectedRow(planet.projection, planet.to_plane({0, y}).y).half_width();
    const double left = std::max(frame.box.left, planet.middle.x - half);
    return {left, frame.box.top, std::min(frame.box.right(), planet.middle.x + half) - left,
            frame.box.height};
}

} // namespace

Line marker_at(Label::Kind kind, Point place, double height) {
    Line line;
    for (const auto& [x, y] : marker_outline(kind)) {
        line.push_back(place + Point{x, y} * height);
    }
    return line;
}

SheetLayer label_layer(const Recipe& recipe, const MapFrame& frame, const Look& look,
                       const Typesetter& typesetter) {
    const Size map = recipe.world.size;
    std::vector<std::pair<Label, Point>> labels;
    std::vector<Box> taken;
    for (const MapShape& shape : label_shapes(recipe, area_of({0, 0, map.width, map.height}))) {
        const std::optional<Point> place = frame.place(shape.lines[0][0], map);
        if (place) {
            labels.emplace_back(*shape.label, *place);
        }
        if (place && has_marker(shape.label->kind)) {
            taken.push_back(
                Box{place->x, place->y}.grown(2 * look.unit * letter_height(*shape.label)));
        }
    }
    // Names without a marker have no choice of place, so they go first.
    std::stable_partition(labels.begin(), labels.end(),
                          [](const auto& one) { return !has_marker(one.first.kind); });

    SheetLayer layer{"Labels", !frame.planet};
    for (const auto& [label, place] : labels) {
        const double height = town_letters * look.unit * letter_height(label);
        const LineStyle halo{label.kind == Label::Kind::water ? look.water_halo : look.halo,
                             (0.6 * look.unit + 0.11 * height) * look.halo_width,
                             std::min(0.8 * look.halo_width, 0.96)};
        Words words{
            label.name,  typesetter.fitted(label.name, type_of(label, look), 0.9 * frame.box.width),
            place,       0.5,
            label.angle, halo};
        const double width = typesetter.width(words.text, words.type);
        if (has_marker(label.kind)) {
            const Line marker = marker_at(label.kind, words.place, height);
            layer.outline(marker, halo);
            layer.fill(marker,
                       label.kind == Label::Kind::cross ? Color{176, 32, 24} : look.lettering);
            words = beside_marker(words, width, height, room_across(frame, words.place.y), taken);
        } else {
            words.place.y += 0.25 * height;
        }
        const Box bounds = bounds_of(words, width);
        const Box room = room_across(frame, words.place.y);
        words.place.x +=
            std::max(room.left - bounds.left, 0.0) - std::max(bounds.right() - room.right(), 0.0);
        words.place.y += std::max(frame.box.top - bounds.top, 0.0) -
                         std::max(bounds.bottom() - frame.box.bottom(), 0.0);
        taken.push_back(bounds_of(words, width));
        layer.words.push_back(std::move(words));
    }
    return layer;
}

} // namespace strata::printing
