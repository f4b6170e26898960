#pragma once

// Where a feature runs, seen from above.

#include "features/work.hpp"

namespace strata::works {

using Line = std::vector<MapPoint>;

/// In map pixels from the map's corner, with its corners rounded if it asks for that. An outline
/// ends where it starts.
Line drawn_line(const Feature& feature, Size map);

/// The same where samples count: on a sphere, from the middle of the first pixel.
Line line_on_map(const Feature& feature, const Frame& frame);

/// In map pixels.
double length_of(const Line& line);

/// One on each corner, and more wherever they would be over `spacing` map pixels apart.
std::vector<Station> stations_along(const Line& line, const Space& space, double spacing);

/// Without those that say nothing which their neighbours do not, to within `slack` metres sideways.
std::vector<Station> thinned(const std::vector<Station>& stations, const Space& space,
                             double slack);

/// With more between them, so that none are over `spacing` map pixels apart, up to some thousands.
std::vector<Station> subdivided(const std::vector<Station>& stations, const Space& space,
                                double spacing);

/// For each station, the points at its left edge, on itself and at its right edge.
Line cross_sections(const std::vector<Station>& stations, const Space& space);

} // namespace strata::works
