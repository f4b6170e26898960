#include "space/plane.hpp"

#include <array>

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

double length_of(const Polyline& line) {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        length += length_of(line[i] - line[i - 1]);
    }
    return length;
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

} // namespace strata
