#include "ui/views/item_rows.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "features/earthworks.hpp"
#include "products/shapes/shapes.hpp"
#include "recipe/validate.hpp"
#include "state/readings/readings.hpp"
#include "state/readings/typed_text.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/control.hpp"
#include "ui/kit/rows.hpp"
#include "ui/kit/text_field.hpp"

namespace strata::ui {
namespace {

/// Gives the number only if it was changed, since it shows it rounded.
std::optional<double> metres_row(Parameter row, double metres, Notices& notices) {
    const double parts = std::abs(metres) < 100 ? 100 : 10;
    const double shown = std::abs(metres) < 1e5 ? std::round(metres * parts) / parts
                                                : std::round(metres / 100) * 100;
    double edited = shown + 0.0;
    row.unit = "m";
    number_row(std::move(row), edited, notices);
    return edited != shown ? std::optional(edited) : std::nullopt;
}

/// For a number that is taken from the ground until it is given.
void optional_row(const Parameter& row, std::optional<double>& given, double found,
                  Notices& notices) {
    if (const auto edited = metres_row(row, given.value_or(found), notices)) {
        given = edited;
    }
    if (given && row_icon(row.label.c_str(), Icon::reset, "Let Strata choose")) {
        given.reset();
    }
}

/// Of the chosen point, or else of the middle of the whole.
void place_rows(Scene& scene, MapItem item, std::optional<std::size_t> point) {
    Recipe& recipe = scene.recipe();
    const Size map = recipe.world.size;
    const Path path = path_of(recipe, item);
    const auto middle = [&](double Fractions::*axis) {
        const auto [least, most] = std::ranges::minmax(path, {}, axis);
        return point ? path[*point].*axis : (least.*axis + most.*axis) / 2;
    };
    const double pixel = metres_per_sample(recipe.world);
    const auto move = [&](const char* label, double Fractions::*axis, int side) {
        const double length = side * pixel;
        const double now = middle(axis) * length;
        const Parameter row{
            .label = fmt::format("{}{}", point ? "Point, " : "", point ? lowercase(label) : label),
            .help = point ? "From that edge of the map to the chosen point."
                          : "From that edge of the map to its middle.",
            .legal = {-length, 2 * length},
            .slider = {0, length}};
        return (metres_row(row, now, scene.notices).value_or(now) - now) / pixel;
    };
    const MapPoint by{move("From the left", &Fractions::x, map.width),
                      move("From the top", &Fractions::y, map.height)};
    if (by != MapPoint{}) {
        scene.notices.attempt([&] {
            set_path(recipe, item,
                     point ? with_handle_moved(path, {*point}, 0, by, map)
                           : moved_whole(path, by, map));
        });
    }
}

/// Null until the generator has laid it. While it is being changed, it is the one just before.
const works::Work* laid_work(const Scene& scene, std::size_t index) {
    const Plan* plan = scene.snapshot.plan.get();
    const std::span features = features_of(scene.recipe());
    const bool fits = plan != nullptr && plan->earthworks &&
                      plan->earthworks->works.size() == features.size() &&
                      plan->earthworks->works[index]->kind() == features[index]->kind;
    return fits ? plan->earthworks->works[index].get() : nullptr;
}

std::string figures_of(const works::Work& work, const std::vector<works::Station>& line) {
    const std::string length = shown_length(line.back().along);
    const auto metres = [&](const works::Station& at) {
        return shown_length(std::round(work.space.above_sea(at.level)) + 0.0);
    };
    if (!work.feature->has_width()) {
        return length + (work.feature->is_area() ? " round." : " long.");
    }
    std::string text =
        fmt::format("{} long, from {} to {}", length, metres(line.front()), metres(line.back()));
    int bridges = line[0].over_water ? 1 : 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        bridges += line[i].over_water && !line[i - 1].over_water ? 1 : 0;
    }
    if (work.kind() == Feature::Kind::road) {
        text += fmt::format(", at most {:.0f}% steep", 100 * work.steepest());
        text +=
            bridges > 0 ? fmt::format(", with {} bridge{}", bridges, bridges > 1 ? "s" : "") : "";
    }
    return text + ".";
}

void ground_rows(Scene& scene, Feature& feature, const works::Work* work) {
    const WorldSettings& world = scene.recipe().world;
    const auto found = [&](auto number) { return work != nullptr ? number(*work) : 1.0; };
    if (feature.is_area()) {
        const double top = found([](const auto& it) { return it.space.above_sea(1); });
        optional_row({.label = "Level",
                      .help = "Above the sea.",
                      .legal = legal_feature_level,
                      .slider = {0, std::max(top, 1.0)}},
                     feature.level,
                     found([](const auto& it) { return it.space.above_sea(it.stations[0].level); }),
                     scene.notices);
    }
    if (feature.is_water()) {
        optional_row({.label = "Depth",
                      .help = "Of the water, in its middle.",
                      .legal = legal_feature_length,
                      .slider = {0.2, 100},
                      .logarithmic = true},
                     feature.depth, found([](const auto& it) { return it.section.depth; }),
                     scene.notices);
    }
    if (feature.kind != Feature::Kind::border) {
        const auto widest = [](const works::Work& it) {
            return std::ranges::max(it.stations, {}, &works::Station::bank).bank;
        };
        optional_row({.label = "Banks",
                      .help = "How far from its edge it changes the ground.",
                      .legal = legal_feature_length,
                      .slider = {1, std::clamp(world.width_metres / 10, 10.0, 1e6)},
                      .logarithmic = true},
                     feature.bank, found(widest), scene.notices);
    }
}

/// Gives a road that found its own way the points of that way.
void keep_the_way(Scene& scene, MapItem item, Feature& road) {
    const Recipe& recipe = scene.recipe();
    Polyline way = simplified(line_of(recipe, scene.snapshot.plan.get(), item),
                              0.3 * road.width / metres_per_sample(recipe.world));
    if (way.size() == 2) {
        way.insert(way.begin() + 1, (way[0] + way[1]) * 0.5);
    }
    road.round = true;
    road.path.clear();
    for (const MapPoint place : way) {
        road.path.push_back(fractions_at(place, recipe.world.size));
    }
}

void shape_rows(Scene& scene, MapItem item, Feature& feature) {
    if (feature.finds_its_way()) {
        if (chip("Edit its way", false)) {
            keep_the_way(scene, item, feature);
        }
        tooltip("Keeps the way that it found, with points that you can drag.");
        return;
    }
    feature.round = feature.round != switch_row("round", "Round corners", feature.round);
    if (feature.kind == Feature::Kind::road) {
        if (chip("Find a way", false)) {
            feature.path = {feature.path.front(), feature.path.back()};
        }
        tooltip("Keeps its ends, and finds a way between them that is not too steep.");
    } else if (feature.kind == Feature::Kind::river) {
        if (chip("Reverse", false)) {
            std::ranges::reverse(feature.path);
        }
        tooltip("Lets it run the other way.");
    }
}

void feature_rows(Scene& scene, MapItem item, std::optional<std::size_t> point) {
    const Shared<Feature> before = features_of(scene.recipe())[item.index];
    const works::Work* work = laid_work(scene, item.index);
    Feature feature = *before.content;
    name_row(feature.name, true, scene.notices);
    width_and_grade_rows(feature, scene.notices);
    ground_rows(scene, feature, work);
    place_rows(scene, item, point);
    shape_rows(scene, item, feature);
    if (feature != *before.content) {
        scene.notices.attempt([&] { replace_feature(scene.recipe(), item.index, feature); });
    }
    if (work != nullptr) {
        const auto [line, faults] = scene.snapshot.plan->earthworks->finished(item.index);
        paragraph(figures_of(*work, line), colors().faint);
        for (const std::string& fault : faults) {
            paragraph(fmt::format("It {}.", fault), colors().warning);
        }
    }
}

void stroke_rows(Scene& scene, MapItem item, std::optional<std::size_t> point) {
    Recipe& recipe = scene.recipe();
    const Stroke before = stroke_at(recipe, item.index);
    Stroke stroke = before;
    const double map = recipe.world.width_metres;
    const Parameter width{.label = "Width",
                          .help = "Of its paint.",
                          .legal = {2e-6 * map, 8 * map},
                          .slider = {map / 128, 0.6 * map},
                          .logarithmic = true};
    if (const auto metres = metres_row(width, 2 * stroke.radius.x * map, scene.notices)) {
        stroke.radius = {*metres / 2 / map, *metres / 2 / map * stroke.radius.y / stroke.radius.x};
    }
    share_row("Strength", "", stroke.strength, scene.notices);
    share_row("Soft edge", "", stroke.softness, scene.notices);
    if (const Plan* plan = scene.snapshot.plan.get(); stroke.level && plan != nullptr) {
        const auto above_sea = [&](double height) {
            return metres_above_sea(height, plan->sea_level, recipe);
        };
        const Parameter level{
            .label = "Level", .help = "Above the sea.", .legal = {above_sea(0), above_sea(1)}};
        if (const auto metres = metres_row(level, above_sea(*stroke.level), scene.notices)) {
            stroke.level =
                std::clamp(plan->sea_level + *metres / recipe.world.height_range_metres, 0.0, 1.0);
        }
    }
    if (stroke != before) {
        scene.notices.attempt([&] { replace_stroke(recipe, item.index, stroke); });
    }
    place_rows(scene, item, point);
}

/// Later features are built over earlier ones.
void order_chips(Scene& scene, BuildTool& tool, MapItem item) {
    const std::size_t count = features_of(scene.recipe()).size();
    for (const auto& [label, to] :
         {std::pair{"Send back", item.index - 1}, {"Bring forward", item.index + 1}}) {
        if (to < count) {
            same_line_if_room(chip_width(label));
            if (chip(label, false)) {
                const Feature feature = *features_of(scene.recipe())[item.index].content;
                remove_feature(scene.recipe(), item.index);
                insert_feature(scene.recipe(), to, feature);
                tool.choose(MapItem{item.kind, to});
            }
            tooltip("Where two features meet, the one in front is built on the ground that the "
                    "other left.");
        }
    }
}

} // namespace

