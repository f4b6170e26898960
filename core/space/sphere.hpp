#pragma once

// The geometry of a map that wraps as a sphere. Angles are in degrees. Nothing here calls libm's
// trigonometry, which rounds differently from one platform to the next.

#include <cmath>

#include "strata/recipe.hpp"

namespace strata {

/// Each is within 10^-14 of the truth, and exact at multiples of 90°.
double sin_degrees(double angle);
double cos_degrees(double angle);
/// From −90 to 90. A sine beyond ±1 counts as ±1.
double asin_degrees(double sine);
/// From −180 to 180, and 0 at the origin.
double atan2_degrees(double y, double x);

/// x points to 0° E on the equator, y to 90° E, and z to the north pole.
struct Vector3 {
    double x = 0;
    double y = 0;
    double z = 0;

    Vector3 operator+(const Vector3& other) const {
        return {x + other.x, y + other.y, z + other.z};
    }
    Vector3 operator-(const Vector3& other) const {
        return {x - other.x, y - other.y, z - other.z};
    }
    Vector3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    [[nodiscard]] double dot(const Vector3& other) const {
        return x * other.x + y * other.y + z * other.z;
    }
    [[nodiscard]] Vector3 cross(const Vector3& other) const {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }
    [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
    [[nodiscard]] Vector3 unit() const { return *this * (1 / length()); }

    bool operator==(const Vector3&) const = default;
};

/// East and north are positive.
struct LonLat {
    double longitude = 0;
    double latitude = 0;

    bool operator==(const LonLat&) const = default;
};

/// The unit vector that points to a place.
Vector3 direction_of(LonLat place);
/// Where a vector of any length points.
LonLat lon_lat_of(const Vector3& direction);
/// From 0 to 180.
double degrees_between(const Vector3& a, const Vector3& b);

/// In map pixels, or on a picture of the map.
struct MapPoint {
    double x = 0;
    double y = 0;

    MapPoint operator+(MapPoint other) const { return {x + other.x, y + other.y}; }
    MapPoint operator-(MapPoint other) const { return {x - other.x, y - other.y}; }
    MapPoint operator*(double factor) const { return {x * factor, y * factor}; }
    [[nodiscard]] double dot(MapPoint other) const { return x * other.x + y * other.y; }

    bool operator==(const MapPoint&) const = default;
};

/// An equirectangular map of the whole sphere, from 180° W and from the north pole. Whole
/// positions are the centres of pixels, so the map's edges lie at −½ and at its size less ½.
/// Lengths on the sphere are in pixels of the equator. Any grid that covers the sphere in this way
/// can be described by its own size.
struct Sphere {
    Size size;

    [[nodiscard]] double radius() const;

    /// These two go on beyond the map: past ±180 and, over a pole, past ±90.
    [[nodiscard]] double longitude(double x) const { return 360 * (x + 0.5) / size.width - 180; }
    [[nodiscard]] double latitude(double y) const { return 90 - 180 * (y + 0.5) / size.height; }
    [[nodiscard]] MapPoint point(LonLat place) const;

    /// The same place between the map's edges. Beyond a pole lie the rows before it in reverse,
    /// half a turn round: row −1 is row 0 on the far side.
    [[nodiscard]] MapPoint on_map(MapPoint point) const;
    /// Both take any position.
    [[nodiscard]] LonLat lon_lat(MapPoint point) const;
    [[nodiscard]] Vector3 direction(MapPoint point) const;

    /// The length of a step of one pixel to the east, |cos latitude|. It is also how much a sample
    /// in that row counts towards an area.
    [[nodiscard]] double column_spacing(double y) const;
    /// The length of a step of one pixel to the south: 1 on a map twice as wide as it is high.
    [[nodiscard]] double row_spacing() const { return size.width / (2.0 * size.height); }

    bool operator==(const Sphere&) const = default;
};

} // namespace strata
