#include "products/shapes/shapes.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "features/earthworks.hpp"
#include "products/shapes/province_rivers.hpp"
#include "water/river_runs.hpp"
#include "water/waterways.hpp"

namespace strata {
namespace {

double squared_distance_to_chord(MapPoint point, MapPoint from, MapPoint to) {
    const MapPoint chord = to - from;
    const MapPoint way = point - from;
    const double length = chord.dot(chord);
    const MapPoint off =
        way - chord * (length > 0 ? std::clamp(way.dot(chord) / length, 0.0, 1.0) : 0);
    return off.dot(off);
}

} // namespace

Box area_of(const Region& region) {
    return {region.map_x(0), region.map_y(0), region.width / region.scale,
            region.height / region.scale};
}

Region resampled(Region region, double factor) {
    region.x = std::llround(static_cast<double>(region.x) * factor);
    region.y = std::llround(static_cast<double>(region.y) * factor);
    region.width = std::max(static_cast<int>(std::lround(region.width * factor)), 1);
    region.height = std::max(static_cast<int>(std::lround(region.height * factor)), 1);
    region.scale *= factor;
    return region;
}

double signed_area(const Polyline& ring) {
    double twice = 0;
    for (std::size_t i = 1; i < ring.size(); ++i) {
        twice += (ring[i - 1].x - ring[i].x) * (ring[i - 1].y + ring[i].y);
    }
    return twice / 2;
}

// Douglas and Peucker's method.
Polyline simplified(const Polyline& line, double tolerance) {
    std::vector<std::array<std::size_t, 2>> spans = {{0, line.size() - 1}};
    Polyline kept = {line.front()};
    while (!spans.empty()) {
        const auto [from, to] = spans.back();
        spans.pop_back();
        std::size_t farthest = from;
        double most = tolerance * tolerance;
        for (std::size_t i = from + 1; i < to; ++i) {
            const double off = squared_distance_to_chord(line[i], line[from], line[to]);
            if (off > most) {
                most = off;
                farthest = i;
            }
        }
        if (farthest == from) {
            kept.push_back(line[to]);
        } else {
            spans.push_back({farthest, to});
            spans.push_back({from, farthest});
        }
    }
    return kept;
}

const std::vector<Reach>& reaches_of(const Plan& plan) {
    static const std::vector<Reach> none;
    return plan.earthworks  ? plan.earthworks->streams.reaches
           : plan.waterways ? plan.waterways->rivers.reaches()
                            : none;
}

MapShapes river_shapes(const std::vector<Reach>& reaches, Size map) {
    MapShapes rivers;
    for (const RiverRun& run : river_runs(reaches, reaches_below(reaches, map))) {
        const RiverPoint& spring = run.reaches.front()->from;
        MapShape& river = rivers.emplace_back(MapShape{
            .kind = MapShape::Kind::river, .lines = {{{spring.x, spring.y}}}, .course = {spring}});
        for (std::size_t i = 0; i < run.reaches.size(); ++i) {
            // A tributary ends exactly on a corner of its river.
            const Reach* next = i + 1 < run.reaches.size() ? run.reaches[i + 1] : run.joins;
            const RiverPoint& corner = next != nullptr ? next->from : run.reaches[i]->to;
            river.lines[0].push_back({corner.x, corner.y});
            river.course.push_back(run.reaches[i]->to);
        }
    }
    return rivers;
}

MapShapes river_shapes(const Plan& plan, const Box& area) {
    // A sphere's go on past the date line on both sides.
    const int turns = plan.frame.wrap == Wrap::sphere ? 1 : 0;
    const float shift = turns > 0 ? 0.5F : 0;
    std::vector<Reach> inside;
    for (int turn = -turns; turn <= turns; ++turn) {
        for (Reach reach : reaches_of(plan)) {
            for (RiverPoint* end : {&reach.from, &reach.to}) {
                end->x += static_cast<float>(turn * plan.frame.size.width) + shift;
                end->y += shift;
            }
            if (area.holds({reach.from.x, reach.from.y}) || area.holds({reach.to.x, reach.to.y})) {
                inside.push_back(reach);
            }
        }
    }
    MapShapes rivers = river_shapes(inside, plan.frame.size);
    std::ranges::move(province_rivers(plan, area), std::back_inserter(rivers));
    for (MapShape& river : rivers) {
        for (MapPoint& point : river.lines[0]) {
            point = {std::clamp(point.x, area.left, area.right()),
                     std::clamp(point.y, area.top, area.bottom())};
        }
    }
    return rivers;
}

MapShapes rivers_starting_in(const Plan& plan, const Box& area) {
    const Size map = plan.frame.size;
    const auto shifts = [](bool wraps, double from, double length, int period) {
        constexpr int most_turns = 32;
        if (wraps && length > 1.0 * most_turns * period) {
            refuse("a region of rivers may be at most {} maps across", most_turns);
        }
        // A reach may start just past the seam.
        const double first = wraps ? std::floor(from / period) - 1 : 0;
        std::vector<double> all(wraps ? static_cast<int>(length / period) + 4 : 1);
        std::ranges::generate(all, [&, turn = 0]() mutable { return (first + turn++) * period; });
        return all;
    };
    MapShapes rivers = province_rivers(plan, area);
    const Wrap wrap = plan.frame.wrap;
    for (const double south : shifts(wrap == Wrap::both, area.top, area.height, map.height)) {
        for (const double east : shifts(wrap != Wrap::none, area.left, area.width, map.width)) {
            std::vector<Reach> inside;
            std::ranges::copy_if(reaches_of(plan), std::back_inserter(inside), [&](const Reach& r) {
                const MapPoint start{r.from.x + east, r.from.y + south};
                return area.holds(start) && start.x < area.right() && start.y < area.bottom();
            });
            for (MapShape& river : river_shapes(inside, map)) {
                for (MapPoint& point : river.lines[0]) {
                    point = {point.x + east, point.y + south};
                }
                rivers.push_back(std::move(river));
            }
        }
    }
    return rivers;
}

MapShapes rivers_seen_in(const Plan& plan, const Box& area) {
    constexpr double most_repeats = 6;
    const Frame& map = plan.frame;
    if (map.wrap != Wrap::x && map.wrap != Wrap::both) {
        return river_shapes(plan, area);
    }
    const bool is_far = area.width > most_repeats * map.size.width ||
                        (map.wrap == Wrap::both && area.height > most_repeats * map.size.height);
    return is_far ? MapShapes() : rivers_starting_in(plan, area);
}

MapShapes label_shapes(const Recipe& recipe, const Box& area) {
    MapShapes shapes;
    for (const Label& label : recipe.labels) {
        const MapPoint place{label.x * recipe.world.size.width, label.y * recipe.world.size.height};
        if (area.holds(place)) {
            shapes.push_back({.kind = MapShape::Kind::label,
                              .lines = {{place}},
                              .name = label.name,
                              .label = &label});
        }
    }
    return shapes;
}

} // namespace strata
