#include "features/course.hpp"

#include <iterator>
#include <tuple>

#include "base/curves.hpp"

namespace strata::works {
namespace {

MapPoint unit_way(MapPoint way) {
    return way * (1 / (length_of(way) + 1e-30));
}

/// Cubics whose handles go by their own span, so that a short span beside a long one has no loop.
Polyline rounded(const Polyline& corners, bool closed) {
    const std::size_t last = corners.size() - 1;
    const auto heading = [&](std::size_t i) {
        const MapPoint before = i > 0 ? corners[i - 1] : corners[closed ? last - 1 : 0];
        const MapPoint after = i < last ? corners[i + 1] : corners[closed ? 1 : last];
        return unit_way(unit_way(corners[i] - before) + unit_way(after - corners[i]));
    };
    const int steps = std::clamp(static_cast<int>(2048 / last), 4, 32);
    Polyline curve;
    for (std::size_t i = 0; i < last; ++i) {
        const MapPoint span = corners[i + 1] - corners[i];
        const MapPoint leaving = heading(i) * length_of(span);
        const MapPoint arriving = heading(i + 1) * length_of(span);
        for (int step = 0; step < steps; ++step) {
            const double t = 1.0 * step / steps;
            curve.push_back(corners[i] + span * s_curve(t) + leaving * (t * (1 - t) * (1 - t)) -
                            arriving * (t * t * (1 - t)));
        }
    }
    curve.push_back(corners[last]);
    return curve;
}

/// Whether the stations between the first and the last lie on the straight piece that joins them.
bool is_straight(std::span<const Station> run, const Space& space, double slack) {
    const Station& a = run.front();
    const Station& b = run.back();
    const auto is_on_it = [&](const Station& station) {
        const double share = (station.along - a.along) / (b.along - a.along + 1e-30);
        const auto off = [&](double Station::*part) {
            return std::abs(a.*part + (b.*part - a.*part) * share - station.*part);
        };
        const Vector3 aside = a.at + (b.at - a.at) * share - station.at;
        return aside.dot(aside) <= slack * slack && off(&Station::level) * space.range <= 0.01 &&
               off(&Station::radius) <= slack && off(&Station::bank) <= 0.08 * station.bank &&
               station.over_water == a.over_water;
    };
    return length_of(b.point - a.point) <= space.longest_piece() &&
           std::ranges::all_of(run, is_on_it);
}

/// The parts of a line on one side of a level or upright line. An outline stays in one piece.
std::vector<Stations> parts_inside(const Stations& line, bool is_outline, double MapPoint::*axis,
                                   double limit, double inwards) {
    const auto depth = [&](const Station& one) { return (one.point.*axis - limit) * inwards; };
    std::vector<Stations> parts(1);
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Station& a = line[i > 0 ? i - 1 : 0];
        const Station& b = line[i];
        if (depth(a) * depth(b) < 0) {
            const double share = depth(a) / (depth(a) - depth(b));
            Station& cut = parts.back().emplace_back(a);
            cut.point = a.point + (b.point - a.point) * share;
            cut.point.*axis = limit;
            cut.level += (b.level - a.level) * share;
        }
        if (depth(b) >= 0) {
            parts.back().push_back(b);
        } else if (!is_outline && !parts.back().empty()) {
            parts.emplace_back();
        }
    }
    if (Stations& ring = parts[0];
        is_outline && !ring.empty() && ring.front().point != ring.back().point) {
        ring.push_back(ring.front());
    }
    std::erase_if(parts, [&](const Stations& part) { return part.size() < (is_outline ? 4 : 2); });
    return parts;
}

} // namespace

Polyline drawn_line(const Feature& feature, Size map) {
    Polyline line;
    for (const Fractions& point : feature.path) {
        line.push_back({point.x * map.width, point.y * map.height});
    }
    if (feature.is_area()) {
        line.push_back(line.front());
    }
    line.erase(std::unique(line.begin(), line.end()), line.end());
    line.resize(std::max<std::size_t>(line.size(), 2), line.front());
    return feature.round && line.size() > 2 ? rounded(line, line.front() == line.back()) : line;
}

