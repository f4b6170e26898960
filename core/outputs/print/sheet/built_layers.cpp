
#include "outputs/print/sheet/feature_layers.hpp"
#include "products/level/normals.hpp"
#include "products/pictures/feature_marks.hpp"
#include "products/shapes/feature_shapes.hpp"

namespace strata::printing {
namespace {

const FeatureLook& built_look(const Map& map) {
    const FeatureLook* own = feature_look(map);
    return own != nullptr ? *own : *feature_look(Map("shaded"));
}

/// A dash and a dot in turn, each `unit` times as long as in a painted map.
std::vector<Line> dashes_of(const std::vector<Line>& lines, double unit) {
    constexpr std::array<double, 4> lengths = {6, 3.7, 0.6, 3.7};
    std::vector<Line> dashes;
    for (const Line& line : lines) {
        std::size_t turn = 0;
        double left = lengths[0] * unit;
        dashes.push_back({line.front()});
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Point way = line[i] - line[i - 1];
            const double length = length_of(way);
            for (; left < length; left += lengths[++turn % lengths.size()] * unit) {
                const Point cut = line[i - 1] + way * (left / length);
                (turn % 2 == 0 ? dashes.back() : dashes.emplace_back()).push_back(cut);
            }
            left -= length;
            if (turn % 2 == 0) {
                dashes.back().push_back(line[i]);
            }
        }
    }
    return dashes;
}

} // namespace

void draw_border(Figure course, Color color, double line, SheetLayer& layer) {
    course.stroke = {color, 7 * line, 0.2};
    layer.figures.push_back(course);
    course.lines = dashes_of(course.lines, line);
    course.stroke = {color, 1.5 * line, 0.9};
    layer.figures.push_back(std::move(course));
}

bool needs_built_layers(const Map& map) {
    return map.extract || map.is_biome();
}

std::vector<SheetLayer> built_layers(const Printout& printout, const Plan& plan,
                                     const Composition& sheet) {
    const Size map = plan.frame.size;
    MapShapes shapes;
    add_feature_shapes(plan, area_of(region_to_trace(printout, map)), shapes);
    const FeatureLook& look = built_look(sheet.map);
    const double line = 0.28 * sheet.look.unit;
    const double mm_a_metre =
        sheet.frame.mm_per_pixel(map) / metres_per_sample(plan.recipe.world, 1);
    const auto road_width = [&](const MapShape& shape) {
        return std::max(shape.width * mm_a_metre, look.least_road * line);
    };
    std::vector<SheetLayer> layers = {{"Pads", true}, {"Roads", true}, {"Borders", true}};
    const auto add = [&](SheetLayer& layer, MapShape::Kind kind, auto stroke_of) {
        for (const MapShape& shape : of_kind(shapes, kind)) {
            // A bridge that is shorter than its road is wide would be a blot.
            if (kind == MapShape::Kind::bridge &&
                length_of(shape.lines[0].back() - shape.lines[0].front()) *
                        sheet.frame.mm_per_pixel(map) <
                    2 * road_width(shape)) {
                continue;
            }
            const bool is_pad = kind == MapShape::Kind::pad;
            Figure figure{{{shape.lines[0].begin(), shape.lines[0].end() - (is_pad ? 1 : 0)}},
                          is_pad,
                          is_pad ? std::optional(look.pad) : std::nullopt,
                          stroke_of(shape),
                          shape.name};
            put_on_paper(figure, sheet.frame, map);
            layer.figures.push_back(std::move(figure));
        }
    };
    using enum MapShape::Kind;
    add(layers[0], pad, [&](const MapShape&) {
        return LineStyle{look.casing, 0.7 * line, look.casing_opacity};
    });
    // Every casing lies under every road, so that none crosses a junction.
    add(layers[1], road, [&](const MapShape& shape) {
        return LineStyle{look.casing, road_width(shape) + 1.2 * line, look.casing_opacity};
    });
    add(layers[1], bridge, [&](const MapShape& shape) {
        return LineStyle{look.casing, road_width(shape) + 2.2 * line};
    });
    add(layers[1], road, [&](const MapShape& shape) {
        return LineStyle{look.road, road_width(shape)};
    });
    add(layers[2], border, [&](const MapShape&) { return LineStyle{}; });
    for (const Figure& course : std::exchange(layers[2].figures, {})) {
        draw_border(course, look.border, line, layers[2]);
    }
    std::erase_if(layers, [](const SheetLayer& layer) { return layer.figures.empty(); });
    return layers;
}

std::vector<KeyEntry> built_key_entries(const Plan& plan, const Map& map, const Box& area) {
    if (feature_look(map) == nullptr && !map.is_biome()) {
        return {};
    }
    const FeatureLook& look = built_look(map);
    const std::vector<FeatureShape> shapes = features_within(plan, area);
    std::vector<KeyEntry> entries;
    const auto add = [&](MapShape::Kind kind, const KeyEntry& entry) {
        if (std::ranges::any_of(shapes,
                                [=](const FeatureShape& one) { return one.shape.kind == kind; })) {
            entries.push_back(entry);
        }
    };
    add(MapShape::Kind::road, {"Road", look.road, KeyEntry::Sign::line});
    add(MapShape::Kind::border, {"Border", look.border, KeyEntry::Sign::border});
    return entries;
}

} // namespace strata::printing
