#include "state/view/map_items.hpp"

#include "base/curves.hpp"
#include "features/course.hpp"
#include "features/earthworks.hpp"
#include "products/shapes/shapes.hpp"
#include "world/patch.hpp"

namespace strata {
namespace {

constexpr Range near_the_map{-limits::stroke_overshoot, 1 + limits::stroke_overshoot};

double distance_to_line(const Polyline& line, MapPoint place) {
    double least = length_of(place - line[0]);
    for (std::size_t i = 1; i < line.size(); ++i) {
        least = std::min(least, Capsule{line[i - 1], line[i]}.distance(place));
    }
    return least;
}

Polyline line_through(const Path& path, Size map) {
    Polyline line(path.size());
    std::ranges::transform(path, line.begin(), [=](Fractions at) { return place_of(at, map); });
    return line;
}

/// The paint under all the rest, which nobody means to pick.
bool covers_the_map(const Stroke& stroke) {
    return stroke.radius.x >= 1;
}

Polyline shape_in_box(const Box& box, bool is_oval) {
    if (!is_oval) {
        return box.outline();
    }
    Polyline ring;
    for (int bearing = 0; bearing < 360; bearing += 45) {
        ring.push_back(
            box.middle() +
            MapPoint{box.width * cos_degrees(bearing), box.height * sin_degrees(bearing)} * 0.5);
    }
    return ring;
}

float surface_at(const Plan& plan, Fractions point) {
    const MapPoint place = place_of(point, plan.frame.size);
    const Region pixel{std::llround(place.x), std::llround(place.y)};
    return (*Patch().channel(plan, Channel::surface, pixel, {1}))(0, 0);
}

} // namespace

Fractions fractions_at(MapPoint place, Size map) {
    const auto fraction = [](double position, int side) {
        return std::round(std::clamp(position / side, near_the_map.least, near_the_map.most) *
                          1e6) /
                   1e6 +
               0.0;
    };
    return {fraction(place.x, map.width), fraction(place.y, map.height)};
}

MapPoint place_of(Fractions point, Size map) {
    return {point.x * map.width, point.y * map.height};
}

bool exists(const Recipe& recipe, MapItem item) {
    const std::array counts = {features_of(recipe).size(), stroke_count(recipe.drawing),
                               recipe.labels.size()};
    return item.index < counts[static_cast<std::size_t>(item.kind)];
}

const Stroke& stroke_at(const Recipe& recipe, std::size_t index) {
    const Strokes* link = recipe.drawing.strokes.content.get();
    while (link->count > index + 1) {
        link = link->earlier.content.get();
    }
    return link->last;
}

std::vector<const Stroke*> strokes_from_the_top(const Recipe& recipe) {
    std::vector<const Stroke*> strokes;
    for (const auto* link = &recipe.drawing.strokes; *link; link = &(*link)->earlier) {
        strokes.push_back(&(*link)->last);
    }
    return strokes;
}

Path path_of(const Recipe& recipe, MapItem item) {
    switch (item.kind) {
    case MapItem::Kind::feature: return features_of(recipe)[item.index]->path;
    case MapItem::Kind::stroke: return stroke_at(recipe, item.index).path;
    default: return {{recipe.labels[item.index].x, recipe.labels[item.index].y}};
    }
}

void set_path(Recipe& recipe, MapItem item, Path path) {
    if (item.kind == MapItem::Kind::feature) {
        Feature feature = *features_of(recipe)[item.index].content;
        feature.path = std::move(path);
        replace_feature(recipe, item.index, std::move(feature));
    } else if (item.kind == MapItem::Kind::stroke) {
        Stroke stroke = stroke_at(recipe, item.index);
        stroke.path = std::move(path);
        replace_stroke(recipe, item.index, std::move(stroke));
    } else {
        recipe.labels[item.index].x = std::clamp(path.at(0).x, 0.0, 1.0);
        recipe.labels[item.index].y = std::clamp(path.at(0).y, 0.0, 1.0);
    }
}

void replace_stroke(Recipe& recipe, std::size_t index, Stroke stroke) {
    if (stroke != stroke_at(recipe, index)) {
        std::vector<Stroke> strokes = strokes_of(recipe.drawing);
        strokes[index] = std::move(stroke);
        set_strokes(recipe.drawing, std::move(strokes));
    }
}

void remove_item(Recipe& recipe, MapItem item) {
    const auto index = static_cast<std::ptrdiff_t>(item.index);
    if (item.kind == MapItem::Kind::feature) {
        remove_feature(recipe, item.index);
    } else if (item.kind == MapItem::Kind::stroke) {
        std::vector<Stroke> strokes = strokes_of(recipe.drawing);
        strokes.erase(strokes.begin() + index);
        set_strokes(recipe.drawing, std::move(strokes));
    } else {
        recipe.labels.erase(recipe.labels.begin() + index);
    }
}

Polyline line_of(const Recipe& recipe, const Plan* plan, MapItem item) {
    const Size map = recipe.world.size;
    if (item.kind != MapItem::Kind::feature) {
        return line_through(path_of(recipe, item), map);
    }
    const Feature& feature = *features_of(recipe)[item.index].content;
    const bool is_laid = plan != nullptr && plan->earthworks && plan->frame.size == map &&
                         plan->earthworks->works.size() == features_of(recipe).size();
    if (!feature.finds_its_way() || !is_laid) {
        return works::drawn_line(feature, map);
    }
    const double shift = recipe.world.wrap == Wrap::sphere ? 0.5 : 0;
    Polyline line;
    for (const works::Station& station : plan->earthworks->works[item.index]->stations) {
        line.push_back(station.point + MapPoint{shift, shift});
    }
    return line;
}

std::optional<MapItem> item_at(const Recipe& recipe, const Plan* plan, MapPoint place, double slack,
                               bool under_paint) {
    const Size map = recipe.world.size;
    std::optional<MapItem> on_line;
    std::optional<MapItem> around;
    double nearest = slack;
    const auto consider = [&](MapItem item, double distance, bool holds) {
        if (distance < nearest) {
            nearest = distance;
            on_line = item;
        }
        around = holds && !around ? item : around;
    };
    for (std::size_t i = features_of(recipe).size(); i-- > 0;) {
        const Feature& feature = *features_of(recipe)[i].content;
        const MapItem item{MapItem::Kind::feature, i};
        const Polyline line = line_of(recipe, plan, item);
        const double radius = feature.has_width() ? feature.width / 2 : 0;
        const double distance = distance_to_line(line, place);
        consider(item, distance,
                 feature.is_area() ? works::Outline(line, {map, Wrap::none}).holds(place)
                                   : distance < radius * map.width / recipe.world.width_metres);
    }
    // A feature lies over the strokes.
    nearest = on_line || around ? 0 : nearest;
    std::size_t index = stroke_count(recipe.drawing);
    for (const Stroke* stroke : strokes_from_the_top(recipe)) {
        const double distance = distance_to_line(line_through(stroke->path, map), place);
        if (--index; !covers_the_map(*stroke)) {
            consider({MapItem::Kind::stroke, index}, distance,
                     under_paint && distance < stroke->radius.x * map.width);
        }
    }
    return on_line ? on_line : around;
}

std::vector<std::size_t> handles_of(const Path& path, Size map, double spacing) {
    const auto apart = [&](std::size_t a, std::size_t b) {
        return length_of(place_of(path[a], map) - place_of(path[b], map)) >= spacing;
    };
    std::vector<std::size_t> handles = {0};
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (i + 1 == path.size() || (apart(handles.back(), i) && apart(i, path.size() - 1))) {
            handles.push_back(i);
        }
    }
    return handles;
}

