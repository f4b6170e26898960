#include "gl/map_renderer.hpp"

#include <glm/common.hpp>

namespace strata::gl {

void MapRenderer::draw(const std::shared_ptr<const PaneImage>& image, ImageTextures& textures,
                       const Viewport& view, const MapLook& look) const {
    // Map positions need doubles; relative to the image they are small enough for a shader.
    const Region& region = image->spec.region;
    const auto set_rectangle = [&](const char* uniform, glm::dvec2 from, glm::dvec2 to) {
        const auto texel = [&](glm::dvec2 map) {
            return glm::vec2(
                glm::clamp(map * region.scale - glm::dvec2(region.x, region.y), -1e7, 1e7));
        };
        glUniform4f(program_[uniform], texel(from).x, texel(from).y, texel(to).x, texel(to).y);
    };
    const Size map = image->plan->frame.size;

    program_.use();
    textures.bind(image);
    set_rectangle("seen", view.origin, view.to_map(view.size));
    // An endless world has its styles only at home.
    const bool endless = image->plan->recipe.world.wrap == Wrap::endless;
    if (endless && !image->spec.map.is_style()) {
        set_rectangle("map", view.origin - 1.0, view.to_map(view.size) + 1.0);
    } else {
        set_rectangle("map", {0, 0}, {map.width, map.height});
    }
    glUniform1i(program_["ends_at_edges"], endless || image->plan->recipe.close_up.parent ? 1 : 0);
    glUniform1i(program_["has_poles"], image->plan->frame.wrap == Wrap::sphere ? 1 : 0);
    // A style has no pixels of its own to show, so its draft is stretched smoothly.
    glUniform1f(program_["pixels_per_texel"],
                image->spec.map.is_style() ? 1 : static_cast<float>(view.zoom / region.scale));
    glUniform3f(program_["backdrop"], look.backdrop.x, look.backdrop.y, look.backdrop.z);
    glUniform1i(program_["heights"], 1);
    glUniform1i(program_["contours"], look.contours && image->spec.with_heights ? 1 : 0);
    glUniform1f(program_["sea_level"], image->plan->sea_level);
    glUniform1i(program_["lit"], image->spec.map.has_values() ? -1 : look.highlight.value_or(-1));
    glDisable(GL_BLEND);
    glBindVertexArray(no_vertices_.get());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

} // namespace strata::gl
