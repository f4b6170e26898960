#pragma once

#include <vector>

#include "space/sphere.hpp"

namespace strata {

/// A plane that touches a map at one place. Its points are in metres to the east and to the south
/// of that place. On a sphere, distances and bearings from there are true.
class Placement {
public:
    /// The place is in fractions of the map.
    Placement(const WorldSettings& world, double x, double y);

    /// In map pixels. It goes on past a seam, within half a turn of the place.
    [[nodiscard]] MapPoint on_map(MapPoint metres) const;
    /// The way back. Of the copies on a wrapped map, it gives the nearest.
    [[nodiscard]] MapPoint on_plane(MapPoint pixel) const;
    /// What leads from a point to itself and to its copies next door, on a wrapped map.
    [[nodiscard]] std::vector<MapPoint> copies() const;

    /// Between map pixels and fractions of the map.
    [[nodiscard]] MapPoint pixel_of(MapPoint fractions) const;
    [[nodiscard]] MapPoint fractions_of(MapPoint pixel) const;

private:
    Size size_;
    Wrap wrap_;
    double pixel_metres_;
    MapPoint middle_;
    // On a sphere.
    Vector3 up_;
    Vector3 east_;
    Vector3 south_;
};

} // namespace strata
