#include "gl/object_renderer.hpp"

#include <array>
#include <cstddef>

#include <glm/mat4x4.hpp>

#include "products/level/normals.hpp"

namespace strata::gl {
namespace {

struct FigureVertex {
    glm::vec4 place_and_size;
    glm::vec4 color_and_figure;
};

/// In metres at scale 1, in the order of `ObjectFigure`.
constexpr std::array figure_heights = {14.0, 17.0, 5.0, 6.0};

} // namespace

void ObjectRenderer::draw_from_above(const std::shared_ptr<const PaneImage>& image,
                                     const Viewport& view, double sample_pixels) {
    const Region& region = image->spec.region;
    const glm::dvec2 corner =
        view.to_screen(glm::dvec2(region.map_x(0), region.map_y(0)) + sample_pixels / 2) /
        view.size;
    const glm::vec2 per_pixel(2 * view.zoom / view.size);
    glm::mat4 to_clip_space(0);
    to_clip_space[0].x = per_pixel.x;
    to_clip_space[2].y = -per_pixel.y;
    to_clip_space[3] = glm::vec4(2 * corner.x - 1, 1 - 2 * corner.y, 0, 1);
    program_.use();
    glUniform1f(program_["least_size"], static_cast<float>(2 / view.zoom));
    glBindVertexArray(vertices_.get());
    if (std::exchange(uploaded_, image) != image) {
        upload(*image);
    }
    glDisable(GL_CULL_FACE);
    glUniformMatrix4fv(program_["to_clip_space"], 1, GL_FALSE, &to_clip_space[0].x);
    glUniform2f(program_["clip_per_pixel"], per_pixel.x, per_pixel.y);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(image->objects.size()));
}

void ObjectRenderer::upload(const PaneImage& image) {
    const Recipe& recipe = image.plan->recipe;
    const double pixel = metres_per_sample(recipe.world, 1);
    const double sea = image.plan->sea_level * recipe.world.height_range_metres;
    std::vector<FigureVertex> figures;
    figures.reserve(image.objects.size());
    for (const PlacedObject& object : image.objects) {
        const ScatterRule& rule = recipe.scatter[object.rule];
        const auto figure = static_cast<std::size_t>(rule.figure);
        // No two are quite the same shade.
        const double shade =
            (0.88 + 0.24 * std::fmod(std::abs(object.x + object.z) * 7, 1.0)) / 255;
        figures.push_back(
            {{object.x / pixel - image.spec.region.map_x(0), std::max(object.y - sea, 0.0) / pixel,
              object.z / pixel - image.spec.region.map_y(0),
              figure_heights.at(figure) * object.scale / pixel},
             {rule.color.red * shade, rule.color.green * shade, rule.color.blue * shade, figure}});
    }
    glBindBuffer(GL_ARRAY_BUFFER, figures_.get());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(figures) * GLsizeiptr{sizeof(FigureVertex)},
                 figures.data(), GL_STATIC_DRAW);
    for (const GLuint attribute : {0U, 1U}) {
        glEnableVertexAttribArray(attribute);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer.
        const auto* offset = reinterpret_cast<const void*>(attribute * sizeof(glm::vec4));
        glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, sizeof(FigureVertex), offset);
        glVertexAttribDivisor(attribute, 1);
    }
}

} // namespace strata::gl
