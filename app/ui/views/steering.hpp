#pragma once

// The pointer and the keys in the 3-D views. The view's hot spot must be the last item.

#include "state/view/vantage.hpp"
#include "ui/scene/scene.hpp"

namespace strata::ui {

/// The ground under the pointer.
std::optional<glm::dvec2> ground_pointed_at(const Landscape& landscape, const Viewpoint& view);

void steer_orbit(Orbit& orbit, const Landscape& landscape, const Viewpoint& view);

/// Returns false if the edge of the map was in the way. `in_stride` says that the last frame moved
/// too, and so that the time since then is no pause.
bool steer_walker(Walker& walker, const Landscape& landscape, bool in_stride);

} // namespace strata::ui
