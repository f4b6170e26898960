#pragma once

#include "state/document/document.hpp"
#include "state/tasks/notices.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/scene/map_panes.hpp"

namespace strata::ui {

/// The presets as pictures, with a way into the lessons. Any click leaves it.
void show_presets(Dialogs& dialogs, std::string title, Document& document, MapPanes& maps,
                  ViewState& view, Notices& notices);

} // namespace strata::ui
