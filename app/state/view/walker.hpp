#pragma once

#include "state/generator/landscape/landscape_maker.hpp"
#include "state/generator/landscape/viewpoint.hpp"

namespace strata {

constexpr double eye_height = 1.7;

/// A camera on foot, or in flight.
struct Walker {
    /// In lengths of the map's longer side, so that it stays put when the map is made wider.
    glm::dvec2 place{0.5};
    /// As in a `Viewpoint`.
    float turn = 0;
    float tilt = -0.08F;
    /// Above the sea, in the same unit. On foot it has none.
    std::optional<double> altitude{};

    static Walker at(const Measures& measures, glm::dvec2 metres, float facing);

    /// The move is in heights of the view, x right and y down.
    void look(glm::vec2 move);
    /// `way` is right, up and ahead, at up to the usual speed. Going up starts a flight, and coming
    /// down to the ground ends it. Returns false if the edge of the map was in the way.
    bool move(const Landscape& landscape, glm::dvec3 way, double seconds);
    void take_off(const Landscape& landscape);

    [[nodiscard]] Viewpoint viewpoint(const Landscape& landscape, float aspect) const;
    /// For a view that is so many pixels high.
    [[nodiscard]] Interest interest(const Landscape& landscape, double pixels) const;

    bool operator==(const Walker&) const = default;

private:
    [[nodiscard]] glm::dvec3 eye(const Landscape& landscape) const;
    /// Of the eye, in metres.
    [[nodiscard]] double above_ground(const Landscape& landscape) const;
};

} // namespace strata
