#pragma once

#include "gl/handles.hpp"
#include "state/generator/request.hpp"
#include "state/view/camera.hpp"

namespace strata::gl {

/// Draws an image's objects as small figures, seen from above.
class ObjectRenderer {
public:
    /// Over a map whose samples lie `sample_pixels` apart.
    void draw_from_above(const std::shared_ptr<const PaneImage>& image, const Viewport& view,
                         double sample_pixels);

private:
    void upload(const PaneImage& image);

    Program program_{"objects"};
    VertexArray vertices_;
    Buffer figures_;
    std::shared_ptr<const PaneImage> uploaded_;
};

} // namespace strata::gl
