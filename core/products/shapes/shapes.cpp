#include "products/shapes/shapes.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "features/earthworks.hpp"
#include "water/river_runs.hpp"
#include "water/waterways.hpp"
#include "world/endless/mosaic.hpp"

namespace strata {
namespace {

/// Adds those that start in the area, of a map whose corner lies at `origin`. Only `lines` has
/// their places, since a float cannot hold one that is far from home.
void add_rivers(const std::vector<Reach>& reaches, Size map, MapPoint origin, const Box& area,
                MapShapes& rivers) {
    std::vector<Reach> inside;
    std::ranges::copy_if(reaches, std::back_inserter(inside), [&](const Reach& reach) {
        const MapPoint start = origin + MapPoint{reach.from.x, reach.from.y};
        return area.holds(start) && start.x < area.right() && start.y < area.bottom();
    });
    for (MapShape& river : river_shapes(inside, map)) {
        for (MapPoint& point : river.lines[0]) {
            point = point + origin;
        }
        rivers.push_back(std::move(river));
    }
}

/// None unless the world is endless.
MapShapes province_rivers(const Plan& plan, const Box& area) {
    MapShapes rivers;
    if (plan.provinces && plan.provinces->source().recipe.rivers.density > 0) {
        const Region corners = corners_round({area.left, area.top}, {area.right(), area.bottom()});
        for (const auto& province : plan.provinces->over(corners, {})) {
            add_rivers(reaches_of(*province, plan.earthworks.get()),
                       province->basin->grid.frame.size, {1.0 * province->x, 1.0 * province->y},
                       area, rivers);
        }
    }
    return rivers;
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

const std::vector<Reach>& reaches_of(const Plan& plan) {
    static const std::vector<Reach> none;
    return plan.earthworks  ? plan.earthworks->streams.reaches
           : plan.waterways ? plan.waterways->rivers.reaches()
                            : none;
}

std::vector<Reach> reaches_at_home(const Plan& plan) {
    std::vector<Reach> reaches = reaches_of(plan);
    const Box home{0, 0, 1.0 * plan.frame.size.width, 1.0 * plan.frame.size.height};
    for (MapShape& river :
         province_rivers(plan, home.grown(std::max(home.width, home.height) / 64))) {
        for (std::size_t i = 0; i < river.course.size(); ++i) {
            river.course[i].x = static_cast<float>(river.lines[0][i].x);
            river.course[i].y = static_cast<float>(river.lines[0][i].y);
            if (i > 0) {
                reaches.push_back({river.course[i - 1], river.course[i]});
            }
        }
    }
    return reaches;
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
            add_rivers(reaches_of(plan), map, {east, south}, area, rivers);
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
        if (const MapPoint place = place_of(label, recipe.world.size); area.holds(place)) {
            shapes.push_back({.kind = MapShape::Kind::label,
                              .lines = {{place}},
                              .name = label.name,
                              .label = &label});
        }
    }
    return shapes;
}

} // namespace strata