Polyline line_on_map(const Feature& feature, const Frame& frame) {
    Polyline line = drawn_line(feature, frame.size);
    for (MapPoint& point : frame.wrap == Wrap::sphere ? std::span(line) : std::span<MapPoint>()) {
        point = {point.x - 0.5, std::clamp(point.y, 0.0, 1.0 * frame.size.height) - 0.5};
    }
    return line;
}

Stations stations_along(const Polyline& line, const Space& space, double spacing) {
    // A map that is thousands of times as long as it is wide must not multiply them without end.
    spacing = std::max(std::min(spacing, space.longest_piece()), length_of(line) / 65536) + 1e-12;
    Stations stations = {{line[0], space.position(line[0])}};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const MapPoint span = line[i] - line[i - 1];
        const int count = 1 + static_cast<int>(length_of(span) / spacing);
        for (int left = count - 1; left >= 0; --left) {
            const MapPoint point = line[i] - span * (1.0 * left / count);
            const Vector3 at = space.position(point);
            stations.push_back(
                {point, at, stations.back().along + (at - stations.back().at).length()});
        }
    }
    return stations;
}

Stations thinned(const Stations& stations, const Space& space, double slack) {
    constexpr std::size_t longest_run = 48;
    Stations kept = {stations.front()};
    for (std::size_t from = 0; from + 1 < stations.size();) {
        std::size_t to = from + 1;
        while (to + 1 < stations.size() && to - from < longest_run &&
               is_straight(std::span(stations).subspan(from, to - from + 2), space, slack)) {
            ++to;
        }
        kept.push_back(stations[from = to]);
    }
    return kept;
}

Stations subdivided(const Stations& stations, const Space& space, double spacing) {
    spacing = std::max(spacing, stations.back().along / space.pixel / 4096);
    Stations all;
    for (std::size_t i = 1; i < stations.size(); ++i) {
        const Station& a = stations[i - 1];
        const Station& b = stations[i];
        const int count = 1 + static_cast<int>((b.along - a.along) / space.pixel / spacing);
        for (int step = 0; step < count; ++step) {
            Station& station = all.emplace_back(a);
            const double share = 1.0 * step / count;
            station.point = a.point + (b.point - a.point) * share;
            station.at = space.position(station.point);
            for (const auto part :
                 {&Station::along, &Station::level, &Station::radius, &Station::bank}) {
                station.*part += (b.*part - a.*part) * share;
            }
            station.over_water = a.over_water && (step == 0 || b.over_water);
        }
    }
    all.push_back(stations.back());
    return all;
}

Polyline cross_sections(const Stations& stations, const Space& space) {
    Polyline points;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const MapPoint middle = stations[i].point;
        const MapPoint way = stations[std::min(i + 1, stations.size() - 1)].point -
                             stations[i > 0 ? i - 1 : 0].point;
        const auto [east, south] = space.frame.squeeze(middle.y);
        const MapPoint ahead = unit_way({way.x / east, way.y / south});
        const MapPoint aside =
            MapPoint{ahead.y * east, -ahead.x * south} * (stations[i].radius / space.pixel);
        points.insert(points.end(), {middle + aside, middle, middle - aside});
    }
    return points;
}

std::vector<Stations> parts_within(Stations line, bool is_outline, const Box& area) {
    std::vector<Stations> parts = {std::move(line)};
    for (const auto& [axis, limit, inwards] : {std::tuple{&MapPoint::x, area.left, 1},
                                               {&MapPoint::x, area.right(), -1},
                                               {&MapPoint::y, area.top, 1},
                                               {&MapPoint::y, area.bottom(), -1}}) {
        std::vector<Stations> left;
        for (const Stations& part : parts) {
            std::ranges::move(parts_inside(part, is_outline, axis, limit, inwards),
                              std::back_inserter(left));
        }
        parts = std::move(left);
    }
    return parts;
}

} // namespace strata::works
