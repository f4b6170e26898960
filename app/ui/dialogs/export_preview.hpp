#pragma once

#include "state/export/export_form.hpp"
#include "ui/scene/map_panes.hpp"

namespace strata::ui {

/// The first of the chosen maps, or one that has a picture in its place.
Map previewed_map(const ExportForm& form);

/// The first of the chosen maps, as far as it will be exported, within `size`.
void export_preview(MapPanes& maps, const Recipe& recipe, const ExportForm& form, ImVec2 size);

/// The size, and as many of the files' names as the window has room for.
void export_listing(const ExportSummary& summary);

} // namespace strata::ui
