#pragma once

#include <glm/mat4x4.hpp>

#include "gl/handles.hpp"
#include "state/generator/request.hpp"
#include "state/view/camera.hpp"

namespace strata::gl {

/// The block of land that objects stand on, in the coordinates of an `Orbit`.
struct ObjectStand {
    /// Of the samples that cover it.
    Region region;
    /// Of the map, and of the range of heights.
    glm::vec3 extent;
    glm::mat4 to_clip_space;
    glm::vec3 eye;
    glm::vec3 sun;
};

/// Draws an image's objects as small figures that face the viewer.
class ObjectRenderer {
public:
    /// Over a map whose samples lie `sample_pixels` apart.
    void draw_from_above(const std::shared_ptr<const PaneImage>& image, const Viewport& view,
                         double sample_pixels);
    void draw_standing(const std::shared_ptr<const PaneImage>& image, const ObjectStand& stand);

private:
    /// `to_clip_space` takes map pixels from the image's first sample.
    void draw(const std::shared_ptr<const PaneImage>& image, const glm::mat4& to_clip_space,
              glm::vec2 clip_per_pixel);
    void upload(const PaneImage& image);

    Program program_{"objects"};
    VertexArray vertices_;
    Buffer figures_;
    std::shared_ptr<const PaneImage> uploaded_;
};

} // namespace strata::gl
