#pragma once

// Where a feature runs, seen from above.

#include "features/work.hpp"

namespace strata::works {

using Stations = std::vector<Station>;

/// In map pixels from the map's corner, with its corners rounded if it asks for that. An outline
/// ends where it starts.
Polyline drawn_line(const Feature& feature, Size map);

/// The same where samples count: on a sphere, from the middle of the first pixel.
Polyline line_on_map(const Feature& feature, const Frame& frame);

/// One on each corner, and more wherever they would be over `spacing` map pixels apart.
Stations stations_along(const Polyline& line, const Space& space, double spacing);

/// Without those that say nothing which their neighbours do not, to within `slack` metres sideways.
Stations thinned(const Stations& stations, const Space& space, double slack);

/// With more between them, so that none are over `spacing` map pixels apart, up to some thousands.
Stations subdivided(const Stations& stations, const Space& space, double spacing);

/// For each station, the points at its left edge, on itself and at its right edge.
Polyline cross_sections(const Stations& stations, const Space& space);

/// Cut at the area's edges. An outline stays in one piece, and follows them.
std::vector<Stations> parts_within(Stations line, bool is_outline, const Box& area);

} // namespace strata::works
