#pragma once

// Places in metres. They are in three dimensions, so that flat maps and spheres share all the rest.

#include "space/frame.hpp"

namespace strata::works {

struct Ball {
    Vector3 middle;
    double radius = 0;
};

struct Place {
    /// Between the edges of a map that wraps.
    MapPoint on_map;
    Vector3 at;
};

struct Space {
    Frame frame;
    /// The metres in a map pixel, and from height 0 to height 1.
    double pixel = 1;
    double range = 1;
    float sea_level = 0;

    [[nodiscard]] bool is_sphere() const { return frame.wrap == Wrap::sphere; }
    [[nodiscard]] double above_sea(double height) const { return (height - sea_level) * range; }
    [[nodiscard]] double height(double metres) const { return sea_level + metres / range; }

    /// On a flat map, it goes on past a seam.
    [[nodiscard]] Vector3 position(MapPoint point) const;
    [[nodiscard]] Place place(MapPoint point) const;
    /// Holds every sample.
    [[nodiscard]] Ball around(const Region& region) const;

    /// Round a seam, if that is shorter.
    [[nodiscard]] Vector3 way(const Vector3& from, const Vector3& to) const {
        const auto shortest = [&](double length, int pixels) {
            const double turn = pixels * pixel;
            return 2 * std::abs(length) > turn ? length - turn * std::round(length / turn) : length;
        };
        const Vector3 straight = to - from;
        if (frame.wrap == Wrap::none || is_sphere()) {
            return straight;
        }
        return {shortest(straight.x, frame.size.width),
                frame.wrap == Wrap::both ? shortest(straight.y, frame.size.height) : straight.y};
    }
    [[nodiscard]] bool within(const Vector3& a, const Vector3& b, double metres) const {
        const Vector3 between = way(a, b);
        return between.dot(between) <= metres * metres;
    }
    /// In map pixels: a straight piece that is longer could be taken the wrong way round.
    [[nodiscard]] double longest_piece() const;

    bool operator==(const Space&) const = default;
};

/// The least power of two that is no less, within what a region's scale may be.
double power_of_two_above(double number);

} // namespace strata::works
