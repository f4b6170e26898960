#pragma once

#include <glm/vec3.hpp>

#include "gl/sheet_textures.hpp"
#include "state/view/camera.hpp"

namespace strata::gl {

/// What a screen adds to a painted sheet.
struct MapLook {
    /// The colour that the land beyond the map's edge fades towards.
    glm::vec3 backdrop;
    bool contours = false;
    /// A legend index; every other biome is dimmed.
    std::optional<int> highlight;
};

class MapRenderer {
public:
    /// Fills the GL viewport with what `view` sees of the sheet, wherever that was sampled.
    void draw(const std::shared_ptr<const Sheet>& sheet, SheetTextures& textures,
              const Viewport& view, const MapLook& look) const;

private:
    Program program_{"map"};
    VertexArray no_vertices_;
};

} // namespace strata::gl
