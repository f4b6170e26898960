#pragma once

#include "state/generator/landscape/landscape.hpp"
#include "state/generator/landscape/viewpoint.hpp"

namespace strata {

/// One object or tuft, as shaders/figure.vert takes it.
struct Figure {
    /// To its foot, from the eye.
    glm::vec3 way;
    float height;
    glm::vec3 color;
    float turn;
    /// The shares of the sun and of the sky that reach it.
    glm::vec2 light;
};

/// Each `ObjectFigure` has three models, the finest first. A tuft of grass comes last.
constexpr int models_a_figure = 3;
constexpr int tuft_model = 4 * models_a_figure;

/// Those in sight, by their model. `focal` is the pixels that a metre covers from a metre away.
std::array<std::vector<Figure>, tuft_model + 1>
figures_in_sight(const Landscape& landscape, const Viewpoint& view, float focal);

} // namespace strata