void width_and_grade_rows(Feature& feature, Notices& notices) {
    if (feature.has_width()) {
        const Parameter row{.label = "Width",
                            .help = "From edge to edge.",
                            .legal = legal_feature_length,
                            .slider = {1, feature.kind == Feature::Kind::road ? 40.0 : 200.0},
                            .logarithmic = true};
        feature.width = metres_row(row, feature.width, notices).value_or(feature.width);
    }
    if (feature.kind == Feature::Kind::road) {
        number_row({.label = "Steepest",
                    .help = "Its grade: the metres that it may climb in a hundred.",
                    .legal = legal_feature_grade,
                    .slider = {2, 30},
                    .unit = "%"},
                   feature.grade, notices);
    }
}

std::string item_title(const Recipe& recipe, MapItem item) {
    if (item.kind == MapItem::Kind::feature) {
        const Feature& feature = *features_of(recipe)[item.index].content;
        return feature.name.empty() ? capitalised(name_of(feature.kind)) : feature.name;
    }
    return item.kind == MapItem::Kind::label
               ? recipe.labels[item.index].name
               : capitalised(
                     fmt::format("{} stroke", name_of(stroke_at(recipe, item.index).brush)));
}

void chosen_item_rows(Scene& scene, BuildTool& tool) {
    const MapItem item = tool.chosen.value();
    const Recipe& recipe = scene.recipe();
    ImGui::PushID(static_cast<int>(item.index * 3) + static_cast<int>(item.kind));
    if (item.kind == MapItem::Kind::feature) {
        caption(fmt::format("This {}", name_of(features_of(recipe)[item.index]->kind)));
        feature_rows(scene, item, tool.chosen_point);
    } else if (item.kind == MapItem::Kind::stroke) {
        caption(fmt::format("This {}", lowercase(item_title(recipe, item))));
        stroke_rows(scene, item, tool.chosen_point);
    } else {
        caption("This label");
        name_row(scene.recipe().labels[item.index].name, false, scene.notices);
        place_rows(scene, item, {});
    }
    const bool removes = chip("Remove", false);
    tooltip("Delete does the same. A double click removes one point.");
    if (removes) {
        tool.remove_chosen();
    } else if (item.kind == MapItem::Kind::feature &&
               features_of(recipe)[item.index]->kind != Feature::Kind::border) {
        order_chips(scene, tool, item);
    }
    ImGui::PopID();
}

} // namespace strata::ui
