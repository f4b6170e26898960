#pragma once

#include "state/generator/landscape/landscape_maker.hpp"
#include "state/generator/landscape/viewpoint.hpp"

namespace strata {

/// A camera that circles a point on the ground. The map's longer side is 1 long, and its middle is
/// the origin.
struct Orbit {
    /// As in a `Viewpoint`.
    float turn = 0.35F;
    float tilt = 0.68F;
    double distance = 2;
    glm::dvec2 target{0};

    // Moves are in heights of the view, x right and y down.
    void rotate(glm::vec2 move);
    void pan(const Measures& measures, const Viewpoint& view, glm::vec2 move);
    /// Towards a place in metres, or else the target.
    void zoom(const Measures& measures, double factor, std::optional<glm::dvec2> towards = {});

    /// In metres.
    [[nodiscard]] glm::dvec2 place(const Measures& measures) const;
    /// From the first position, the whole block fills a view of any shape. The eye is as much
    /// higher as it takes to stay clear of the ground.
    [[nodiscard]] Viewpoint viewpoint(const Landscape& landscape, float aspect) const;
    /// For a view of this size in pixels.
    [[nodiscard]] Interest interest(const WorldSettings& world, glm::vec2 pixels) const;

    bool operator==(const Orbit&) const = default;
};

} // namespace strata
