#include "features/course.hpp"

namespace strata::works {
namespace {

double length_of_way(MapPoint way) {
    return std::sqrt(way.dot(way));
}

MapPoint unit_way(MapPoint way) {
    return way * (1 / (length_of_way(way) + 1e-30));
}

/// Cubics whose handles go by their own span, so that a short span beside a long one has no loop.
Line rounded(const Line& corners, bool closed) {
    const std::size_t last = corners.size() - 1;
    const auto heading = [&](std::size_t i) {
        const MapPoint before = i > 0 ? corners[i - 1] : corners[closed ? last - 1 : 0];
        const MapPoint after = i < last ? corners[i + 1] : corners[closed ? 1 : last];
        return unit_way(unit_way(corners[i] - before) + unit_way(after - corners[i]));
    };
    const int steps = std::clamp(static_cast<int>(2048 / last), 4, 32);
    Line curve;
    for (std::size_t i = 0; i < last; ++i) {
        const MapPoint span = corners[i + 1] - corners[i];
        const MapPoint leaving = heading(i) * length_of_way(span);
        const MapPoint arriving = heading(i + 1) * length_of_way(span);
        for (int step = 0; step < steps; ++step) {
            const double t = 1.0 * step / steps;
            curve.push_back(corners[i] + span * (t * t * (3 - 2 * t)) +
                            leaving * (t * (1 - t) * (1 - t)) - arriving * (t * t * (1 - t)));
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
    return length_of_way(b.point - a.point) <= space.longest_piece() &&
           std::ranges::all_of(run, is_on_it);
}

} // namespace

Line drawn_line(const Feature& feature, Size map) {
    Line line;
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

Line line_on_map(const Feature& feature, const Frame& frame) {
    Line line = drawn_line(feature, frame.size);
    for (MapPoint& point : frame.wrap == Wrap::sphere ? std::span(line) : std::span<MapPoint>()) {
        point = {point.x - 0.5, std::clamp(point.y, 0.0, 1.0 * frame.size.height) - 0.5};
    }
    return line;
}

double length_of(const Line& line) {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        length += length_of_way(line[i] - line[i - 1]);
    }
    return length;
}

std::vector<Station> stations_along(const Line& line, const Space& space, double spacing) {
    // A map that is thousands of times as long as it is wide must not multiply them without end.
    spacing = std::max(std::min(spacing, space.longest_piece()), length_of(line) / 65536) + 1e-12;
    std::vector<Station> stations = {{line[0], space.position(line[0])}};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const MapPoint span = line[i] - line[i - 1];
        const int count = 1 + static_cast<int>(length_of_way(span) / spacing);
        for (int left = count - 1; left >= 0; --left) {
            const MapPoint point = line[i] - span * (1.0 * left / count);
            const Vector3 at = space.position(point);
            stations.push_back(
                {point, at, stations.back().along + (at - stations.back().at).length()});
        }
    }
    return stations;
}

std::vector<Station> thinned(const std::vector<Station>& stations, const Space& space,
                             double slack) {
    constexpr std::size_t longest_run = 48;
    std::vector<Station> kept = {stations.front()};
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

std::vector<Station> subdivided(const std::vector<Station>& stations, const Space& space,
                                double spacing) {
    spacing = std::max(spacing, stations.back().along / space.pixel / 4096);
    std::vector<Station> all;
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

Line cross_sections(const std::vector<Station>& stations, const Space& space) {
    Line points;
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

} // namespace strata::works
