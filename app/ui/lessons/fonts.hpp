#pragma once

#include <compare>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "gl/handles.hpp"
#include "ui/kit/imgui_compat.hpp"
#include "ui/kit/texture_id.hpp"

namespace strata::lessons {

/// Sharp type at any size, since a slide's letters grow with the window.
class Fonts {
public:
    enum class Family { regular, bold, code };

    struct Face {
        int pixels;
        Family family;

        bool operator<(Face other) const {
            return std::pair(pixels, family) < std::pair(other.pixels, other.family);
        }
    };

    /// They can draw ASCII, and the letters of this text.
    explicit Fonts(const std::string& letters);

    /// Call it before a frame's first text, so that resizing does not pile up sizes.
    void forget_if_many();

    ImVec2 measure(Face face, std::string_view words);
    void draw(Face face, ImVec2 corner, ImU32 color, std::string_view words);
    /// For ImGui's own widgets, until `ImGui::PopFont`.
    void push(Face face);

private:
    ImFont* font(Face face);

    struct Baked {
        std::unique_ptr<ImFontAtlas> atlas;
        gl::Texture texture;
    };
    std::map<Face, Baked> baked_;
    ImVector<ImWchar> ranges_;
};

} // namespace strata::lessons
