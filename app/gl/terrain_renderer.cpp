#include "gl/terrain_renderer.hpp"

#include <glm/common.hpp>

namespace strata::gl {
namespace {

/// In pixels that are drawn, for a cell at the end of its range.
constexpr float least_cell_pixels = 5.5F;
/// After this many metres the grain repeats; see shaders/surface.glsl.
constexpr double grain_period = 1200;

void give(const Program& program, const char* name, double value) {
    glUniform1f(program[name], static_cast<float>(value));
}

void give(const Program& program, const char* name, glm::vec3 value) {
    glUniform3fv(program[name], 1, &value.x);
}

/// Uses the program, with the uniforms of shaders/air.glsl and surface.glsl.
void use_in_air(const Program& program, const TerrainShot& shot, float focal) {
    const Viewpoint& view = shot.view;
    const glm::vec3 sun = shot.landscape->lighting.sun;
    // A low sun is redder, and the eye makes up for some of its weakness.
    const float day = std::min(std::sqrt(sun.y / 0.55F), 1.0F);
    const glm::mat4 to_clip_space = view.to_clip_space();
    const glm::mat3 to_ray = view.to_ray();
    const double metre = shot.landscape->measures.metre;
    program.use();
    TerrainTextures::give_to(program);
    glUniformMatrix4fv(program["to_clip_space"], 1, GL_FALSE, &to_clip_space[0].x);
    glUniformMatrix3fv(program["to_ray"], 1, GL_FALSE, &to_ray[0].x);
    give(program, "sun", sun);
    give(program, "sunbeam",
         glm::mix(glm::vec3(1.3F, 0.45F, 0.1F), glm::vec3(1, 0.88F, 0.68F), day) /
             (0.35F + 0.7F * sun.y));
    give(program, "haze",
         glm::mix(glm::vec3(0.94F, 0.66F, 0.5F), glm::vec3(0.78F, 0.86F, 0.93F), day * day));
    give(program, "zenith",
         glm::mix(glm::vec3(0.2F, 0.27F, 0.48F), glm::vec3(0.25F, 0.47F, 0.8F), day));
    give(program, "air", {view.clear, view.visibility, view.farthest * (view.bounded ? 9 : 1)});
    give(program, "grain_origin", glm::mod(view.eye / metre, grain_period));
    give(program, "metre", metre);
    give(program, "focal", focal);
}

/// The uniforms of shaders/ground.glsl.
void give_ground(const Program& program, const TerrainShot& shot, const GroundMesh& mesh) {
    const glm::dvec2 eye = shot.view.place();
    std::vector<glm::vec4> windows;
    std::vector<glm::vec4> reaches;
    for (const GroundWindow& window : shot.landscape->windows) {
        const GroundSamples& samples = *window.samples;
        windows.emplace_back(samples.to_samples(eye), 1 / samples.spacing,
                             std::max(samples.region.width, samples.region.height) - 1);
        reaches.emplace_back(samples.reach.least - eye, samples.reach.most - eye);
    }
    const auto count = static_cast<GLsizei>(windows.size());
    glUniform1i(program["window_count"], count);
    glUniform4fv(program["windows"], count, &windows[0].x);
    glUniform4fv(program["reaches"], count, &reaches[0].x);
    give(program, "stretch", shot.landscape->lighting.stretch);
    give(program, "eye_height", shot.view.eye.y);
    give(program, "cell", mesh.cell);
    glUniform2i(program["eye_cell"], mesh.eye_cell.x, mesh.eye_cell.y);
    give(program, "eye", mesh.eye);
    glUniform2f(program["last_cell"], mesh.most.x, mesh.most.y);
    give(program, "fineness", mesh.fineness);
}

GLsizei stream_squares(const std::vector<glm::ivec4>& squares) {
    glBufferData(GL_ARRAY_BUFFER, std::ssize(squares) * GLsizeiptr{sizeof(glm::ivec4)},
                 squares.data(), GL_STREAM_DRAW);
    return static_cast<GLsizei>(squares.size());
}

Size scaled(Size size, float factor) {
    const glm::ivec2 sides = glm::ceil(glm::vec2(size.width, size.height) * factor);
    return {sides.x, sides.y};
}

/// Twice the pixels each way smooths the edges; a dense screen does not need it.
float best_sharpness(Size size) {
    return std::max(size.width, size.height) <= 2048 ? 2 : 1;
}

} // namespace

TerrainRenderer::TerrainRenderer() {
    // A square's vertices have no data: the shader finds each one's place from its index.
    constexpr int side = cells_a_square + 1;
    std::vector<GLushort> indices;
    for (int cell = 0; cell < cells_a_square * cells_a_square; ++cell) {
        for (const int corner : {0, side, side + 1, 0, side + 1, 1}) {
            indices.push_back(static_cast<GLushort>(cell + cell / cells_a_square + corner));
        }
    }
    glBindVertexArray(square_vertices_.get());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, square_indices_.get());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices) * GLsizeiptr{sizeof(GLushort)},
                 indices.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, squares_.get());
    glEnableVertexAttribArray(0);
    glVertexAttribIPointer(0, 4, GL_INT, 0, nullptr);
    glVertexAttribDivisor(0, 1);
    glBindVertexArray(0);
}

