#include "ui/shell/top_bar.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "ui/kit/basics.hpp"
#include "ui/kit/rows.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

void to_the_middle() {
    ImGui::SetCursorPosY(top_bar_padding().y - ImGui::GetStyle().FramePadding.y);
}

/// A button for the action that has this shortcut. `draw(action)` returns if it was clicked.
void action_button(Scene& scene, const std::vector<Action>& actions, const Shortcut& key,
                   auto draw) {
    if (const Action* action = action_with(actions, key)) {
        to_the_middle();
        ImGui::BeginDisabled(!action->enabled);
        const bool clicked = draw(*action);
        tooltip(fmt::format("{} ({})", action->help.empty() ? action->label : action->help, key));
        ImGui::EndDisabled();
        if (clicked) {
            scene.notices.attempt(action->run);
        }
    }
}

float activities_width() {
    float width = 0;
    for (const Activity& activity : activities()) {
        width += chip_width(activity.title) + em(0.125F);
    }
    return width;
}

void draw_activities(ViewState& view) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.125F), 0));
    for (int index = 0; const Activity& activity : activities()) {
        to_the_middle();
        if (chip(activity.title, index == view.activity)) {
            view.activity = index;
            view.view = activity.tabs.front().views.front();
        }
        tooltip(activity.help);
        ++index;
    }
    ImGui::PopStyleVar();
}

void draw_world_buttons(Scene& scene, const std::vector<Action>& actions, float width) {
    const auto button = [&](const Shortcut& key, auto draw) {
        action_button(scene, actions, key, draw);
    };
    if (width < em(4.5F)) {
        return; // The Edit menu has them all.
    }
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.75F));
    button("Ctrl+Z", [](const Action&) { return icon_button("undo", Icon::reset, ""); });
    button("Ctrl+Y", [](const Action&) { return icon_button("redo", Icon::redo, ""); });
    if (width < em(13.5F)) {
        return;
    }
    button("Ctrl+D", [](const Action& action) {
        return icon_button("favourite", action.checked ? Icon::full_star : Icon::star, "");
    });
    button("K", [](const Action& action) { return chip("Pin", action.checked); });
    if (scene.view.pinned_world) {
        button("X", [](const Action& action) { return chip("Flip", action.checked); });
    }
}

/// What follows the menus. The switch and Export keep to the right edge.
void draw_buttons(Scene& scene, const std::vector<Action>& actions) {
    const bool own_world = view_named(scene.view.view).shows_own_world();
    const ImGuiStyle& style = ImGui::GetStyle();
    const float tools = switch_width("All tools");
    const float right = ImGui::GetWindowWidth() - style.WindowPadding.x - chip_width("Export…") -
                        style.ItemSpacing.x - tools;
    if (scene.view.all_tools) {
        ImGui::SetCursorPosX(
            std::max(ImGui::GetCursorPosX(), std::min(side_panel_width() + style.WindowPadding.x,
                                                      right - em(0.5F) - activities_width())));
        draw_activities(scene.view);
        if (own_world) {
            draw_world_buttons(scene, actions, right - ImGui::GetCursorPosX());
        }
    }
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), right));
    to_the_middle();
    if (switch_row("all tools", "All tools", scene.view.all_tools, tools)) {
        show_all_tools(scene.view, !scene.view.all_tools);
    }
    tooltip("Every setting and view: erosion and rivers, brushes, 3-D, levels for games, maps to "
            "print (T).");
    if (own_world) {
        action_button(scene, actions, "Ctrl+E",
                      [](const Action&) { return chip("Export…", true); });
    }
}

void draw_menus(Scene& scene, const std::vector<Action>& actions, std::string& wanted) {
    constexpr std::array menus = {"File", "Edit", "View", "Help"};
    if (!wanted.empty()) {
        open_menu_by_key(std::exchange(wanted, {}).c_str());
    }
    for (std::size_t i = 0; i < menus.size(); ++i) {
        if (ImGui::BeginMenu(menus[i])) {
            if (key_pressed(ImGuiKey_Escape)) {
                ImGui::CloseCurrentPopup();
            }
            menu_items(actions, menus[i], scene.notices);
            if (const int step = claim_arrows_in_menu(); step != 0) {
                wanted = menus[(i + menus.size() + step) % menus.size()];
            }
            ImGui::EndMenu();
        }
    }
}

} // namespace

void top_bar(Scene& scene, const std::vector<Action>& actions, std::string& wanted_menu) {
    // ImGui measures the bar by the padding, here as when its window began.
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, top_bar_padding());
    const bool shown = ImGui::BeginMenuBar();
    ImGui::PopStyleVar();
    if (!shown) {
        return;
    }
    ImGui::SetCursorPosX(ImGui::GetStyle().ItemSpacing.x);
    // F10 and Alt lead here, so Tab can start with the settings.
    ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true);
    draw_menus(scene, actions, wanted_menu);
    draw_buttons(scene, actions);
    ImGui::PopItemFlag();
    ImGui::EndMenuBar();
}

void show_all_tools(ViewState& view, bool on) {
    view.all_tools = on;
    if (!on && view_named(view.view).advanced) {
        view.view = view_table().front().name;
    }
}

ImVec2 top_bar_padding() {
    return {0, em(0.5F)};
}

float side_panel_width() {
    const float window = ImGui::GetIO().DisplaySize.x;
    return std::floor(std::min(std::clamp(window * 0.22F, em(19), em(24)), window * 0.48F));
}

} // namespace strata::ui