Path with_handle_moved(Path path, const std::vector<std::size_t>& handles, std::size_t handle,
                       MapPoint move, Size map) {
    const auto held = static_cast<double>(handles[handle]);
    const std::size_t first = handles[handle > 0 ? handle - 1 : 0];
    const std::size_t last = handles[std::min(handle + 1, handles.size() - 1)];
    for (std::size_t i = first; i <= last; ++i) {
        const auto end = static_cast<double>(i < handles[handle] ? first : last);
        const double share =
            i == handles[handle] ? 1 : smoothstep((static_cast<double>(i) - end) / (held - end));
        path[i] = share > 0 ? fractions_at(place_of(path[i], map) + move * share, map) : path[i];
    }
    return path;
}

Path moved_whole(Path path, MapPoint move, Size map) {
    for (const Fractions& point : path) {
        move.x = std::clamp(move.x, (near_the_map.least - point.x) * map.width,
                            (near_the_map.most - point.x) * map.width);
        move.y = std::clamp(move.y, (near_the_map.least - point.y) * map.height,
                            (near_the_map.most - point.y) * map.height);
    }
    for (Fractions& point : path) {
        point = fractions_at(place_of(point, map) + move, map);
    }
    return path;
}

Feature sketched(Feature feature, const Polyline& trail, double slack, Size map) {
    Polyline line = simplified(trail, slack);
    feature.round = true;
    const MapPoint way = trail.back() - trail.front();
    const double span = length_of(way);
    if (feature.is_area() && span > 0.8 * length_of(line)) {
        // However straight the drag, the shape has some breadth.
        const MapPoint size{std::max(std::abs(way.x), span / 3),
                            std::max(std::abs(way.y), span / 3)};
        const MapPoint corner = trail.front() + (way - size) * 0.5;
        feature.round = feature.kind == Feature::Kind::lake;
        line = shape_in_box({corner.x, corner.y, size.x, size.y}, feature.round);
    } else if (feature.is_area() && line.size() > 3 && span < 8 * slack) {
        line.pop_back();
    }
    feature.path.clear();
    for (const MapPoint place : length_of(trail) > 4 * slack ? line : Polyline()) {
        feature.path.push_back(fractions_at(place, map));
    }
    return feature;
}

MapItem add_drawn_feature(Recipe& recipe, const Plan* plan, Feature feature) {
    if (feature.kind == Feature::Kind::river && plan != nullptr && !feature.path.empty() &&
        surface_at(*plan, feature.path.front()) < surface_at(*plan, feature.path.back())) {
        std::ranges::reverse(feature.path);
    }
    const int frozen = recipe.drawing.frozen;
    feature.on_latest_ground =
        frozen >= 0 && stroke_count(recipe.drawing) > static_cast<std::size_t>(frozen);
    const auto rank = [](const Feature& one) {
        constexpr std::array ranks = {1, 3, 2, 0, 4};
        return ranks[static_cast<std::size_t>(one.kind)];
    };
    const std::span features = features_of(recipe);
    std::size_t index = features.size();
    for (; index > 0 && rank(*features[index - 1].content) > rank(feature); --index) {
    }
    insert_feature(recipe, index, std::move(feature));
    return {MapItem::Kind::feature, index};
}

} // namespace strata
