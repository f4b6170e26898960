#include "gl/globe_renderer.hpp"

#include <vector>

#include <glm/gtc/type_ptr.hpp>
#include <glm/mat3x3.hpp>
#include <glm/trigonometric.hpp>

#include "platform/screen.hpp"

namespace strata::gl {
namespace {

/// From right, up and towards the eye to the cube map's axes.
glm::dmat3 axes_over(LonLat centre) {
    const auto axis = [](LonLat place) {
        const Vector3 way = direction_of(place);
        return glm::dvec3(way.y, way.z, way.x);
    };
    return {axis({centre.longitude + 90, 0}), axis({centre.longitude, centre.latitude + 90}),
            axis(centre)};
}

} // namespace

void GlobeRenderer::bind_cube(const std::shared_ptr<const PaneImage>& image) {
    glActiveTexture(GL_TEXTURE2);
    glBindTexture(GL_TEXTURE_CUBE_MAP, cube_.get());
    if (!image || std::exchange(in_cube_, image) == image) {
        return;
    }
    const Picture& strip = image->picture;
    const int side = strip.height();
    glPixelStorei(GL_UNPACK_ROW_LENGTH, strip.width());
    for (int face = 0; face < 6; ++face) {
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, side, side, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, &strip(face * side, 0));
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

/// A flat projection reaches the shader as a table of its rows, so that it is defined only once.
void GlobeRenderer::bind_rows(const GlobeShot& shot, const Projector& painted) {
    const Projector& lens = shot.projector;
    std::vector<glm::vec2> rows(static_cast<std::size_t>(shot.size.y));
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const ProjectedRow row(lens.projection, lens.to_plane({0, static_cast<double>(y) + 0.5}).y);
        rows[y] = {glm::radians(row.latitude()), row.half_width()};
    }
    glActiveTexture(GL_TEXTURE3);
    glBindTexture(GL_TEXTURE_2D, rows_.get());
    glTexImage2D(GL_TEXTURE_2D, 0, platform::blends_floats() ? GL_RG32F : GL_RG16F,
                 static_cast<GLsizei>(rows.size()), 1, 0, GL_RG, GL_FLOAT, rows.data());
    smooth_and_clamp_texture();
    const double turned = lens.projection.centre.longitude - painted.projection.centre.longitude;
    glUniform1f(program_["turned"], static_cast<float>(std::remainder(turned, 360.0) / 180));
    glUniform1f(program_["half_height"], static_cast<float>(lens.projection.reach().y));
}

void GlobeRenderer::draw(const GlobeShot& shot) {
    const Projector& lens = shot.projector;
    const Projector painted = shot.sharp->spec.projector.value_or(lens);
    const auto set_lens = [&](const char* uniform, const Projector& one) {
        const glm::vec3 numbers(one.middle.x, one.middle.y, one.radius);
        glUniform3fv(program_[uniform], 1, glm::value_ptr(numbers));
    };
    const auto set_axes = [&](const char* uniform, const glm::mat3& axes) {
        glUniformMatrix3fv(program_[uniform], 1, GL_FALSE, glm::value_ptr(axes));
    };
    program_.use();
    bind_cube(shot.all_round);
    if (!lens.projection.is_globe()) {
        bind_rows(shot, painted);
    }
    sharp_.bind(shot.sharp);
    glUniform1i(program_["all_round"], 2);
    glUniform1i(program_["rows"], 3);
    glUniform2fv(program_["size"], 1, glm::value_ptr(glm::vec2(shot.size)));
    set_lens("lens", lens);
    set_lens("sharp_lens", painted);
    const glm::dmat3 to_cube = axes_over(lens.projection.centre);
    set_axes("to_cube", to_cube);
    set_axes("to_sharp", glm::transpose(axes_over(painted.projection.centre)) * to_cube);
    glUniform1i(program_["is_globe"], lens.projection.is_globe() ? 1 : 0);
    glUniform1i(program_["sharp_fits"], painted.projection.kind == lens.projection.kind ? 1 : 0);
    glUniform1i(program_["has_all_round"], shot.all_round ? 1 : 0);
    // Where colours stand for numbers or names, they must stay near those of the key.
    const Map& map = shot.sharp->spec.map;
    glUniform1f(program_["daylight"],
                map.has_values() || map.has_indices() ? 0.4F : map.product->globe.daylight);
    glUniform3fv(program_["backdrop"], 1, glm::value_ptr(shot.backdrop));
    glUniform1i(program_["lit"], map.has_values() ? -1 : shot.highlight.value_or(-1));
    glDisable(GL_BLEND);
    glBindVertexArray(no_vertices_.get());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

} // namespace strata::gl
