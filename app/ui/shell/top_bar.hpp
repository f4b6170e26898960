#pragma once

#include "ui/kit/actions.hpp"
#include "ui/scene/scene.hpp"

namespace strata::ui {

/// The menus, and beside them buttons for the actions that are wanted most.
void top_bar(Scene& scene, const std::vector<Action>& actions, std::string& wanted_menu);

/// Turning them off also leaves a view that is one of them.
void show_all_tools(ViewState& view, bool on);

/// The frame padding that the bar's window must begin with.
ImVec2 top_bar_padding();

/// The bar's buttons start where the side panel ends.
float side_panel_width();

} // namespace strata::ui
