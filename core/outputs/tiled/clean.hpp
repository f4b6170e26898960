#pragma once

#include "outputs/tiled/cell_grid.hpp"

namespace strata {

/// How far one cell can sway another, so how many more a piece needs to match its neighbours.
constexpr int cleaning_reach = 64;

/// Joins water that meets only at a corner, and gives a cell that shares no side with its own
/// biome that of a neighbour. Water that was connected stays so.
void clean(Cells& cells, const CellGrid& grid, const Wetnesses& wetness, const Job& job);

} // namespace strata
