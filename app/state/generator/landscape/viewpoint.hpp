#pragma once

#include <glm/mat4x4.hpp>

namespace strata {

/// Where a 3-D picture is taken from, in the metres of a `Landscape`.
struct Viewpoint {
    glm::dvec3 eye{0};
    /// In radians: from the north towards the west, and below the horizon.
    float turn = 0;
    float tilt = 0;
    /// Half the view's height, at distance 1.
    float lens = 0.5F;
    float aspect = 1;
    /// Slides the picture, in halves of the view.
    glm::vec2 shift{0};
    /// Nothing nearer is drawn, and nothing farther.
    double nearest = 1;
    double farthest = 1000;
    /// The air is clear for so many metres, and then hides nearly two thirds within `visibility`.
    double clear = 0;
    double visibility = 1000;
    /// It sees the map as a block, and nothing around it.
    bool bounded = false;

    [[nodiscard]] glm::dvec2 place() const { return {eye.x, eye.z}; }
    /// Its columns point right, up and back.
    [[nodiscard]] glm::mat3 axes() const;
    /// Takes the way from the eye, so that floats will do anywhere in a world.
    [[nodiscard]] glm::mat4 to_clip_space() const;
    /// Takes (x, y, 1), from −1 at the view's left and bottom to 1, and gives a way to look.
    [[nodiscard]] glm::mat3 to_ray() const;

    bool operator==(const Viewpoint&) const = default;
};

/// The unit vector along which a viewpoint with these angles looks.
glm::vec3 direction_of(float turn, float tilt);

/// A unit vector towards a compass bearing and a height above the horizon, both in degrees.
glm::vec3 towards_sun(double bearing, double elevation);

} // namespace strata
