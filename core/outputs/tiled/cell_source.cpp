#include "outputs/tiled/cell_source.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/parallel.hpp"
#include "products/shapes/shapes.hpp"
#include "world/patch.hpp"

namespace strata {
namespace {

/// How far cleaning one cell can sway another.
constexpr int cleaning_reach = 64;

/// Each rule reads the cells as they were before its pass, up to two cells away. The result is
/// then the same wherever a piece of the map starts.
class Cleaner {
public:
    Cleaner(const Cells& cells, const CellGrid& grid, const Wetnesses& wetness)
        : cells_(cells), grid_(grid), wetness_(wetness) {}

    /// Looks at the four cells from this one to the south-east.
    void bridge(MapCell north_west, Cells& out) const {
        const MapCell north_east = north_west + MapCell{1, 0};
        const MapCell south_west = north_west + MapCell{0, 1};
        const MapCell south_east = north_west + MapCell{1, 1};
        if (!cells_.holds(south_east) || is_wet(north_west) == is_wet(north_east) ||
            is_wet(north_west) != is_wet(south_east) || is_wet(north_east) != is_wet(south_west)) {
            return;
        }
        const bool falling = is_wet(north_west);
        const MapCell upper = falling ? north_east : north_west;
        const MapCell lower = falling ? south_west : south_east;
        const auto wet_sides = [&](MapCell cell) {
            return count_sides(cell, [&](MapCell side) { return is_wet(side); });
        };
        out[wet_sides(upper) >= wet_sides(lower) ? upper : lower] =
            cells_[falling ? north_west : north_east];
    }

    void blend_in(MapCell cell, Cells& out) const {
        if (!is_lone(cell)) {
            return;
        }
        // Like goes with like, so that no shore moves and no river is cut. Next best is a neighbour
        // that will stay as it is, and then the commonest.
        std::tuple<bool, bool, bool, int, int> best{};
        MapCell choice = cell;
        for (const MapCell step : grid_.sides(cell.y)) {
            const MapCell side = cell + step;
            if (!cells_.holds(side)) {
                continue;
            }
            const std::tuple fitness{
                wetness_[cells_[side]] == wetness_[cells_[cell]], is_wet(side) == is_wet(cell),
                !is_lone(side),
                count_sides(cell, [&](MapCell other) { return cells_[other] == cells_[side]; }),
                -cells_[side]};
            if (fitness > best) {
                best = fitness;
                choice = side;
            }
        }
        // Of two lone neighbours only one gives way, or they would swap for ever.
        if (is_wet(choice) != is_wet(cell) || !is_lone(choice) || cells_[choice] < cells_[cell]) {
            out[cell] = cells_[choice];
        }
    }

private:
    [[nodiscard]] bool is_wet(MapCell cell) const {
        return wetness_[cells_[cell]] != Wetness::land;
    }

    [[nodiscard]] int count_sides(MapCell cell, auto counts) const {
        int count = 0;
        for (const MapCell step : grid_.sides(cell.y)) {
            count += cells_.holds(cell + step) && counts(cell + step) ? 1 : 0;
        }
        return count;
    }

    [[nodiscard]] bool is_lone(MapCell cell) const {
        const auto is_same = [&](MapCell side) { return cells_[side] == cells_[cell]; };
        const MapCell east = cell + MapCell{1, 0};
        return !(cells_.holds(east) && is_same(east)) && count_sides(cell, is_same) == 0;
    }

