#include "outputs/tiled/cell_source.hpp"

#include <algorithm>
#include <cmath>

#include "base/parallel.hpp"
#include "outputs/tiled/clean.hpp"
#include "water/waterways.hpp"
#include "world/patch.hpp"

namespace strata {

CellSource::CellSource(const Plan& plan, const CellGrid& grid, const Region& whole, Rules rules,
                       const Job& job)
    : plan_(plan), grid_(grid), whole_(whole), clean_(rules.clean), wetness_(wetnesses_of(plan)) {
    const auto slips_through = [&](const Reach& reach) {
        return std::min(reach.from.radius, reach.to.radius) * grid.scale < 0.54;
    };
    if (plan.has_rivers() &&
        (rules.join_rivers ||
         std::ranges::any_of(plan.waterways->rivers.reaches(), slips_through))) {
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
