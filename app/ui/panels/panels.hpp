#pragma once

// The parts of the window around the view; each is a file of its own.

#include "ui/kit/actions.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {

/// The search box, the view's own tools, then seed, size, depth and thresholds. With all tools, the
/// other settings that have an effect are folded away below.
void side_panel(Scene& scene, const std::vector<Action>& actions, const View& view);

/// Why the pinned pixel is what it is.
void pixel_panel(Scene& scene);
/// Its year and the causes of its climate; nothing unless the plan has weather.
void weather_panel(const Plan& plan, MapPixel pixel);

/// What is under the pointer, the zoom, and work in progress. `refinement` is the progress of the
/// bake that will replace a draft; `hold_refinement` is the user's wish to stop it.
void status_bar(Scene& scene, double refinement, bool& hold_refinement);

} // namespace strata::ui
