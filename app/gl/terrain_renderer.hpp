#pragma once

#include "gl/daylight.hpp"
#include "gl/image_textures.hpp"
#include "gl/object_renderer.hpp"
#include "state/view/orbit.hpp"

namespace strata::gl {

/// All that one picture of the terrain depends on.
struct TerrainShot {
    std::shared_ptr<const PaneImage> image;
    Orbit orbit;
    glm::vec3 sun{0, 1, 0};
    /// 1 is true to the recipe's metres.
    float exaggeration = 1;
    /// May be null.
    std::shared_ptr<const PaneImage> objects{};

    bool operator==(const TerrainShot&) const = default;
};

/// Draws an image as a block of land. It times itself, and takes the finest mesh that this machine
/// draws quickly enough, so that software GL stays usable. It keeps its last picture.
class TerrainRenderer {
public:
    /// Fills the GL viewport. While `moving`, speed counts for more than detail.
    void draw(const TerrainShot& shot, bool moving);

private:
    void render(const TerrainShot& shot, Size size, int cells);
    void draw_sky(const TerrainShot& shot) const;
    void bind_target(Size size);
    GLsizei bind_mesh(int cells);

    Program program_{"terrain"};
    Program sky_{"quad", "sky"};
    Daylight daylight_;
    ImageTextures textures_;
    ObjectRenderer objects_;
    VertexArray vertices_;
    std::map<int, Buffer> meshes_;
    Framebuffer target_;
    Renderbuffer color_;
    Renderbuffer depth_;
    Size target_size_;

    TerrainShot drawn_;
    Size drawn_size_;
    bool drawn_finely_ = false;
    /// Along each side of the mesh, while moving.
    int quick_cells_ = 128;
};

} // namespace strata::gl
