#include "products/shapes/feature_shapes.hpp"

#include "base/fail.hpp"
#include "features/course.hpp"
#include "features/earthworks.hpp"
#include "features/near.hpp"

namespace strata {
namespace {

using works::Stations;

/// How far a work must be moved round a wrapped map, for each time that it may show in the area.
std::vector<MapPoint> repeats_within(const works::Work& work, const Box& area) {
    const Frame& frame = work.space.frame;
    const auto turns = [&](double MapPoint::*axis, double from, double to, int side, bool wraps) {
        constexpr int most_turns = 32;
        if (wraps && to - from > 1.0 * most_turns * side) {
            refuse("a region of features may be at most {} maps across", most_turns);
        }
        const auto along = [&](const works::Station& one) { return one.point.*axis; };
        const auto [least, most] = std::ranges::minmax(work.stations, {}, along);
        std::vector<double> shifts;
        for (auto turn = std::llround(std::ceil((from - along(most)) / side));
             1.0 * turn * side <= to - along(least) && (wraps || turn <= 0); ++turn) {
            turn = wraps ? turn : std::max(turn, 0LL);
            shifts.push_back(1.0 * turn * side);
        }
        return shifts;
    };
    std::vector<MapPoint> all;
    for (const double south : turns(&MapPoint::y, area.top, area.bottom(), frame.size.height,
                                    frame.wrap == Wrap::both)) {
        for (const double east : turns(&MapPoint::x, area.left, area.right(), frame.size.width,
                                       frame.wrap != Wrap::none)) {
            all.push_back({east, south});
        }
    }
    return all;
}

MapShape shape_of_part(const works::Work& work, MapShape::Kind kind, const Stations& part) {
    const Feature& feature = *work.feature.content;
    MapShape shape{.kind = kind, .lines = {{}}, .name = feature.name};
    shape.width = feature.has_width() ? feature.width : 0;
    for (const works::Station& station : part) {
        shape.lines[0].push_back(station.point);
        shape.heights.push_back(static_cast<float>(station.level));
    }
    if (feature.is_area()) {
        shape.level = shape.heights[0];
        shape.elevation = std::round(work.space.above_sea(part[0].level) * 1000) / 1000;
        if (signed_area(shape.lines[0]) < 0) {
            std::ranges::reverse(shape.lines[0]);
        }
    }
    return shape;
}

std::vector<Stations> bridges_of(const Stations& road) {
    std::vector<Stations> bridges(1);
    for (const works::Station& station : road) {
        if (station.over_water) {
            bridges.back().push_back(station);
        } else if (!bridges.back().empty()) {
            bridges.emplace_back();
        }
    }
    return bridges;
}

/// A river by its middle point, and a lake by the middle one of its shore.
void name_drawn_water(const Earthworks& earthworks, MapPoint shift, MapShapes& traced) {
    const works::Space& space = earthworks.works[0]->space;
    for (const auto& [drawn, kind] : {std::pair{Feature::Kind::river, MapShape::Kind::river},
                                      {Feature::Kind::lake, MapShape::Kind::lake}}) {
        std::vector<MapShape*> shapes;
        std::vector<works::Place> places;
        for (MapShape& shape : traced) {
            if (shape.kind == kind) {
                shapes.push_back(&shape);
                places.push_back(space.place(shape.lines[0][shape.lines[0].size() / 2] - shift));
            }
        }
        const double slack = drawn == Feature::Kind::lake ? space.pixel : 0;
        const auto name = [&](std::size_t i, const works::Place& place,
                              std::span<const works::Near> near) {
            for (const works::Near& one : near) {
                const works::Edge edge = one.work->edge(place, one.pieces, slack);
                if (edge.distance <= slack - 0.9 * edge.radius) {
                    shapes[i]->name = one.work->feature->name;
                    shapes[i]->width = edge.radius > 0 ? one.work->feature->width : 0;
                }
            }
        };
        works::for_each_place_near(earthworks.of_kinds({drawn}), places, {false, slack}, name);
    }
}

} // namespace

std::vector<FeatureShape> features_within(const Plan& plan, const Box& area) {
    using enum MapShape::Kind;
    constexpr std::array kinds = {pad, road, river, lake, border};
    std::vector<FeatureShape> shapes;
    for (int index = 0; plan.earthworks && index < std::ssize(plan.earthworks->works); ++index) {
        const works::Work& work = *plan.earthworks->works[index];
        const MapShape::Kind kind = kinds[static_cast<std::size_t>(work.kind())];
        const auto add = [&](MapShape::Kind as, const Stations& line) {
            for (const Stations& part : parts_within(line, work.feature->is_area(), area)) {
                shapes.push_back({index, shape_of_part(work, as, part)});
            }
        };
        for (const MapPoint shift : repeats_within(work, area)) {
            Stations line = plan.earthworks->finished(index).stations;
            for (works::Station& station : line) {
                station.point = station.point + shift;
            }
            add(kind, line);
            for (const Stations& span : kind == road ? bridges_of(line) : std::vector<Stations>()) {
                add(bridge, span);
            }
        }
    }
    return shapes;
}

void add_feature_shapes(const Plan& plan, const Box& area, MapShapes& traced) {
    if (!plan.earthworks) {
        return;
    }
    const MapPoint shift = plan.frame.wrap == Wrap::sphere ? MapPoint{0.5, 0.5} : MapPoint{};
    name_drawn_water(*plan.earthworks, shift, traced);
    for (FeatureShape& one : features_within(
             plan, {area.left - shift.x, area.top - shift.y, area.width, area.height})) {
        if (one.shape.kind != MapShape::Kind::river && one.shape.kind != MapShape::Kind::lake) {
            for (MapPoint& point : one.shape.lines[0]) {
                point = point + shift;
            }
            traced.push_back(std::move(one.shape));
        }
    }
}

} // namespace strata
