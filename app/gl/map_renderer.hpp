#pragma once

#include <glm/vec3.hpp>

#include "gl/image_textures.hpp"
#include "state/view/camera.hpp"

namespace strata::gl {

/// What a screen adds to a painted image.
struct MapLook {
    /// The colour that the land beyond the map's edge fades towards.
    glm::vec3 backdrop;
    bool contours = false;
    /// A legend index; every other biome is dimmed.
    std::optional<int> highlight;
};

class MapRenderer {
public:
    /// Fills the GL viewport with what `view` sees of the image, wherever that was sampled.
    void draw(const std::shared_ptr<const PaneImage>& image, ImageTextures& textures,
              const Viewport& view, const MapLook& look) const;

private:
    Program program_{"map"};
    VertexArray no_vertices_;
};

} // namespace strata::gl
