#include "gl/figure_renderer.hpp"

#include "gl/figure_models.hpp"

namespace strata::gl {
namespace {

/// The bound buffer holds `T`s, whose floats go to attributes of four from `first` on.
template <class T>
void point_at_floats(GLuint first, GLuint divisor) {
    for (std::size_t done = 0; done < sizeof(T); done += sizeof(glm::vec4), ++first) {
        const auto count =
            static_cast<GLint>(std::min(sizeof(T) - done, sizeof(glm::vec4)) / sizeof(float));
        glEnableVertexAttribArray(first);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer.
        const auto* offset = reinterpret_cast<const void*>(done);
        glVertexAttribPointer(first, count, GL_FLOAT, GL_FALSE, sizeof(T), offset);
        glVertexAttribDivisor(first, divisor);
    }
}

template <class T>
void fill_array_buffer(const std::vector<T>& items, GLenum usage) {
    glBufferData(GL_ARRAY_BUFFER, std::ssize(items) * GLsizeiptr{sizeof(T)}, items.data(), usage);
}

} // namespace

FigureRenderer::FigureRenderer() {
    std::vector<ModelVertex> all;
    for (int model = 0; model <= plank_model; ++model) {
        std::ranges::copy(figure_model(model), std::back_inserter(all));
        starts_.push_back(static_cast<GLint>(all.size()));
    }
    glBindVertexArray(vertices_.get());
    glBindBuffer(GL_ARRAY_BUFFER, models_.get());
    fill_array_buffer(all, GL_STATIC_DRAW);
    point_at_floats<ModelVertex>(0, 0);
    glBindBuffer(GL_ARRAY_BUFFER, figures_.get());
    point_at_floats<PlacedFigure>(3, 1);
}

void FigureRenderer::draw(const Program& program, const Landscape& landscape, const Viewpoint& view,
                          float focal) const {
    const glm::mat3 axes = view.axes();
    glUniformMatrix3fv(program["axes"], 1, GL_FALSE, &axes[0].x);
    glBindVertexArray(vertices_.get());
    glBindBuffer(GL_ARRAY_BUFFER, figures_.get());
    const auto figures = figures_in_sight(landscape, view, focal);
    for (int model = 0; model <= plank_model; ++model) {
        if (!figures.at(model).empty()) {
            const bool has_leaves = model / models_a_figure < static_cast<int>(ObjectFigure::rock);
            glUniform1f(program["roundness"], has_leaves ? 0.7F : 0);
            fill_array_buffer(figures.at(model), GL_STREAM_DRAW);
            glDrawArraysInstanced(GL_TRIANGLES, starts_[model], starts_[model + 1] - starts_[model],
                                  static_cast<GLsizei>(figures.at(model).size()));
        }
    }
}

} // namespace strata::gl
