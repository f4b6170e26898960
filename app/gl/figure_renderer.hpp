#pragma once

#include "gl/handles.hpp"
#include "state/generator/landscape/figures.hpp"

namespace strata::gl {

/// Draws the trees, rocks and grass that stand on a landscape.
class FigureRenderer {
public:
    FigureRenderer();

    /// `program` is that of shaders/figure.vert, and in use.
    void draw(const Program& program, const Landscape& landscape, const Viewpoint& view,
              float focal) const;

private:
    VertexArray vertices_;
    Buffer models_;
    Buffer figures_;
    /// Each model's first vertex, and the end of the last.
    std::vector<GLint> starts_{0};
};

} // namespace strata::gl
