#pragma once

// Work on grids that cover a whole sphere, as `Sphere` describes them.

#include <vector>

#include "base/curves.hpp"
#include "planet/climate/seasons.hpp"
#include "space/sphere.hpp"
#include "space/taps.hpp"
#include "strata/grid.hpp"

namespace strata {

template <class T>
Sphere sphere_of(const Grid<T>& cells) {
    return {{cells.width(), cells.height()}};
}

/// In degrees of arc.
struct CellSize {
    CellSize(const Sphere& sphere, int row);

    /// It stops shrinking near a pole, where meridians crowd closer than any weather varies.
    float east;
    float north;
};

/// Each cell's mean of what lies in its row to the east (1) or the west (−1), fading over `reach`
/// degrees of arc.
Grid<Seasons> seen_along_rows(const Grid<Seasons>& cells, int towards, float reach);

/// The same to all sides.
Grid<Seasons> seen_around(const Grid<Seasons>& cells, float reach);

/// Draws the rows near each pole towards their means, since all their cells meet in one place.
void even_out_poles(Grid<Seasons>& cells);

struct EastNorth {
    Seasons east;
    Seasons north;

    EastNorth operator+(const EastNorth& other) const {
        return {east + other.east, north + other.north};
    }
    friend EastNorth operator*(float factor, const EastNorth& vector) {
        return {factor * vector.east, factor * vector.north};
    }
};

/// The rise in one degree of arc.
EastNorth gradient_at(const Grid<Seasons>& cells, int x, int y, CellSize size);

inline Taps spline_taps(double cell) {
    const double whole = std::floor(cell);
    return {static_cast<int>(whole) - 1, b_spline(static_cast<float>(cell - whole))};
}

/// Reads a sphere's cells on a region of a map, round the seam and over the poles.
template <class T>
class SphereReader {
public:
    SphereReader(const Grid<T>& cells, Size map, const Region& region)
        : cells_(cells), map_(map), region_(region) {
        const Sphere sphere{map};
        for (int i = 0; i < region.width; ++i) {
            const double x = sphere.on_map({region.map_x(i), 0}).x;
            columns_.push_back(spline_taps((x + 0.5) * cells.width() / map.width - 0.5));
        }
    }

    [[nodiscard]] std::vector<T> row(int j) const {
        const int width = cells_.width();
        const int height = cells_.height();
        const double y = (region_.map_y(j) + 0.5) / map_.height;
        const Taps down = spline_taps((y - 2 * std::floor(y / 2)) * height - 0.5);
        std::array<const T*, 4> lines{};
        std::array<int, 4> turns{};
        for (int tap = 0; tap < 4; ++tap) {
            const int round = (down.first + tap + 2 * height) % (2 * height);
            lines[tap] = cells_.row(round < height ? round : 2 * height - 1 - round);
            turns[tap] = round < height ? 0 : width / 2;
        }
        const auto column = [&, w = down.weights](int x) {
            const auto at = [&](int tap) {
                const int index = x + turns[tap];
                return lines[tap][index < 0       ? index + width
                                  : index < width ? index
                                                  : index - width];
            };
            return (w[0] * at(0) + w[3] * at(3)) + (w[1] * at(1) + w[2] * at(2));
        };
        std::vector<T> out(columns_.size());
        std::array<T, 4> v{};
        int first = -width;
        for (std::size_t i = 0; i < out.size(); ++i) {
            const auto& [next, w] = columns_[i];
            if (next == first + 1) {
                v = {v[1], v[2], v[3], column(next + 3)};
            } else if (next != first) {
                v = {column(next), column(next + 1), column(next + 2), column(next + 3)};
            }
            first = next;
            out[i] = (w[0] * v[0] + w[3] * v[3]) + (w[1] * v[1] + w[2] * v[2]);
        }
        return out;
    }

private:
    const Grid<T>& cells_;
    Size map_;
    Region region_;
    std::vector<Taps> columns_;
};

} // namespace strata
