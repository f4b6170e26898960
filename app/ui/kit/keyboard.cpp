#include "ui/kit/keyboard.hpp"

#include "ui/kit/theme.hpp"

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
#if IMGUI_VERSION_NUM < 19000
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
#if IMGUI_VERSION_NUM < 19000
    ImGui::PopItemFlag();
#endif
}

bool hot_spot(const char* id, ImVec2 size, ImGuiButtonFlags flags) {
    const bool pressed = ImGui::InvisibleButton(id, size, flags);
    ImGui::RenderNavHighlight(item_box(), ImGui::GetItemID());
    return pressed;
}

void begin_section(const char* id, ImVec2 size, ImGuiWindowFlags flags, bool padded) {
    ImGui::BeginChild(id, size, false,
                      flags | ImGuiWindowFlags_NavFlattened |
                          (padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0));
}

bool focus_is_shown() {
    return !ImGui::GetCurrentContext()->NavDisableHighlight;
}

void show_focus() {
    ImGui::GetCurrentContext()->NavDisableHighlight = false;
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
