#pragma once

// The keyboard's focus, made to behave alike in every version of ImGui: Tab and the arrows reach
// each control, and Space or Enter presses it.

#include "ui/kit/imgui_compat.hpp"

namespace strata::ui {

/// Around all of a frame's windows. While not `enabled`, the arrows and Space are left to others.
void begin_keyboard_focus(bool enabled);
void end_keyboard_focus();

/// An invisible button that the focus can reach, and is then marked.
bool hot_spot(const char* id, ImVec2 size, ImGuiButtonFlags flags = 0);

/// A child window whose controls the focus reaches like its parent's.
void begin_section(const char* id, ImVec2 size = {}, ImGuiWindowFlags flags = 0,
                   bool padded = false);

bool focus_is_shown();
void show_focus();

/// Whether Space or Enter is pressing a control in this frame. A field that is being typed in is
/// none.
bool key_presses_control();

/// −1, 0 or 1 for Left and Right, while the last item has the focus. They then do not move it.
int claim_sideways_arrows();
/// The same for Up and Down.
int claim_upright_arrows();
/// After a menu's items: Left or Right, unless a submenu has taken it.
int claim_arrows_in_menu();

/// In a menu bar, before its menus.
void open_menu_by_key(const char* label);

} // namespace strata::ui
