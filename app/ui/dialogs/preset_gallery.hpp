#pragma once

#include "state/document/document.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/scene/map_panes.hpp"

namespace strata::ui {

/// The presets as pictures. Any click leaves it.
void show_presets(Dialogs& dialogs, Document& document, MapPanes& maps);

} // namespace strata::ui
