#pragma once

// Where the cells of a tile map lie on the map, and which of them touch.

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "space/frame.hpp"
#include "space/plane.hpp"
#include "world/plan.hpp"

namespace strata {

struct MapCell {
    std::int64_t x = 0;
    std::int64_t y = 0;

    MapCell operator+(MapCell step) const { return {x + step.x, y + step.y}; }
};

struct Cells;

/// Squares, or hexagons with a corner up whose odd rows are half a cell further east. Places are
/// in cell widths: map pixels times `scale`.
struct CellGrid {
    CellGrid(const Frame& frame, double cells_per_pixel, bool hexagons);

    double scale;
    bool hex;
    double row_height = 1;

    [[nodiscard]] double centre_x(MapCell cell) const {
        return static_cast<double>(cell.x) + (hex && cell.y % 2 != 0 ? 0.5 : 0);
    }
    [[nodiscard]] double centre_y(MapCell cell) const {
        return static_cast<double>(cell.y) * row_height;
    }
    [[nodiscard]] MapCell nearest(double x, double y) const;
    /// The steps to the cells that share a side with one in this row, clockwise from the east.
    [[nodiscard]] std::span<const MapCell> sides(std::int64_t row) const;
    /// The cells that cover the same ground as these square samples.
    [[nodiscard]] Region covering(Region samples, bool on_both_edges) const;
    /// Those of the cells that lie on the course, or on a chain along its middle that shares sides.
    void for_each_cell_along(const Capsule& course, const Cells& cells,
                             const std::function<void(MapCell)>& visit) const;
};

/// The biomes of a rectangle of cells.
struct Cells {
    MapCell first;
    Grid<std::uint8_t> biomes;

    [[nodiscard]] bool holds(MapCell cell) const {
        return cell.x >= first.x && cell.y >= first.y && cell.x < first.x + biomes.width() &&
               cell.y < first.y + biomes.height();
    }
    [[nodiscard]] std::uint8_t& operator[](MapCell cell) {
        return biomes(static_cast<int>(cell.x - first.x), static_cast<int>(cell.y - first.y));
    }
    [[nodiscard]] std::uint8_t operator[](MapCell cell) const {
        return biomes(static_cast<int>(cell.x - first.x), static_cast<int>(cell.y - first.y));
    }
};

enum class Wetness : std::uint8_t { land, sea, inland };

/// For each entry of the legend. A biome is sea if it occurs nowhere else.
using Wetnesses = std::array<Wetness, 256>;
Wetnesses wetnesses_of(const Plan& plan);

} // namespace strata
