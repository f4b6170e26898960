#include "planet/climate/sphere_cells.hpp"

#include <numeric>
#include <span>

namespace strata {
namespace {

/// How much of a running mean is left after one step.
float kept_after(float step, float reach) {
    return growth(-step / reach).in[0];
}

} // namespace

CellSize::CellSize(const Sphere& sphere, int row)
    : east(static_cast<float>(std::max(sphere.column_spacing(row), 0.2) * 360 / sphere.size.width)),
      north(180.0F / static_cast<float>(sphere.size.height)) {}

Grid<Seasons> seen_along_rows(const Grid<Seasons>& cells, int towards, float reach) {
    const int width = cells.width();
    Grid<Seasons> out(width, cells.height());
    for (int y = 0; y < cells.height(); ++y) {
        const float kept = kept_after(CellSize(sphere_of(cells), y).east, reach);
        Seasons mean = 0;
        float kept_in_a_lap = 1;
        const auto lap = [&] {
            for (int i = 0; i < width; ++i) {
                const int x = towards > 0 ? width - 1 - i : i;
                out(x, y) = mean = kept * mean + (1 - kept) * cells(x, y);
                kept_in_a_lap *= kept;
            }
        };
        lap();
        // What endless laps would bring to the seam.
        mean = mean / (1 - kept_in_a_lap);
        lap();
    }
    return out;
}

Grid<Seasons> seen_around(const Grid<Seasons>& cells, float reach) {
    Grid<Seasons> out = seen_along_rows(seen_along_rows(cells, 1, reach), -1, reach);
    const float kept = kept_after(CellSize(sphere_of(cells), 0).north, reach);
    const int last = out.height() - 1;
    Grid<Seasons> to_north = out;
    Grid<Seasons> to_south = out;
    const auto carry = [&](Grid<Seasons>& seen, int from, int to) {
        std::transform(seen.row(to), seen.row(to) + seen.width(), seen.row(from), seen.row(to),
                       [=](Seasons own, Seasons past) { return own + kept * (past - own); });
    };
    for (int y = 1; y <= last; ++y) {
        carry(to_north, y - 1, y);
        carry(to_south, last - y + 1, last - y);
    }
    for (std::size_t cell = 0; cell < out.samples().size(); ++cell) {
        // Both ways count the cell itself.
        Seasons& own = out.samples()[cell];
        own = (to_north.samples()[cell] + to_south.samples()[cell] - (1 - kept) * own) / (1 + kept);
    }
    return out;
}

void even_out_poles(Grid<Seasons>& cells) {
    for (int y = 0; y < cells.height(); ++y) {
        const auto from_pole = static_cast<float>(sphere_of(cells).column_spacing(y) / 0.3);
        if (from_pole < 1) {
            const std::span row(cells.row(y), cells.width());
            const Seasons mean = std::accumulate(row.begin(), row.end(), Seasons(0)) /
                                 static_cast<float>(row.size());
            for (Seasons& cell : row) {
                cell = mean + from_pole * (2 - from_pole) * (cell - mean);
            }
        }
    }
}

EastNorth gradient_at(const Grid<Seasons>& cells, int x, int y, CellSize size) {
    const int last = cells.width() - 1;
    return {(cells(x < last ? x + 1 : 0, y) - cells(x > 0 ? x - 1 : last, y)) * (0.5F / size.east),
            (cells(x, std::max(y - 1, 0)) - cells(x, std::min(y + 1, cells.height() - 1))) *
                (0.5F / size.north)};
}

} // namespace strata
