#pragma once

#include <glm/vec2.hpp>

#include "space/projector.hpp"

namespace strata {

/// How a planet is turned and how near it is. Screen positions count from the pane's top left
/// corner.
class GlobeCamera {
public:
    /// Any but the cube.
    Projection::Kind kind = Projection::Kind::orthographic;
    /// Its size, for an export of what is in sight.
    glm::dvec2 last_pane{1};

    /// A flat projection has the centre's longitude in the middle, and scrolls to its latitude.
    [[nodiscard]] Projection projection() const;
    [[nodiscard]] Projector projector(glm::dvec2 pane) const;
    /// 1 shows the whole planet.
    [[nodiscard]] double magnification() const { return magnification_; }

    void fit() { magnification_ = 1; }
    void look_at(LonLat place);
    /// The ground in the middle follows the move.
    void turn(glm::dvec2 pane, glm::dvec2 screen_move);
    void zoom(double factor);
    /// Keeps the place under `screen` where it is.
    void zoom_at(glm::dvec2 pane, glm::dvec2 screen, double factor);

private:
    LonLat centre_{0, 20};
    double magnification_ = 1;
};

} // namespace strata