    const Cells& cells_;
    const CellGrid& grid_;
    const Wetnesses& wetness_;
};

/// Joins water that meets only at a corner, and gives a cell that shares no side with its own
/// biome that of a neighbour. Water that was connected stays so.
void clean(Cells& cells, const CellGrid& grid, const Wetnesses& wetness, const Job& job) {
    constexpr int passes_of_a_rule = cleaning_reach / 4;
    const Cleaner cleaner(cells, grid, wetness);
    const auto repeat = [&](auto rule) {
        Cells out = cells;
        for (int pass = 0; pass < passes_of_a_rule; ++pass) {
            for (int y = 0; y < cells.biomes.height(); ++y) {
                check_cancel(job);
                for (int x = 0; x < cells.biomes.width(); ++x) {
                    rule(cells.first + MapCell{x, y}, out);
                }
            }
            if (out.biomes == cells.biomes) {
                return;
            }
            cells = out;
        }
    };
    if (!grid.hex) {
        repeat([&](MapCell cell, Cells& out) { cleaner.bridge(cell, out); });
    }
    repeat([&](MapCell cell, Cells& out) { cleaner.blend_in(cell, out); });
}

} // namespace

CellSource::CellSource(const Plan& plan, const CellGrid& grid, const Region& whole, Rules rules,
                       const Job& job)
    : plan_(plan), grid_(grid), whole_(whole), clean_(rules.clean), wetness_(wetnesses_of(plan)) {
    const auto slips_through = [&](const Reach& reach) {
        return std::min(reach.from.radius, reach.to.radius) * grid.scale < 0.54;
    };
    if (plan.has_rivers() && (rules.join_rivers || plan.provinces ||
                              std::ranges::any_of(reaches_of(plan), slips_through))) {
        rivers_.emplace(plan, grid, job);
    }
}

void CellSource::sample(Cells& cells, int top, int rows, const Job& job) const {
    // Hexagons take the nearest of twice as many samples each way.
    const int fineness = grid_.hex ? 2 : 1;
    const auto sample_of = [&](int x, int y) {
        const MapCell cell = cells.first + MapCell{x, y};
        return MapCell{
            std::llround(fineness * grid_.centre_x(cell)),
            static_cast<std::int64_t>(std::floor(fineness * grid_.centre_y(cell) + 0.501))};
    };
    const int width = cells.biomes.width();
    const std::int64_t north = sample_of(0, top).y;
    const Region region{fineness * cells.first.x, north, fineness * width,
                        static_cast<int>(sample_of(0, top + rows - 1).y - north) + 1,
                        fineness * grid_.scale};
    Patch patch;
    const Grid<std::uint8_t>& biomes = *patch.biomes(plan_, region, job);
    const Grid<std::uint8_t>& beds = *patch.ground_biomes(plan_, region, job);
    const int redrawn = rivers_ ? plan_.river_index() : -1;
    for (int y = top; y < top + rows; ++y) {
        const MapCell start = sample_of(0, y);
        const auto row = static_cast<int>(start.y - region.y);
        for (int x = 0, column = static_cast<int>(start.x - region.x); x < width;
             ++x, column += fineness) {
            const std::uint8_t biome = biomes(column, row);
            cells.biomes(x, y) = biome == redrawn ? beds(column, row) : biome;
        }
    }
}

Cells CellSource::around(const Region& piece, int margin, const Job& job) const {
    margin += (clean_ ? cleaning_reach : 0) + (rivers_ ? 4 : 0);
    const auto span = [&](std::int64_t first, int count, std::int64_t least, int room, bool wraps) {
        const std::int64_t start = wraps ? first - margin : std::max(first - margin, least);
        const std::int64_t end = first + count + margin;
        return std::pair{start,
                         static_cast<int>((wraps ? end : std::min(end, least + room)) - start)};
    };
    const Wrap wrap = plan_.frame.wrap;
    const auto across = span(piece.x, piece.width, whole_.x, whole_.width, wrap != Wrap::none);
    const auto down = span(piece.y, piece.height, whole_.y, whole_.height, wrap == Wrap::both);
    Cells cells{{across.first, down.first}, {across.second, down.second}};

    const int rows = std::clamp((1 << 17) / across.second, 1, 256);
    parallel_for((down.second + rows - 1) / rows, job, [&](int band) {
        sample(cells, band * rows, std::min(rows, down.second - band * rows), job);
    });
    if (rivers_) {
        rivers_->draw(cells, job);
    }
    if (clean_) {
        clean(cells, grid_, wetness_, job);
    }
    return cells;
}

} // namespace strata
