#include "gl/terrain_textures.hpp"

namespace strata::gl {
namespace {

void set_filters(GLenum kind, GLint smaller, GLint larger) {
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, smaller);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, larger);
}

template <class T>
void upload_layer(const Grid<T>& grid, int layer, GLenum format, GLenum type) {
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, grid.width(), grid.height(), 1, format,
                    type, grid.samples().data());
}

} // namespace

void TerrainTextures::bind(const Landscape& landscape) {
    if (uploaded_.empty()) {
        draw_patterns();
    }
    upload(landscape);
    for (int unit = 0; unit < units; ++unit) {
        select(static_cast<Unit>(unit));
    }
    glActiveTexture(GL_TEXTURE0);
}

void TerrainTextures::draw_into_picture(Size size) {
    glBindFramebuffer(GL_FRAMEBUFFER, target_.get());
    glViewport(0, 0, size.width, size.height);
    if (std::exchange(picture_size_, size) == size) {
        return;
    }
    const auto attach = [&](Unit unit, GLint storage, GLenum format, GLenum type,
                            GLenum attachment) {
        select(unit);
        glTexImage2D(GL_TEXTURE_2D, 0, storage, size.width, size.height, 0, format, type, nullptr);
        smooth_and_clamp_texture();
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, textures_[unit].get(), 0);
    };
    attach(picture, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_COLOR_ATTACHMENT0);
    attach(depths, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, GL_DEPTH_ATTACHMENT);
    set_filters(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
    glActiveTexture(GL_TEXTURE0);
}

void TerrainTextures::give_to(const Program& program) {
    constexpr std::array names = {"heights", "paints",  "grains",  "lights", "noise",
                                  "stone",   "foliage", "picture", "depths"};
    for (int unit = 0; unit < units; ++unit) {
        glUniform1i(program[names.at(unit)], unit);
    }
}

void TerrainTextures::select(Unit unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(unit <= lights ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, textures_[unit].get());
}

void TerrainTextures::draw_patterns() {
    const Framebuffer target;
    glBindFramebuffer(GL_FRAMEBUFFER, target.get());
    const auto draw = [&](Unit unit, int side) {
        select(unit);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        set_filters(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               textures_[unit].get(), 0);
        glViewport(0, 0, side, side);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        glGenerateMipmap(GL_TEXTURE_2D);
    };
    const Program grain("quad", "grain");
    grain.use();
    draw(noise, 512);
    glUniform1i(grain["stone_layers"], 3);
    draw(stone, 512);
    const Program leaves("quad", "foliage");
    leaves.use();
    draw(foliage, 1024);
    // Beyond that, its quarters would run together.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 6);
}

void TerrainTextures::upload(const Landscape& landscape) {
    const auto layers = static_cast<int>(landscape.windows.size());
    if (layers > std::ssize(uploaded_)) {
        // Room for all that this world can need, so that it grows only once.
        uploaded_.assign(std::max(layers, 3 + landscape.measures.halvings), {});
        for (const Unit unit : {heights, paints, grains, lights}) {
            select(unit);
            const bool floats = unit == heights;
            glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, floats ? GL_R32F : GL_RGBA8, widest_window,
                         widest_window, static_cast<GLsizei>(uploaded_.size()), 0,
                         floats ? GL_RED : GL_RGBA, floats ? GL_FLOAT : GL_UNSIGNED_BYTE, nullptr);
            const GLint filter = floats ? GL_NEAREST : GL_LINEAR;
            set_filters(GL_TEXTURE_2D_ARRAY, filter, filter);
            glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        }
    }
    for (int layer = 0; layer < layers; ++layer) {
        const GroundWindow& window = landscape.windows[layer];
        const GroundWindow old = std::exchange(uploaded_[layer], window);
        if (window.samples != old.samples) {
            select(heights);
            upload_layer(window.samples->heights, layer, GL_RED, GL_FLOAT);
            select(paints);
            upload_layer(window.samples->paint, layer, GL_RGBA, GL_UNSIGNED_BYTE);
            select(grains);
            upload_layer(window.samples->grain, layer, GL_RGBA, GL_UNSIGNED_BYTE);
        }
        if (window.light != old.light) {
            select(lights);
            upload_layer(window.light->texels, layer, GL_RGBA, GL_UNSIGNED_BYTE);
        }
    }
}

} // namespace strata::gl
