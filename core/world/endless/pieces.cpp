#include "world/endless/province.hpp"

#include <cmath>

namespace strata {
namespace {

/// From `first` to `last`.
struct CellRun {
    int first;
    int last;
};

/// The coarse cells round a stretch of the province's own pixels.
CellRun cells_round(const BakeAxis& axis, double from, double to) {
    return {Between(axis, from).first, Between(axis, to).second};
}

bool any_cell_round(const Province& province, const Region& region, auto test) {
    const Basin& basin = *province.basin;
    const Region own = province.local(region);
    const CellRun across = cells_round(basin.grid.x, own.map_x(0), own.map_x(own.width - 1));
    const CellRun down = cells_round(basin.grid.y, own.map_y(0), own.map_y(own.height - 1));
    for (int y = down.first; y <= down.last; ++y) {
        const float* row = basin.inland.row(y);
        if (std::any_of(row + across.first, row + across.last + 1, test)) {
            return true;
        }
    }
    return false;
}

/// The first of `count` samples that lies past `place`.
int first_past(double place, int count, auto place_of) {
    int first = 0;
    while (first < count) {
        const int middle = (first + count) / 2;
        if (place_of(middle) > place) {
            count = middle;
        } else {
            first = middle + 1;
        }
    }
    return first;
}

/// A little more than the overlap, so that rounding cannot matter.
constexpr float reach_of_a_share = Basin::overlap + 0.01F;

} // namespace

bool has_part_in(const Province& province, const Region& region) {
    return any_cell_round(province, region, [](float in) { return in > -reach_of_a_share; });
}

bool has_all_of(const Province& province, const Region& region) {
    return !any_cell_round(province, region, [](float in) { return in < reach_of_a_share; });
}

std::vector<Region> pieces_in(const Province& province, const Region& region) {
    const Basin& basin = *province.basin;
    const Region own = province.local(region);
    const double cell = 1 / basin.grid.x.scale;
    const auto x_of = [&](int i) { return own.map_x(i); };
    const auto y_of = [&](int j) { return own.map_y(j); };
    const int rows = static_cast<int>(std::clamp(4 * cell * own.rows_a_pixel(), 32.0, 128.0));
    const CellRun across = cells_round(basin.grid.x, x_of(0), x_of(own.width - 1));
    const int bottom = first_past(basin.grid.y.length, own.height, y_of);

    std::vector<Region> pieces;
    for (int top = first_past(0, own.height, y_of); top < bottom; top += rows) {
        const int height = std::min(rows, bottom - top);
        const CellRun down = cells_round(basin.grid.y, y_of(top), y_of(top + height - 1));
        CellRun met{across.last + 2, across.first - 2};
        for (int y = down.first; y <= down.last; ++y) {
            for (int x = across.first; x <= across.last; ++x) {
                if (basin.inland(x, y) > -reach_of_a_share) {
                    met = {std::min(met.first, x), std::max(met.last, x)};
                }
            }
        }
        const int left = first_past((met.first - 1) * cell, own.width, x_of);
        const int right = first_past((met.last + 1) * cell, own.width, x_of);
        if (left < right) {
            pieces.push_back(piece_of(region, left, top, right - left, height));
        }
    }
    return pieces;
}

} // namespace strata
