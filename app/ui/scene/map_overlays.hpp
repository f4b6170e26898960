#pragma once

#include "ui/scene/map_panes.hpp"

namespace strata::ui {

/// The chosen layer's lattice, the profile's line and the pinned pixel, as far as they are on.
void draw_overlays(const Pane& pane, const PaneImage& image, const ViewState& view);

/// Mirrors the pointer, in a pane that it is not over.
void draw_pointer(const Pane& pane, const ViewState& view);

/// The mark of the pinned pixel.
void draw_pin(ImVec2 place);

} // namespace strata::ui