void TerrainRenderer::draw(const TerrainShot& shot, Pace pace) {
    std::array<GLint, 4> viewport{};
    glGetIntegerv(GL_VIEWPORT, viewport.data());
    GLint screen = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    const auto [left, bottom, width, height] = viewport;
    const Size size{std::max(width, 1), std::max(height, 1)};

    if (const auto watch = std::exchange(since_moving_frame_, std::nullopt)) {
        keep_up(watch->seconds());
    }
    const float sharpness = pace == Pace::resting ? best_sharpness(size) : quick_sharpness_;
    if (drawn_ != shot || drawn_size_ != size ||
        (pace == Pace::resting && drawn_sharpness_ < sharpness)) {
        since_moving_frame_ = pace == Pace::moving ? std::optional(Stopwatch()) : std::nullopt;
        drawn_ = shot;
        drawn_size_ = size;
        drawn_sharpness_ = sharpness;
        glDisable(GL_SCISSOR_TEST);
        render(shot, size, sharpness);
        glEnable(GL_SCISSOR_TEST);
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, result_.get());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, screen);
    glBlitFramebuffer(0, 0, result_size_.width, result_size_.height, left, bottom, left + width,
                      bottom + height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, screen);
}

/// Whole frames are timed, since a browser does not wait for the card when it is asked to.
void TerrainRenderer::keep_up(double frame_seconds) {
    const float change = frame_seconds > 0.055 ? 0.85F : frame_seconds < 0.024 ? 1.1F : 1;
    quick_sharpness_ = std::clamp(quick_sharpness_ * change, 0.35F, best_sharpness(drawn_size_));
}

void TerrainRenderer::render(const TerrainShot& shot, Size size, float sharpness) {
    const Size drawn = scaled(size, sharpness);
    const float focal = static_cast<float>(drawn.height) / (2 * shot.view.lens);
    glDisable(GL_BLEND);
    glBindVertexArray(no_vertices_.get());
    textures_.bind(*shot.landscape);
    textures_.draw_into_picture(drawn);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    use_in_air(figure_, shot, focal);
    figures_.draw(figure_, *shot.landscape, shot.view, focal);
    draw_ground(shot, focal);
    glBindVertexArray(no_vertices_.get());
    draw_sky(shot, focal);

    glDisable(GL_DEPTH_TEST);
    bind_result(scaled(size, std::min(sharpness, 1.0F)));
    use_in_air(mirror_, shot, focal);
    glUniform2f(mirror_["depth_range"], static_cast<float>(shot.view.nearest),
                static_cast<float>(shot.view.farthest));
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void TerrainRenderer::draw_ground(const TerrainShot& shot, float focal) const {
    const Landscape& landscape = *shot.landscape;
    const GroundMesh mesh(landscape, shot.view, std::max(focal / least_cell_pixels, 32.0F));
    glBindVertexArray(square_vertices_.get());
    glBindBuffer(GL_ARRAY_BUFFER, squares_.get());
    use_in_air(ground_, shot, focal);
    give_ground(ground_, shot, mesh);
    glUniform3fv(ground_["grain_colors"], 4, &landscape.grain_colors[0].x);
    give(ground_, "natural", landscape.natural ? 1 : 0);
    glEnable(GL_CULL_FACE);
    glDrawElementsInstanced(GL_TRIANGLES, 6 * cells_a_square * cells_a_square, GL_UNSIGNED_SHORT,
                            nullptr, stream_squares(mesh.squares));
    glDisable(GL_CULL_FACE);
    if (!mesh.walls.empty()) {
        // The block shows the sea half as deep as it is.
        const double sea_depth = -landscape.lowest() / 2;
        use_in_air(wall_, shot, focal);
        give_ground(wall_, shot, mesh);
        give(wall_, "sea_depth", sea_depth);
        give(wall_, "base", -sea_depth - 0.02 * landscape.measures.longer_side);
        give(wall_, "longer_side", landscape.measures.longer_side);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * cells_a_square + 2,
                              stream_squares(mesh.walls));
    }
}

void TerrainRenderer::draw_sky(const TerrainShot& shot, float focal) const {
    // Behind the block, the horizon stays in sight even when the camera looks down.
    TerrainShot level = shot;
    Viewpoint& view = level.view;
    view.tilt = view.bounded ? std::min(view.tilt, 0.04F + view.lens * view.tilt / 2) : view.tilt;
    use_in_air(sky_, level, focal);
    give(sky_, "floats", view.bounded ? 1 : 0);
    give(sky_, "clouds", view.bounded ? 0.4 : 0.95);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void TerrainRenderer::bind_result(Size size) {
    glBindFramebuffer(GL_FRAMEBUFFER, result_.get());
    glViewport(0, 0, size.width, size.height);
    if (std::exchange(result_size_, size) != size) {
        glBindRenderbuffer(GL_RENDERBUFFER, result_colors_.get());
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                                  result_colors_.get());
    }
}

} // namespace strata::gl
