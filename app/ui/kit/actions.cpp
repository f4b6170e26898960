#include "ui/kit/actions.hpp"

#include <algorithm>
#include <utility>

#include "ui/kit/basics.hpp"

namespace strata::ui {
namespace {

/// A label may be a file's name, in which ImGui would take "##" for the start of an ID.
std::string as_label(std::string label) {
    for (auto at = label.find("##"); at != std::string::npos; at = label.find("##")) {
        label.insert(at + 1, " ");
    }
    return label;
}

} // namespace

void menu_items(const std::vector<Action>& actions, const std::string& menu, Notices& notices) {
    std::string last_submenu;
    const float top = ImGui::GetCursorPosY();
    for (const Action& action : actions) {
        if (action.menu.starts_with(menu + "/") &&
            std::exchange(last_submenu, action.menu) != action.menu &&
            ImGui::BeginMenu(action.menu.substr(menu.size() + 1).c_str())) {
            menu_items(actions, action.menu, notices);
            ImGui::EndMenu();
        }
        if (action.menu != menu) {
            continue;
        }
        if (action.starts_group && ImGui::GetCursorPosY() > top) {
            ImGui::Separator();
        }
        const char* key = action.shortcuts.empty() ? nullptr : action.shortcuts.front().c_str();
        if (ImGui::MenuItem(as_label(action.label).c_str(), key, action.checked, action.enabled)) {
            notices.attempt(action.run);
        }
        tooltip(action.help);
    }
}

const Action* action_with(const std::vector<Action>& actions, const Shortcut& shortcut) {
    const auto found = std::ranges::find_if(actions, [&](const Action& action) {
        return std::ranges::count(action.shortcuts, shortcut) > 0;
    });
    return found != actions.end() ? &*found : nullptr;
}

std::optional<Action> action_for(const std::vector<Action>& actions, const Shortcut& shortcut) {
    const bool edits_text =
        !shortcut.starts_with("Ctrl+") || shortcut.ends_with("+Z") || shortcut.ends_with("+Y");
    if (ImGui::GetIO().WantTextInput && edits_text && shortcut != "F1") {
        return std::nullopt;
    }
    for (const Action& action : actions) {
        if (action.enabled && std::ranges::count(action.shortcuts, shortcut) != 0) {
            return action;
        }
    }
    return std::nullopt;
}

} // namespace strata::ui
