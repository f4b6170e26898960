#include "outputs/tiled/road_cells.hpp"

#include "products/level/normals.hpp"
#include "products/shapes/feature_shapes.hpp"

namespace strata {
namespace {

/// The tile's number in a layer for each `Tile::overlay`, or 0. A whole tile named Road or Bridge
/// stands in for those that are missing, and a road for a bridge.
std::array<std::uint32_t, 256> road_tiles_of(const Tileset& set) {
    std::array<std::uint32_t, 256> tiles{};
    for (const auto& [name, kind] : {std::pair{"Road", road_overlay}, {"Bridge", bridge_overlay}}) {
        const auto whole = std::ranges::find_if(set.tiles, [at = set.find(name)](const auto& tile) {
            return at >= 0 && tile.is_whole() && tile.corners[0] == at;
        });
        for (int sides = 0; sides <= all_hex_sides; ++sides) {
            tiles[kind | sides] =
                whole != set.tiles.end() ? whole->id + 1 : tiles[road_overlay | sides];
        }
        for (const Tileset::Tile& tile : set.tiles) {
            tiles[tile.overlay] = (tile.overlay & kind) != 0 ? tile.id + 1 : tiles[tile.overlay];
        }
    }
    return tiles;
}

} // namespace

RoadCells::RoadCells(const Plan& plan, const CellGrid& grid, const Region& whole) : grid_(grid) {
    const Box area = Box{whole.x / grid.scale, whole.y * grid.row_height / grid.scale,
                         whole.width / grid.scale, whole.height * grid.row_height / grid.scale}
                         .grown(3 / grid.scale);
    const double cell = metres_per_sample(plan.recipe.world, grid.scale);
    for (const auto& [feature, shape] : features_within(plan, area)) {
        const Polyline& line = shape.lines[0];
        for (std::size_t i = 1; shape.kind == MapShape::Kind::road && i < line.size(); ++i) {
            courses_.push_back(
                {line[i - 1] * grid.scale, line[i] * grid.scale, shape.width / 2 / cell});
        }
    }
}

Cells RoadCells::around(const Region& piece, double shift) const {
    // A road along the border between two rows must not waver between them.
    shift -= 0.00371;
    Cells cells{{piece.x - 1, piece.y - 1}, {piece.width + 2, piece.height + 2}};
    for (const Capsule& course : courses_) {
        grid_.for_each_cell_along(course.moved({-shift, -shift}), cells,
                                  [&](MapCell cell) { cells[cell] = 1; });
    }
    return cells;
}

TileLayer RoadCells::tiles(const Tileset& tileset, const Cells& biomes, const Wetnesses& wetness,
                           const Region& piece, double shift) const {
    const auto tiles = road_tiles_of(tileset);
    if (std::ranges::max(tiles) == 0) {
        return {};
    }
    return [=, this, &biomes, roads = around(piece, shift)](int x, int y) -> std::uint32_t {
        const MapCell cell{piece.x + x, piece.y + y};
        if (roads[cell] == 0) {
            return 0;
        }
        int sides = 0;
        const std::span steps = grid_.sides(cell.y);
        for (std::size_t side = 0; side < steps.size(); ++side) {
            sides |= roads[cell + steps[side]] << side;
        }
        bool is_wet = false;
        for (int corner = 0; corner < (shift > 0 ? 4 : 1); ++corner) {
            is_wet |= wetness[biomes[cell + MapCell{corner % 2, corner / 2}]] != Wetness::land;
        }
        return tiles[(is_wet ? bridge_overlay : road_overlay) | sides];
    };
}

} // namespace strata
