#pragma once

// Lines and simple shapes on a map or a page.

#include <algorithm>
#include <cmath>
#include <vector>

#include "space/sphere.hpp"

namespace strata {

using Polyline = std::vector<MapPoint>;

inline double length_of(MapPoint way) {
    return std::sqrt(way.dot(way));
}

double length_of(const Polyline& line);

/// Of a line that ends where it starts. Positive if it runs clockwise.
double signed_area(const Polyline& ring);

/// Without the points that lie within `tolerance` of what is left. Its ends stay.
Polyline simplified(const Polyline& line, double tolerance);

/// y runs down.
struct Box {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] double right() const { return left + width; }
    [[nodiscard]] double bottom() const { return top + height; }
    [[nodiscard]] MapPoint middle() const { return {left + width / 2, top + height / 2}; }
    [[nodiscard]] bool holds(MapPoint point) const {
        return point.x >= left && point.x <= right() && point.y >= top && point.y <= bottom();
    }
    [[nodiscard]] Box grown(double by) const {
        return {left - by, top - by, width + 2 * by, height + 2 * by};
    }
    [[nodiscard]] Polyline outline() const {
        return {{left, top}, {right(), top}, {right(), bottom()}, {left, bottom()}};
    }
    /// Its sides may be negative if they do not meet.
    [[nodiscard]] Box within(const Box& other) const {
        const double x = std::max(left, other.left);
        const double y = std::max(top, other.top);
        return {x, y, std::min(right(), other.right()) - x, std::min(bottom(), other.bottom()) - y};
    }

    bool operator==(const Box&) const = default;
};

/// The least and the greatest coordinates of the points so far.
struct Extremes {
    MapPoint least{INFINITY, INFINITY};
    MapPoint most{-INFINITY, -INFINITY};

    void add(MapPoint point) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    [[nodiscard]] Box box() const { return {least.x, least.y, most.x - least.x, most.y - least.y}; }
};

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

    [[nodiscard]] Capsule moved(MapPoint by) const { return {from + by, to + by, radius}; }

    /// The way to a point from the nearest one of the stroke itself.
    [[nodiscard]] MapPoint way_to(MapPoint point) const {
        const MapPoint way = to - from;
        const double along = std::clamp((point - from).dot(way) / (way.dot(way) + 1e-12), 0.0, 1.0);
        return point - from - way * along;
    }

    /// Negative inside.
    [[nodiscard]] double distance(MapPoint point) const {
        return length_of(way_to(point)) - radius;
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
