#pragma once

#include "base/stopwatch.hpp"
#include "gl/figure_renderer.hpp"
#include "gl/terrain_textures.hpp"
#include "state/generator/landscape/ground_mesh.hpp"

namespace strata::gl {

/// All that one picture of the terrain depends on.
struct TerrainShot {
    std::shared_ptr<const Landscape> landscape;
    Viewpoint view;

    bool operator==(const TerrainShot&) const = default;
};

/// Draws a landscape, and keeps its last picture. In motion it times the frames, and draws as
/// finely as this machine can in that time, so that software GL stays usable.
class TerrainRenderer {
public:
    /// While `moving`, the next frame must follow at once.
    enum class Pace { resting, waiting, moving };

    TerrainRenderer();

    /// Fills the GL viewport.
    void draw(const TerrainShot& shot, Pace pace);

private:
    void keep_up(double frame_seconds);
    void render(const TerrainShot& shot, Size size, float sharpness);
    void draw_ground(const TerrainShot& shot, float focal) const;
    void draw_sky(const TerrainShot& shot, float focal) const;
    void bind_result(Size size);

    Program ground_{"ground"};
    Program wall_{"wall"};
    Program figure_{"figure"};
    Program sky_{"quad", "sky"};
    Program mirror_{"quad", "mirror"};
    TerrainTextures textures_;
    FigureRenderer figures_;
    VertexArray no_vertices_;
    VertexArray square_vertices_;
    Buffer square_indices_;
    Buffer squares_;
    Framebuffer result_;
    Renderbuffer result_colors_;
    Size result_size_;

    TerrainShot drawn_;
    Size drawn_size_;
    float drawn_sharpness_ = 0;
    /// Pixels that are drawn in motion for each on the screen, across.
    float quick_sharpness_ = 0.6F;
    std::optional<Stopwatch> since_moving_frame_;
};

} // namespace strata::gl
