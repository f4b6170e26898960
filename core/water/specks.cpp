#include "water/specks.hpp"

#include <cstdint>

namespace strata {
namespace {

/// Turns over every patch of cells that are `kind` and cover less than `least` whole cells.
void flip_small_patches(const BakeGrid& grid, std::vector<std::uint8_t>& is_land, std::uint8_t kind,
                        double least) {
    enum State : std::uint8_t { unseen, open, large };
    std::vector<State> states(is_land.size());
    std::vector<int> patch;
    std::vector<double> areas(grid.y.count);
    for (int y = 0; y < grid.y.count; ++y) {
        areas[y] = grid.frame.pixel_area(y / grid.y.scale);
    }
    // A map that is all one patch has nothing for it to merge into.
    const auto whole = static_cast<std::size_t>(grid.cells());
    for (int start = 0; start < grid.cells(); ++start) {
        if (is_land[start] != kind || states[start] != unseen) {
            continue;
        }
        if (start % grid.x.count > 0 && states[start - 1] == large) {
            // So is the rest of this run along the row.
            const int row_end = (start / grid.x.count + 1) * grid.x.count;
            while (start + 1 < row_end && is_land[start + 1] == kind &&
                   states[start + 1] == unseen) {
                states[start++] = large;
            }
            states[start] = large;
            continue;
        }
        patch = {start};
        states[start] = open;
        double area = areas[start / grid.x.count];
        bool is_large = false;
        for (std::size_t next = 0; next < patch.size() && !is_large; ++next) {
            const int x = patch[next] % grid.x.count;
            const int y = patch[next] / grid.x.count;
            for (const int other : {grid.cell(x - 1, y), grid.cell(x, y - 1), grid.cell(x + 1, y),
                                    grid.cell(x, y + 1)}) {
                is_large = is_large || states[other] == large;
                if (is_land[other] == kind && states[other] == unseen) {
                    states[other] = open;
                    patch.push_back(other);
                    area += areas[other / grid.x.count];
                }
            }
            is_large = is_large || area >= least || patch.size() == whole;
        }
        for (const int cell : patch) {
            states[cell] = is_large ? large : open;
            is_land[cell] = is_large ? kind : 1 - kind;
        }
    }
}

} // namespace

std::vector<int> speck_cells(const BakeGrid& grid, const Grid<float>& heights, float sea_level,
                             const Specks& least) {
    const double cells_per_pixel = grid.x.scale * grid.y.scale;
    std::vector<std::uint8_t> is_land(grid.cells());
    std::ranges::transform(heights.samples(), is_land.begin(),
                           [=](float height) { return height >= sea_level; });
    flip_small_patches(grid, is_land, 1, least.island * cells_per_pixel);
    flip_small_patches(grid, is_land, 0, least.sea * cells_per_pixel);
    std::vector<int> cells;
    for (int cell = 0; cell < grid.cells(); ++cell) {
        if ((is_land[cell] != 0) != (heights.samples()[cell] >= sea_level)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

Grid<float> without_specks(const BakeGrid& grid, Grid<float> heights, float sea_level,
                           const Specks& least) {
    constexpr float clearance = 1e-4F;
    for (const int cell : speck_cells(grid, heights, sea_level, least)) {
        float& height = heights.samples()[cell];
        height = std::clamp(2 * sea_level - height + (height < sea_level ? clearance : -clearance),
                            0.0F, 1.0F);
    }
    return heights;
}

} // namespace strata
