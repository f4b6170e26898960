#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "gl/image_textures.hpp"

namespace strata::gl {

struct GlobeShot {
    Projector projector;
    /// The viewport, in the projector's units.
    glm::dvec2 size;
    /// Painted for this view, or for one a moment ago.
    std::shared_ptr<const PaneImage> sharp;
    /// A cube map, for what that does not cover. It may be null.
    std::shared_ptr<const PaneImage> all_round;
    glm::vec3 backdrop;
    /// A legend index; every other biome is dimmed.
    std::optional<int> highlight;
};

/// A planet at any turn and zoom, from pictures that the core has projected.
class GlobeRenderer {
public:
    void draw(const GlobeShot& shot);

private:
    void bind_cube(const std::shared_ptr<const PaneImage>& image);
    void bind_rows(const GlobeShot& shot, const Projector& painted);

    Program program_{"quad", "globe"};
    VertexArray no_vertices_;
    ImageTextures sharp_;
    Texture cube_;
    Texture rows_;
    std::shared_ptr<const PaneImage> in_cube_;
};

} // namespace strata::gl
