#pragma once

#include <cmath>
#include <vector>

#include "space/projector.hpp"
#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata::printing {

/// y runs down.
struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

using Line = std::vector<Point>;

inline Line line_of(const Polyline& points) {
    Line line;
    for (const auto& [x, y] : points) {
        line.push_back({x, y});
    }
    return line;
}

struct Box {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] double right() const { return left + width; }
    [[nodiscard]] double bottom() const { return top + height; }
    [[nodiscard]] Point middle() const { return {left + width / 2, top + height / 2}; }
    [[nodiscard]] bool holds(Point point) const {
        return point.x >= left && point.x <= right() && point.y >= top && point.y <= bottom();
    }
    [[nodiscard]] Box grown(double by) const {
        return {left - by, top - by, width + 2 * by, height + 2 * by};
    }
    [[nodiscard]] Line outline() const {
        return {{left, top}, {right(), top}, {right(), bottom()}, {left, bottom()}};
    }
};

/// In map pixels.
inline Box area_of(const Region& region) {
    return {region.map_x(0), region.map_y(0), region.width / region.scale,
            region.height / region.scale};
}

/// The same area, with `factor` times as many samples across.
inline Region resampled(Region region, double factor) {
    region.x = std::llround(static_cast<double>(region.x) * factor);
    region.y = std::llround(static_cast<double>(region.y) * factor);
    region.width = std::max(static_cast<int>(std::lround(region.width * factor)), 1);
    region.height = std::max(static_cast<int>(std::lround(region.height * factor)), 1);
    region.scale *= factor;
    return region;
}

inline Point place_of(const Label& label, Size map) {
    return {label.x * map.width, label.y * map.height};
}

/// Of a place on a sphere, in map pixels from the map's corner.
inline LonLat lon_lat_at(Point place, Size map) {
    const Sphere sphere{map};
    return {sphere.longitude(place.x - 0.5), sphere.latitude(place.y - 0.5)};
}

inline double metres_per_pixel(const WorldSettings& world) {
    return world.width_metres / world.size.width;
}

/// The largest of 1, 2 or 5 times a power of ten that is no more than `most`.
inline double round_below(double most) {
    const double power = std::pow(10.0, std::floor(std::log10(most)));
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

} // namespace strata::printing
