#pragma once

// Dear ImGui, 1.86 of Debian 12, or 1.90.1 of Debian 13 and of builds for other systems. Include it
// through this header.

#define IMGUI_DEFINE_MATH_OPERATORS
#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace strata::ui {

/// 1.86 polls the keys once a frame, and misses one that went down and up in between.
constexpr bool imgui_queues_input = IMGUI_VERSION_NUM >= 19000;

/// A child window with the style's padding.
inline void begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19000
    ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
    ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

/// Keeps the wheel from also scrolling the window while the last item is hovered.
inline void claim_mouse_wheel() {
#if IMGUI_VERSION_NUM >= 19000
    ImGui::SetItemKeyOwner(ImGuiKey_MouseWheelY);
#else
    ImGui::SetItemUsingMouseWheel();
#endif
}

/// Puts the caret into the field of text with this ID, which must be drawn next.
inline void start_typing(ImGuiID id) {
#if IMGUI_VERSION_NUM >= 19000
    ImGui::GetCurrentContext()->NavActivateId = id;
    ImGui::GetCurrentContext()->NavActivateFlags = ImGuiActivateFlags_PreferInput;
#else
    ImGui::GetCurrentContext()->NavActivateInputId = id;
#endif
}

inline bool key_pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::IsKeyPressed(key, false);
#else
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
#endif
}

inline bool key_held(ImGuiKey key) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::IsKeyDown(key);
#else
    return ImGui::IsKeyDown(ImGui::GetKeyIndex(key));
#endif
}

/// From 'A' to 'Z'.
inline bool letter_held(char letter) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::IsKeyDown(static_cast<ImGuiKey>(ImGuiKey_A + (letter - 'A')));
#else
    return ImGui::IsKeyDown(letter);
#endif
}

} // namespace strata::ui
