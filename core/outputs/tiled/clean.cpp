#include "outputs/tiled/clean.hpp"

#include <tuple>

#include "base/parallel.hpp"

namespace strata {
namespace {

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

} // namespace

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

} // namespace strata
