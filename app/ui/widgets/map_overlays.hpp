#pragma once

#include "ui/widgets/map_panes.hpp"

namespace strata::ui {

/// The chosen layer's lattice and the profile's line, if they are switched on.
void draw_overlays(const Pane& pane, const Sheet& sheet, const ViewState& view);

/// The pinned pixel, and the pointer's place in a pane that it is not over.
void draw_markers(const Pane& pane, const ViewState& view, bool under_pointer);

void draw_arrow(ImVec2 from, ImVec2 to, ImU32 color, float thickness);

} // namespace strata::ui
