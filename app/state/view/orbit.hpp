#pragma once

#include <glm/mat4x4.hpp>

#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata {

/// A camera that circles a point on the ground. The map's longer side is 1 long and its middle is
/// the origin; x is east, y up and z south.
struct Orbit {
    /// In radians: from the south towards the east, and above the horizon.
    float turn = 0.35F;
    float tilt = 0.68F;
    float distance = 2;
    glm::vec3 target{0, -0.04F, 0};

    /// Half the view's height, at distance 1.
    float lens = 0.3F;
    /// Slides the picture, in halves of the view, because the near side of a map looks larger.
    glm::vec2 shift{0};

    /// Sets the lens so that, from the first viewpoint, the world's block fills a view of this
    /// shape.
    void frame(const WorldSettings& world, float aspect);

    // Moves are in heights of the view, x right and y down.
    void rotate(glm::vec2 move);
    void pan(glm::vec2 move);
    void zoom(float factor);

    /// The same view from as much higher as it takes to stay clear of the land and the sea.
    /// `heights` has one more sample on every side than the map, and `extent` is the size of the
    /// map and of the range of heights.
    [[nodiscard]] Orbit above(const Grid<float>& heights, float sea_level, glm::vec3 extent) const;

    [[nodiscard]] glm::vec3 eye() const;
    [[nodiscard]] glm::mat4 to_clip_space(float aspect) const;

    bool operator==(const Orbit&) const = default;
};

/// A unit vector towards a compass bearing and a height above the horizon, both in degrees.
glm::vec3 towards_sun(double bearing, double elevation);

} // namespace strata
