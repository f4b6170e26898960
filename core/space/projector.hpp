#pragma once

#include <span>
#include <vector>

#include "space/plane.hpp"
#include "space/projection.hpp"

namespace strata {

/// A projection at its size and place in a picture. There y runs down, and sample (i, j) is the
/// square from (i, j) to (i + 1, j + 1).
struct Projector {
    Projection projection;
    /// The length in the picture of one unit of the projection's plane.
    double radius = 1;
    MapPoint middle{};

    /// The whole world, in a picture of this width whose size is twice its `middle`.
    static Projector filling(const Projection& projection, int width);

    [[nodiscard]] Projector scaled(double factor) const {
        return {projection, radius * factor, {middle.x * factor, middle.y * factor}};
    }
    [[nodiscard]] MapPoint to_picture(MapPoint plane) const {
        return {middle.x + plane.x * radius, middle.y - plane.y * radius};
    }
    [[nodiscard]] MapPoint to_plane(MapPoint picture) const {
        return {(picture.x - middle.x) / radius, (middle.y - picture.y) / radius};
    }

    /// Nothing for a place that is out of sight, or a point beyond the outline.
    [[nodiscard]] std::optional<MapPoint> point(LonLat place) const;
    [[nodiscard]] std::optional<LonLat> place(MapPoint point) const;

    // These three follow curves to within `tolerance`, in the picture's units. Between two places,
    // longitude and latitude change evenly.
    /// The parts of a line that are in sight.
    [[nodiscard]] std::vector<Polyline> lines(std::span<const LonLat> places,
                                              double tolerance) const;
    /// A shape's border, of which the hidden parts run along the outline. It must not cross the
    /// meridian opposite the centre, and a cube has none.
    [[nodiscard]] Polyline border(std::span<const LonLat> places, double tolerance) const;
    /// Of the whole world; it is convex.
    [[nodiscard]] Polyline outline(double tolerance) const;

    bool operator==(const Projector&) const = default;
};

/// A meridian or a parallel.
struct GraticuleLine {
    bool is_meridian = false;
    double degrees = 0;
    std::vector<Polyline> parts;
};

/// Degrees between the lines, unless a map is too close for it.
constexpr int usual_graticule_step = 15;

/// `step` must divide 90.
std::vector<GraticuleLine> graticule_of(const Projector& projector, int step, double tolerance);

} // namespace strata
