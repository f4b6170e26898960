#pragma once

#include "gl/handles.hpp"
#include "state/generator/landscape/landscape.hpp"

namespace strata::gl {

/// All that the 3-D views' shaders read, and the picture that they draw.
class TerrainTextures {
public:
    /// Uploads the windows that are new, and draws the patterns the first time, which changes the
    /// framebuffer, the viewport and the program. A vertex array must be bound.
    void bind(const Landscape& landscape);
    /// Binds a framebuffer whose colours and depths are the textures `picture` and `depths`.
    void draw_into_picture(Size size);
    /// Tells the program in use where its textures are.
    static void give_to(const Program& program);

private:
    /// The texture units, named as the shaders name them.
    enum Unit { heights, paints, grains, lights, noise, stone, foliage, picture, depths, units };

    void select(Unit unit) const;
    void draw_patterns();
    void upload(const Landscape& landscape);

    std::array<Texture, units> textures_;
    Framebuffer target_;
    Size picture_size_;
    /// What each layer of the first four holds.
    std::vector<GroundWindow> uploaded_;
};

} // namespace strata::gl
