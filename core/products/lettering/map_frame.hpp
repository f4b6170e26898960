#pragma once

#include <optional>

#include "products/shapes/shapes.hpp"

namespace strata::printing {

/// On the paper, in millimetres, or on the screen.
using Point = MapPoint;
using Line = Polyline;

/// Of a place on a sphere, in map pixels from the map's corner.
inline LonLat lon_lat_at(MapPoint place, Size map) {
    const Sphere sphere{map};
    return {sphere.longitude(place.x - 0.5), sphere.latitude(place.y - 0.5)};
}

/// Where an area of the map lies on the paper.
struct MapFrame {
    Box box;
    /// In map pixels.
    Box area;
    /// If given, it places the map, and the area counts for nothing.
    std::optional<Projector> planet{};

    /// A planet's, along its equator.
    [[nodiscard]] double mm_per_pixel(Size map) const {
        return planet ? planet->radius / Sphere{map}.radius() : mm_per_pixel();
    }
    [[nodiscard]] double mm_per_pixel() const { return box.width / area.width; }
    [[nodiscard]] Point to_paper(Point place) const {
        return Point{box.left, box.top} + (place - Point{area.left, area.top}) * mm_per_pixel();
    }

    /// Nothing if it is out of sight.
    [[nodiscard]] std::optional<Point> place(MapPoint on_map, Size map) const {
        if (!planet) {
            return area.holds(on_map) ? std::optional(to_paper(on_map)) : std::nullopt;
        }
        const std::optional<Point> point = planet->point(lon_lat_at(on_map, map));
        return point && box.holds(*point) ? point : std::nullopt;
    }

    /// The way back; nothing if the point lies beside the map.
    [[nodiscard]] std::optional<MapPoint> on_map(Point point, Size map) const {
        if (!box.holds(point)) {
            return std::nullopt;
        }
        if (!planet) {
            return Point{area.left, area.top} +
                   (point - Point{box.left, box.top}) * (1 / mm_per_pixel());
        }
        const std::optional<LonLat> place = planet->place(point);
        return place ? std::optional(Sphere{map}.point(*place) + Point{0.5, 0.5}) : std::nullopt;
    }

    bool operator==(const MapFrame&) const = default;
};

} // namespace strata::printing
