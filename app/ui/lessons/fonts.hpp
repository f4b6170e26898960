#pragma once

#include <map>
#include <memory>
#include <string_view>

#include "gl/handles.hpp"
#include "ui/kit/imgui_compat.hpp"

namespace strata::lessons {

ImTextureID texture_id(const gl::Texture& texture);

/// Sharp type at any size, since a slide's letters grow with the window.
class Fonts {
public:
    struct Face {
        int pixels;
        bool bold;
    };

    /// Call it before a frame's first text, so that resizing does not pile up sizes.
    void forget_if_many();

    /// Lines wrap at `wrap`, unless that is 0.
    ImVec2 measure(Face face, std::string_view words, float wrap);
    void draw(Face face, ImVec2 corner, ImU32 color, std::string_view words, float wrap);

private:
    ImFont* font(Face face);

    /// Only older versions of ImGui need these; newer ones draw any size themselves.
    struct Baked {
        std::unique_ptr<ImFontAtlas> atlas;
        gl::Texture texture;
    };
    std::map<std::pair<int, bool>, Baked> baked_;
};

} // namespace strata::lessons
