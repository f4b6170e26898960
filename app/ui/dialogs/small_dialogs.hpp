#pragma once

#include "state/document/document.hpp"
#include "state/view/view_state.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/kit/actions.hpp"
#include "ui/scene/map_panes.hpp"

namespace strata::ui {

void show_shortcuts(Dialogs& dialogs, const std::vector<Action>& actions, bool in_lesson);
void show_about(Dialogs& dialogs);

/// Asks for a map position, then centres and pins it.
void show_go_to(Dialogs& dialogs, const Document& document, ViewState& view);

void show_glossary(Dialogs& dialogs);

/// The presets as pictures. Any click leaves it.
void show_presets(Dialogs& dialogs, Document& document, MapPanes& maps);

} // namespace strata::ui
