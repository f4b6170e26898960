#pragma once

#include "outputs/tiled/cell_grid.hpp"
#include "outputs/tiled/tileset.hpp"
#include "outputs/tiled/tmx.hpp"

namespace strata {

/// The roads of a tile map, as chains of cells that share their sides, however narrow they are.
class RoadCells {
public:
    /// `whole` is in cells.
    RoadCells(const Plan& plan, const CellGrid& grid, const Region& whole);

    [[nodiscard]] bool empty() const { return courses_.empty(); }

    /// 1 on a road, for the piece and one more cell all round. The cells' middles lie `shift` cells
    /// east and south of their samples.
    [[nodiscard]] Cells around(const Region& piece, double shift) const;

    /// Gives each road cell the tile for the sides by which it goes on, which is a bridge if it is
    /// wet. Null if the tileset has no road.
    [[nodiscard]] TileLayer tiles(const Tileset& tileset, const Cells& biomes,
                                  const Wetnesses& wetness, const Region& piece,
                                  double shift) const;

private:
    CellGrid grid_;
    std::vector<Capsule> courses_;
};

} // namespace strata
