#pragma once

#include "state/document/document.hpp"
#include "state/view/view_state.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/kit/actions.hpp"

namespace strata::ui {

void show_shortcuts(Dialogs& dialogs, const std::vector<Action>& actions, bool in_lesson);
void show_about(Dialogs& dialogs);

/// Asks for a map position, then centres and pins it.
void show_go_to(Dialogs& dialogs, const Document& document, ViewState& view);

} // namespace strata::ui
