#pragma once

// Where nobody can walk on a tile map.

#include <optional>

#include "outputs/tiled/cell_source.hpp"
#include "outputs/tiled/tmx.hpp"

namespace strata {

enum class Obstacle : std::uint8_t { none, water, cliff };

/// What blocks each cell of `piece`, which `cells` must hold. Without `cliff_degrees`, only land
/// that is eroded or imported has cliffs, since the slopes of plain noise mean nothing.
Grid<Obstacle> obstacles_on(const Plan& plan, const CellSource& source, const Cells& cells,
                            const Region& piece, std::optional<double> cliff_degrees,
                            const Job& job);

/// Rectangles that cover just those cells, on a map of this size; nothing if Tiled could not work
/// with so many. A sample lies `inset` from its cell's north and west sides.
std::optional<std::vector<TileObject>> collision_shapes(const Grid<Obstacle>& obstacles,
                                                        const CellGrid& grid, const Region& piece,
                                                        double inset);

} // namespace strata
