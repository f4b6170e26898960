#include "gl/image_textures.hpp"

#include "platform/screen.hpp"

namespace strata::gl {
namespace {

template <class T>
void upload(const Grid<T>& grid, GLint storage, GLenum format, GLenum type) {
    glTexImage2D(GL_TEXTURE_2D, 0, storage, grid.width(), grid.height(), 0, format, type,
                 grid.samples().data());
    smooth_and_clamp_texture();
}

} // namespace

void ImageTextures::bind(const std::shared_ptr<const PaneImage>& image) {
    const bool fresh = std::exchange(uploaded_, image) != image;
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, heights_.get());
    if (fresh && image->spec.with_heights) {
        upload(image->heights, platform::blends_floats() ? GL_R32F : GL_R16F, GL_RED, GL_FLOAT);
    }
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, picture_.get());
    if (fresh) {
        upload(image->picture, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
    }
}

} // namespace strata::gl
