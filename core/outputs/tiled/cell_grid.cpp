#include "outputs/tiled/cell_grid.hpp"

#include <algorithm>
#include <cmath>

#include "recipe/biome_table.hpp"

namespace strata {

CellGrid::CellGrid(const Frame& frame, double cells_per_pixel, bool hexagons)
    : scale(cells_per_pixel), hex(hexagons) {
    if (!hex) {
        return;
    }
    row_height = std::sqrt(3.0) / 2;
    // Only an even number of rows can meet itself at a seam.
    if (const double height = frame.size.height * scale; frame.wrap == Wrap::both && height >= 2) {
        row_height = height / (2 * std::round(height / row_height / 2));
    }
}

MapCell CellGrid::nearest(double x, double y) const {
    const auto in_row = [&](double row) {
        const MapCell start{0, static_cast<std::int64_t>(row)};
        return MapCell{static_cast<std::int64_t>(std::floor(x - centre_x(start) + 0.5)), start.y};
    };
    const auto distance = [&](MapCell cell) {
        const double east = centre_x(cell) - x;
        const double south = centre_y(cell) - y;
        return east * east + south * south;
    };
    const MapCell above = in_row(std::floor(y / row_height));
    const MapCell below = in_row(std::floor(y / row_height) + 1);
    return distance(above) < distance(below) ? above : below;
}

std::span<const MapCell> CellGrid::sides(std::int64_t row) const {
    static constexpr MapCell square[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static constexpr MapCell even[] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}};
    static constexpr MapCell odd[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}};
    if (!hex) {
        return square;
    }
    return row % 2 == 0 ? even : odd;
}

Region CellGrid::covering(Region samples, bool on_both_edges) const {
    const auto row_at = [&](std::int64_t y) {
        return std::llround(static_cast<double>(y) / row_height);
    };
    const int edge = on_both_edges ? 1 : 0;
    const std::int64_t end = row_at(samples.y + samples.height - edge) + edge;
    samples.y = row_at(samples.y);
    samples.height = std::max(static_cast<int>(end - samples.y), 1);
    return samples;
}

void CellGrid::for_each_cell_along(const Capsule& course, const Cells& cells,
                                   const std::function<void(MapCell)>& visit) const {
    const auto take = [&](MapCell cell) {
        if (cells.holds(cell)) {
            visit(cell);
        }
    };
    const auto distance = [&](MapCell cell) {
        const MapPoint way = course.way_to({centre_x(cell), centre_y(cell)});
        return way.dot(way);
    };

    const auto [east, south] = course.to - course.from;
    const int steps = 1 + static_cast<int>(4 * (std::abs(east) + std::abs(south)));
    MapCell before = nearest(course.from.x, course.from.y);
    for (int step = 0; step <= steps; ++step) {
        const MapCell cell =
            nearest(course.from.x + east * step / steps, course.from.y + south * step / steps);
        if (!hex && cell.x != before.x && cell.y != before.y) {
            const MapCell across{cell.x, before.y};
            const MapCell down{before.x, cell.y};
            take(distance(across) < distance(down) ? across : down);
        }
        take(before = cell);
    }

    const double reach = course.radius + 1;
    const MapCell first = nearest(std::min(course.from.x, course.to.x) - reach,
                                  std::min(course.from.y, course.to.y) - reach);
    const MapCell last = nearest(std::max(course.from.x, course.to.x) + reach,
                                 std::max(course.from.y, course.to.y) + reach);
    const MapCell end = cells.first + MapCell{cells.biomes.width(), cells.biomes.height()};
    for (std::int64_t y = std::max(first.y, cells.first.y); y <= std::min(last.y, end.y); ++y) {
        for (std::int64_t x = std::max(first.x, cells.first.x); x <= std::min(last.x, end.x); ++x) {
            if (distance({x, y}) < course.radius * course.radius) {
                take({x, y});
            }
        }
    }
}

Wetnesses wetnesses_of(const Plan& plan) {
    const Recipe& recipe = plan.recipe;
    const BiomeTable table(recipe);
    Wetnesses all{};
    for (const bool under_sea : {true, false}) {
        for (const BandChoice& bands : table.choices()) {
            if ((bands.height < recipe.sea_bands) == under_sea) {
                all[index_in(plan.legend, recipe.biomes[table.biome(bands).value()])] =
                    under_sea ? Wetness::sea : Wetness::land;
            }
        }
    }
    if (plan.has_rivers()) {
        all[plan.river_index()] = all[plan.lake_index()] = Wetness::inland;
    }
    return all;
}

} // namespace strata
