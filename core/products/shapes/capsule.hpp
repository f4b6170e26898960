#pragma once

#include <algorithm>

#include "products/shapes/shapes.hpp"

namespace strata {

inline double length_of(MapPoint way) {
    return std::sqrt(way.dot(way));
}

/// All that lies within `radius` of a straight stroke.
struct Capsule {
    MapPoint from;
    MapPoint to;
    double radius = 0;

    [[nodiscard]] Box bounds() const {
        return Box{std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x),
                   std::abs(to.y - from.y)}
            .grown(radius);
    }

    /// Negative inside.
    [[nodiscard]] double distance(MapPoint point) const {
        const MapPoint way = to - from;
        const double along = std::clamp((point - from).dot(way) / (way.dot(way) + 1e-18), 0.0, 1.0);
        return length_of(point - from - way * along) - radius;
    }

    [[nodiscard]] bool meets(const Capsule& other) const {
        return (parts(other) && other.parts(*this)) ||
               std::min(distance(other.from), distance(other.to)) < other.radius ||
               std::min(other.distance(from), other.distance(to)) < radius;
    }

private:
    /// Whether the other's ends lie on different sides of this one's line.
    [[nodiscard]] bool parts(const Capsule& other) const {
        const MapPoint across{from.y - to.y, to.x - from.x};
        return (other.from - from).dot(across) * (other.to - from).dot(across) < -1e-12;
    }
};

} // namespace strata
