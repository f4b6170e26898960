#pragma once

#include <array>
#include <cmath>
#include <map>
#include <string>

#include "strata/recipe.hpp"
#include "ui/kit/imgui_compat.hpp"

namespace strata::ui {

struct Palette {
    ImU32 backdrop; ///< behind the views
    ImU32 panel;
    ImU32 control;
    ImU32 hovered;
    ImU32 line;
    ImU32 text;
    ImU32 faint; ///< secondary text
    ImU32 accent;
    ImU32 on_accent;
    ImU32 warning;
    /// For curves and arrows; they stay apart for colour-blind eyes.
    std::array<ImU32, 4> series;
};

struct Theme {
    Palette colors;
    ImFont* bold = nullptr;
    ImFont* heading = nullptr;
    ImFont* small = nullptr;
    /// The height of a line of ordinary text, in which all sizes are given.
    float em = 16;
};

/// What the widgets keep between frames, beside ImGui's own state. The window owns it.
struct WidgetState {
    Theme theme;
    /// Whether the pointer has been still for long enough to want a tooltip.
    bool pointer_rests = false;
    /// What has been typed into a field, but not entered yet.
    std::map<ImGuiID, std::string> typed;
    /// The slider whose number is being typed.
    ImGuiID retyped = 0;
    /// Where a button was last held. No tooltip comes up there.
    ImVec2 last_held{-1e4F, -1e4F};
    /// The last frame in which a menu hung from a button.
    int menu_frame = -2;
};

inline WidgetState& widget_state() {
    return *static_cast<WidgetState*>(ImGui::GetIO().UserData);
}

inline const Theme& theme() {
    return widget_state().theme;
}

inline const Palette& colors() {
    return theme().colors;
}

/// A length in lines of text, on whole pixels.
inline float em(float count = 1) {
    return std::round(theme().em * count);
}

/// Of the last item.
inline ImRect item_box() {
    return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

inline ImU32 packed(Color color) {
    return IM_COL32(color.red, color.green, color.blue, 255);
}

inline ImU32 with_alpha(ImU32 color, float alpha) {
    return (color & ~IM_COL32_A_MASK) | static_cast<ImU32>(alpha * 255) << IM_COL32_A_SHIFT;
}

/// Black or white, whichever can be read on this colour.
ImU32 ink_on(Color color);

/// Sets ImGui's style and loads the fonts. Call it between frames.
Theme install_theme(bool light, float scale);

/// Through ImGui's style, so that it fades in a disabled control.
inline ImU32 styled(ImU32 color) {
    return ImGui::GetColorU32(color);
}

} // namespace strata::ui
