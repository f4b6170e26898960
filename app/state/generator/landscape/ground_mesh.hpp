#pragma once

// The ground is drawn as squares of one small grid, which are larger the farther they lie. Towards
// the end of its range, a square's odd vertices slide onto its even ones, so that it meets a larger
// square without a crack; shaders/ground.glsl does that.

#include "state/generator/landscape/landscape.hpp"
#include "state/generator/landscape/viewpoint.hpp"

namespace strata {

constexpr int cells_a_square = 16;

/// Lengths are in the finest cells, and places count from a corner near the eye.
struct GroundMesh {
    GroundMesh(const Landscape& landscape, const Viewpoint& view, float how_fine);

    /// How many of its own widths away a cell may be.
    float fineness;
    /// In metres.
    double cell;
    /// The cell that the eye is over, and the eye's place in that cell with its height above it.
    glm::ivec2 eye_cell;
    glm::vec3 eye;
    /// Where the ground ends, from the eye's cell.
    glm::vec2 least;
    glm::vec2 most;
    /// Of each square in sight, the nearest first: its corner's x and z, and the size of its cells.
    std::vector<glm::ivec4> squares;
    /// The same for the sides of squares that are the block's edge, with the axis that they follow.
    std::vector<glm::ivec4> walls;
};

/// The sides of what a viewpoint sees.
class Frustum {
public:
    explicit Frustum(const Viewpoint& view);

    /// Whether any of a box may be in sight, given its middle from the eye and half its size.
    [[nodiscard]] bool sees(glm::vec3 middle, glm::vec3 half) const;

private:
    std::array<glm::vec3, 4> inwards_{};
};

} // namespace strata
