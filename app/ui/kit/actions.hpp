#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "state/tasks/notices.hpp"
#include "ui/kit/shortcut.hpp"

namespace strata::ui {

/// A row of the one table behind the menus, the keys and the help.
struct Action {
    /// "File", or "File/Open recent" for a submenu; empty if it has only a key.
    std::string menu;
    std::string label;
    /// The first is the one shown.
    std::vector<Shortcut> shortcuts;
    /// May throw.
    std::function<void()> run;
    bool enabled = true;
    bool checked = false;
    bool starts_group = false;
    /// A tooltip, and more words for the search box to find.
    std::string help{};
};

/// The items of one menu, between `BeginMenu` and `EndMenu`.
void menu_items(const std::vector<Action>& actions, const std::string& menu, Notices& notices);

/// The action with this shortcut, for a button that stands for it; null if there is none.
const Action* action_with(const std::vector<Action>& actions, const Shortcut& shortcut);

/// The enabled action with this shortcut, unless the key belongs to a field being typed in.
std::optional<Action> action_for(const std::vector<Action>& actions, const Shortcut& shortcut);

} // namespace strata::ui
