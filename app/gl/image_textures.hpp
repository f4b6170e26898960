#pragma once

#include "gl/handles.hpp"
#include "state/generator/request.hpp"

namespace strata::gl {

/// An image on the graphics card: its picture on texture unit 0, its heights on unit 1.
class ImageTextures {
public:
    /// Uploads the image, unless it is the one from last time.
    void bind(const std::shared_ptr<const PaneImage>& image);

private:
    Texture picture_;
    Texture heights_;
    std::shared_ptr<const PaneImage> uploaded_;
};

} // namespace strata::gl
