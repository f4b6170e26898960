#pragma once

// While a close-up is being framed, its square stays in the middle of the pane, and the map or the
// globe moves under it.

#include <functional>

#include "state/view/view_state.hpp"
#include "ui/kit/theme.hpp"

namespace strata::ui {

/// What a pane shows. Places are in map pixels.
struct Finder {
    ImRect area;
    const WorldSettings& world;
    MapPoint middle;
    /// Screen pixels for a map pixel there.
    double zoom;
    /// Nothing for a place that is out of sight.
    std::function<std::optional<ImVec2>(MapPoint)> to_screen;
};

/// Sets the view's framing to the pane's square, and draws it. Does nothing while there is none.
void show_viewfinder(const Finder& finder, ViewState& view);

} // namespace strata::ui
