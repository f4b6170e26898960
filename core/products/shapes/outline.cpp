#include "products/shapes/outline.hpp"

#include <array>
#include <cmath>
#include <cstdint>

namespace strata {
namespace {

/// Walks round the samples above a level, with them on its right. It stands on one of them, and
/// faces a neighbour that is not.
class BorderWalk {
public:
    BorderWalk(const Grid<float>& values, float level)
        : values_(values), level_(level), passed_(values.width(), values.height()) {}

    /// Each ring has a sample with the outside to its west.
    [[nodiscard]] bool starts_at(int x, int y) const {
        return inside(x, y) && !inside(x - 1, y) && passed_(x, y) == 0;
    }

    Ring ring_from(int x, int y) {
        Ring ring;
        int east = -1;
        int south = 0;
        while (east != -1 || std::exchange(passed_(x, y), 1) == 0) {
            const OutlinePoint point = crossing(x, y, east, south);
            if (ring.empty() || point != ring.back()) {
                ring.push_back(point);
            }
            const int on_x = -south;
            const int on_y = east;
            if (inside(x + on_x + east, y + on_y + south)) {
                x += on_x + east;
                y += on_y + south;
                east = -on_x;
                south = -on_y;
            } else if (inside(x + on_x, y + on_y)) {
                x += on_x;
                y += on_y;
            } else {
                east = on_x;
                south = on_y;
            }
        }
        if (ring.size() > 1 && ring.back() == ring.front()) {
            ring.pop_back();
        }
        return ring;
    }

private:
    [[nodiscard]] bool on_grid(int x, int y) const {
        return x >= 0 && y >= 0 && x < values_.width() && y < values_.height();
    }
    [[nodiscard]] bool inside(int x, int y) const {
        return on_grid(x, y) && values_(x, y) > level_;
    }

    [[nodiscard]] OutlinePoint crossing(int x, int y, int east, int south) const {
        const double here = values_(x, y);
        const double way = on_grid(x + east, y + south)
                               ? (here - level_) / (here - values_(x + east, y + south))
                               : 0;
        return {x + way * east, y + way * south};
    }

    const Grid<float>& values_;
    float level_;
    Grid<std::uint8_t> passed_;
};

double squared_distance_to_chord(OutlinePoint point, OutlinePoint from, OutlinePoint to) {
    const OutlinePoint chord{to.x - from.x, to.y - from.y};
    const OutlinePoint way{point.x - from.x, point.y - from.y};
    const double length = chord.x * chord.x + chord.y * chord.y;
    const double t =
        length > 0 ? std::clamp((way.x * chord.x + way.y * chord.y) / length, 0.0, 1.0) : 0;
    const OutlinePoint off{way.x - t * chord.x, way.y - t * chord.y};
    return off.x * off.x + off.y * off.y;
}

} // namespace

std::vector<Ring> trace_outlines(const Grid<float>& values, float level) {
    BorderWalk walk(values, level);
    std::vector<Ring> rings;
    for (int y = 0; y < values.height(); ++y) {
        for (int x = 0; x < values.width(); ++x) {
            if (walk.starts_at(x, y)) {
                rings.push_back(walk.ring_from(x, y));
            }
        }
    }
    std::erase_if(rings, [](const Ring& ring) { return ring.size() < 3; });
    return rings;
}

double signed_area(const Ring& ring) {
    double twice = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const OutlinePoint next = ring[(i + 1) % ring.size()];
        twice += (ring[i].x - next.x) * (ring[i].y + next.y);
    }
    return twice / 2;
}

// Douglas and Peucker's method.
Ring simplified(const Ring& ring, double tolerance) {
    const std::size_t count = ring.size();
    std::vector<std::array<std::size_t, 2>> spans = {{0, count}};
    Ring kept;
    while (count > 3 && !spans.empty()) {
        const auto [from, to] = spans.back();
        spans.pop_back();
        std::size_t farthest = from;
        double most = tolerance * tolerance;
        for (std::size_t i = from + 1; i < to; ++i) {
            const double off = squared_distance_to_chord(ring[i], ring[from], ring[to % count]);
            if (off > most) {
                most = off;
                farthest = i;
            }
        }
        if (farthest == from) {
            kept.push_back(ring[from]);
        } else {
            spans.push_back({farthest, to});
            spans.push_back({from, farthest});
        }
    }
    return kept.size() < 3 ? ring : kept;
}

} // namespace strata
