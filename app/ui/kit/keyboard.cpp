#include "ui/kit/keyboard.hpp"

namespace strata::ui {
namespace {

int claim_arrows(bool focused, ImGuiDir less, ImGuiDir more) {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    if (!focused || !focus_is_shown() || !context.NavMoveScoringItems ||
        (context.NavMoveDir != less && context.NavMoveDir != more)) {
        return 0;
    }
    ImGui::NavMoveRequestCancel();
    return context.NavMoveDir == more ? 1 : -1;
}

} // namespace

void begin_keyboard_focus(bool enabled) {
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = enabled ? flags | ImGuiConfigFlags_NavEnableKeyboard
                    : flags & ~ImGuiConfigFlags_NavEnableKeyboard;
#if IMGUI_VERSION_NUM < 18950
    // Here Tab stops only at fields of text, starts over after anything else, and Enter only types.
    ImGuiContext& context = *ImGui::GetCurrentContext();
    ImGui::PushItemFlag(ImGuiItemFlags_Inputable, enabled);
    if (enabled && key_pressed(ImGuiKey_Tab)) {
        if (context.NavTabbingDir == 0 && context.NavId != 0 && focus_is_shown()) {
            context.NavTabbingDir = 1;
        }
        show_focus();
    }
    if (context.NavActivateInputId != 0 && key_pressed(ImGuiKey_Enter)) {
        context.NavActivateId = context.NavActivateDownId = context.NavActivateInputId;
    }
#endif
}

void end_keyboard_focus() {
#if IMGUI_VERSION_NUM < 18950
    ImGui::PopItemFlag();
#endif
}

bool hot_spot(const char* id, ImVec2 size, ImGuiButtonFlags flags) {
#if IMGUI_VERSION_NUM >= 19140
    return ImGui::InvisibleButton(id, size, flags | ImGuiButtonFlags_EnableNav);
#else
    const bool pressed = ImGui::InvisibleButton(id, size, flags);
    ImGui::RenderNavHighlight({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()},
                              ImGui::GetItemID());
    return pressed;
#endif
}

void begin_section(const char* id, ImVec2 size, ImGuiWindowFlags flags, bool padded) {
#if IMGUI_VERSION_NUM >= 19090
    ImGui::BeginChild(id, size,
                      ImGuiChildFlags_NavFlattened |
                          (padded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0),
                      flags);
#else
    ImGui::BeginChild(id, size, false,
                      flags | ImGuiWindowFlags_NavFlattened |
                          (padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0));
#endif
}

bool focus_is_shown() {
#if IMGUI_VERSION_NUM >= 19140
    return ImGui::GetCurrentContext()->NavCursorVisible;
#else
    return !ImGui::GetCurrentContext()->NavDisableHighlight;
#endif
}

void show_focus() {
#if IMGUI_VERSION_NUM >= 19140
    ImGui::SetNavCursorVisible(true);
#else
    ImGui::GetCurrentContext()->NavDisableHighlight = false;
#endif
}

bool key_presses_control() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const ImGuiID pressed = context.NavActivateId;
    return pressed != 0 &&
           (pressed != context.InputTextState.ID || pressed != context.ActiveIdPreviousFrame);
}

int claim_sideways_arrows() {
    return claim_arrows(ImGui::IsItemFocused(), ImGuiDir_Left, ImGuiDir_Right);
}

int claim_upright_arrows() {
    return claim_arrows(ImGui::IsItemFocused(), ImGuiDir_Up, ImGuiDir_Down);
}

int claim_arrows_in_menu() {
    return claim_arrows(ImGui::GetCurrentContext()->NavWindow == ImGui::GetCurrentWindow(),
                        ImGuiDir_Left, ImGuiDir_Right);
}

void open_menu_by_key(const char* label) {
    ImGui::OpenPopup(label);
    show_focus();
    // Letting go of Alt would take the keyboard away again.
    ImGui::GetCurrentContext()->NavWindowingToggleLayer = false;
}

} // namespace strata::ui
