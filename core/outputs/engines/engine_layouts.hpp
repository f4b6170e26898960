#pragma once

// How a map is laid on each engine's terrain, and that terrain's coordinates.

#include "export/layout.hpp"
#include "outputs/engines/axes.hpp"

namespace strata {

// `cells` is the number along the longer side of one tile. Both engines scale a terrain's two
// sides apart, so the samples always reach from edge to edge of the map, and no further.
Layout unity_layout(Size map, Size tiles, int cells);
Layout unreal_layout(Size map, Size tiles, int cells);

/// The cells along a component of that landscape.
int unreal_component(const Layout& layout);

/// Terrain3D has 32 regions a side, around the origin.
constexpr int terrain3d_regions = 32;
constexpr int terrain3d_largest_region = 2048;
/// In metres. A level with closer samples is scaled up.
constexpr double terrain3d_least_spacing = 0.25;

/// The same samples, cut between Terrain3D's regions. Refuses tiles that cannot be.
Layout terrain3d_layout(Layout samples);

/// Where the first sample lies along both axes, in samples: 0 if the map fits east and south of it.
int terrain3d_start(const Layout& layout);

// Where an engine cannot take the true size, the unit makes the whole level smaller or larger.
Axes unity_axes(const WorldSettings& world, const Layout& layout);
Axes unreal_axes(const WorldSettings& world, const Layout& layout);
Axes godot_axes(const WorldSettings& world, const Layout& layout);

} // namespace strata
