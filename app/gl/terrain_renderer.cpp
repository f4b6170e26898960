#include "gl/terrain_renderer.hpp"

#include <glm/geometric.hpp>

#include "base/stopwatch.hpp"

namespace strata::gl {
namespace {

constexpr int fewest_cells = 96;
constexpr int most_cells = 1024;
constexpr int cell_step = 32;
constexpr double frame_seconds = 0.035;

/// Vertices have no data: the shader finds each one's place from its index. One more ring around
/// the map makes the block's walls.
std::vector<GLuint> grid_indices(int cells) {
    const GLuint side = cells + 3;
    std::vector<GLuint> indices;
    for (GLuint row = 0; row + 1 < side; ++row) {
        for (GLuint at = row * side; at + 1 < (row + 1) * side; ++at) {
            indices.insert(indices.end(),
                           {at, at + side, at + 1, at + 1, at + side, at + side + 1});
        }
    }
    return indices;
}

Lighting lighting_of(const TerrainShot& shot) {
    const WorldSettings& world = shot.image->plan->recipe.world;
    const glm::vec2 sides(world.size.width, world.size.height);
    const glm::vec2 ground = sides / std::max(sides.x, sides.y);
    const auto tallness = static_cast<float>(world.height_range_metres / world.width_metres);
    return {shot.image,
            {ground.x, std::min(ground.x * tallness * shot.exaggeration, 2.0F), ground.y},
            shot.sun};
}

} // namespace

void TerrainRenderer::draw(const TerrainShot& shot, bool moving) {
    std::array<GLint, 4> viewport{};
    glGetIntegerv(GL_VIEWPORT, viewport.data());
    GLint screen = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    const auto [left, bottom, width, height] = viewport;
    const Size size{std::max(width, 1), std::max(height, 1)};

    if (drawn_ != shot || drawn_size_ != size || (!moving && !drawn_finely_)) {
        glDisable(GL_SCISSOR_TEST);
        if (moving) {
            glFinish();
            const Stopwatch watch;
            render(shot, size, quick_cells_);
            glFinish();
            const double share = watch.seconds() / frame_seconds;
            const int change = share > 1      ? -cell_step
                               : share < 0.15 ? quick_cells_
                               : share < 0.6  ? cell_step
                                              : 0;
            quick_cells_ = std::clamp(quick_cells_ + change, fewest_cells, most_cells);
        } else {
            // Twice the pixels each way smooths the edges; a dense screen does not need it.
            const int samples = std::max(size.width, size.height) <= 2048 ? 2 : 1;
            render(shot, {size.width * samples, size.height * samples},
                   std::clamp(quick_cells_ * 4, 384, most_cells));
        }
        glEnable(GL_SCISSOR_TEST);
        drawn_ = shot;
        drawn_size_ = size;
        drawn_finely_ = !moving;
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target_.get());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, screen);
    glBlitFramebuffer(0, 0, target_size_.width, target_size_.height, left, bottom, left + width,
                      bottom + height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, screen);
}

void TerrainRenderer::render(const TerrainShot& shot, Size size, int cells) {
    const Lighting lighting = lighting_of(shot);
    glDisable(GL_BLEND);
    textures_.bind(shot.image);
    const GLsizei indices = bind_mesh(cells);
    daylight_.bind(lighting, std::min(2 * cells, most_cells));

    bind_target(size);
    glViewport(0, 0, size.width, size.height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    const Orbit orbit =
        shot.orbit.above(shot.image->heights, shot.image->plan->sea_level, lighting.extent);
    const glm::mat4 to_clip_space =
        orbit.to_clip_space(static_cast<float>(size.width) / static_cast<float>(size.height));
    const glm::vec3 eye = orbit.eye();
    program_.use();
    lighting.give_to(program_);
    Air(shot.sun.y).give_to(program_);
    glUniformMatrix4fv(program_["to_clip_space"], 1, GL_FALSE, &to_clip_space[0].x);
    glUniform3fv(program_["eye"], 1, &eye.x);
    glUniform1i(program_["cells"], cells);
    glUniform1i(program_["daylight"], 2);
    glDrawElements(GL_TRIANGLES, indices, GL_UNSIGNED_INT, nullptr);
    draw_sky(shot);
}

void TerrainRenderer::draw_sky(const TerrainShot& shot) const {
    const glm::vec3 ahead(-std::sin(shot.orbit.turn), 0, -std::cos(shot.orbit.turn));
    const glm::vec3 right(-ahead.z, 0, ahead.x);
    sky_.use();
    Air(shot.sun.y).give_to(sky_);
    glUniform1f(sky_["horizon"], 0.55F + 0.28F * shot.orbit.tilt);
    glUniform2f(sky_["glow"], 0.5F + glm::dot(shot.sun, right),
                std::max(0.35F + 0.65F * glm::dot(shot.sun, ahead), 0.0F));
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void TerrainRenderer::bind_target(Size size) {
    glBindFramebuffer(GL_FRAMEBUFFER, target_.get());
    if (std::exchange(target_size_, size) == size) {
        return;
    }
    const auto attach = [&](const Renderbuffer& buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.get());
        glRenderbufferStorage(GL_RENDERBUFFER, format, size.width, size.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.get());
    };
    attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

GLsizei TerrainRenderer::bind_mesh(int cells) {
    glBindVertexArray(vertices_.get());
    if (meshes_.size() > 3 && !meshes_.contains(cells)) {
        meshes_.clear();
    }
    const auto [mesh, is_new] = meshes_.try_emplace(cells);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->second.get());
    if (is_new) {
        const std::vector<GLuint> indices = grid_indices(cells);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices) * GLsizeiptr{sizeof(GLuint)},
                     indices.data(), GL_STATIC_DRAW);
    }
    return 6 * (cells + 2) * (cells + 2);
}

} // namespace strata::gl
