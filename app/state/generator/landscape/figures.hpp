#pragma once

#include "state/generator/landscape/landscape.hpp"
#include "state/generator/landscape/viewpoint.hpp"

namespace strata {

/// One object or tuft, as shaders/figure.vert takes it.
struct PlacedFigure {
    /// To its foot, from the eye.
    glm::vec3 way;
    float height;
    glm::vec3 color;
    float turn;
    /// The shares of the sun and of the sky that reach it.
    glm::vec2 light;
    /// How much its model rises along z.
    float slope = 0;
};

/// Each `ObjectFigure` has three models, the finest first. A tuft of grass and a plank follow.
constexpr int models_a_figure = 3;
constexpr int tuft_model = 4 * models_a_figure;
constexpr int plank_model = tuft_model + 1;

using Figures = std::array<std::vector<PlacedFigure>, plank_model + 1>;

/// Those in sight, by their model. `focal` is the pixels that a metre covers from a metre away.
Figures figures_in_sight(const Landscape& landscape, const Viewpoint& view, float focal);

/// The bridges on the map, which are no part of its ground, as rows of planks.
std::vector<Plank> planks_of(const Plan& plan);

} // namespace strata
