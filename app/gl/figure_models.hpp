#pragma once

#include <vector>

#include <glm/vec4.hpp>

namespace strata::gl {

/// As shaders/figure.vert takes it.
struct ModelVertex {
    glm::vec4 place_and_shade;
    glm::vec4 normal_and_bark;
    glm::vec4 corner_and_texel;
};

/// The triangles of one of the models that `figures_in_sight` counts. It is 1 high.
std::vector<ModelVertex> figure_model(int model);

} // namespace strata::gl
