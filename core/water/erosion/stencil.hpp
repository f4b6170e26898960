#pragma once

#include <vector>

#include "base/curves.hpp"
#include "base/wide_loops.hpp"
#include "water/flow_grid.hpp"

namespace strata {

/// So far above any height that no least value comes from there.
constexpr float out_of_reach = 4;

/// A cell's value and those of its eight neighbours.
struct Nearby {
    float here, west, east, north, south, north_west, north_east, south_west, south_east;

    [[nodiscard]] float least_beside() const {
        return std::min(std::min(west, east), std::min(north, south));
    }
    [[nodiscard]] float least_across() const {
        return std::min(std::min(north_west, south_east), std::min(north_east, south_west));
    }
    /// How far the neighbours lie above it on average. The weights favour no direction.
    [[nodiscard]] float hollowness() const {
        return 0.2F * ((west - here) + (east - here) + (north - here) + (south - here)) +
               0.05F * ((north_west - here) + (north_east - here) + (south_west - here) +
                        (south_east - here));
    }
    /// In one cell.
    [[nodiscard]] float rise() const {
        return 0.5F * std::sqrt((east - west) * (east - west) + (south - north) * (south - north));
    }
    [[nodiscard]] Nearby at_least(float floor) const {
        const auto up = [=](float value) { return std::max(value, floor); };
        return {up(here),       up(west),       up(east),       up(north),     up(south),
                up(north_west), up(north_east), up(south_west), up(south_east)};
    }

    /// The height here of a slope that climbs from the neighbours by `step` a cell, in whichever
    /// direction. It solves |∇z| = step upwind (Rouy and Tourin 1992), on the axes and diagonals.
    [[nodiscard]] float climbed(float step) const {
        const auto solve = [](float a, float b, float way) {
            const float gap = std::min(std::abs(a - b), way);
            return std::min(a, b) + 0.5F * (gap + std::sqrt(2 * way * way - gap * gap));
        };
        return std::min(solve(std::min(west, east), std::min(north, south), step),
                        solve(std::min(north_west, south_east), std::min(north_east, south_west),
                              1.41421356F * step));
    }
};

/// Sets each cell of `out` to `rule(cell, nearby)`, by SIMD on the job's threads.
void apply_rule(const FlowGrid& grid, const Grid<float>& in, Grid<float>& out, const Job& job,
                const auto& rule) {
    constexpr int band = 32;
    const int rows = grid.bake.y.count;
    out.resize_for_overwrite(in.width(), in.height());
    parallel_for((rows + band - 1) / band, job, [&](int index) {
        const std::ptrdiff_t stride = grid.bake.x.count + 2;
        std::vector<float> lines(4 * stride);
        float* above = &lines[1];
        float* middle = above + stride;
        float* below = middle + stride;
        for (int row = index * band; row < std::min(rows, (index + 1) * band); ++row) {
            if (row == index * band || grid.has_rings()) {
                grid.read_beside(in, row, -1, above);
                grid.read_beside(in, row, 0, middle);
            }
            grid.read_beside(in, row, 1, below);
            const int first = grid.row_start(row);
            const int length = grid.row_length(row);
            float* made = &lines[3 * stride];
            with_wide_vectors([=] {
                const auto own_rule = rule;
                float* __restrict to = made;
                for (int x = 0; x < length; ++x) {
                    to[x] = own_rule(first + x, Nearby{middle[x], middle[x - 1], middle[x + 1],
                                                       above[x], below[x], above[x - 1],
                                                       above[x + 1], below[x - 1], below[x + 1]});
                }
            });
            std::copy_n(made, length, out.row(0) + first);
            std::swap(above, middle);
            std::swap(middle, below);
        }
    });
}

/// Applies the rule so many times over. `rule(cell, nearby)` gives the cell's new value.
void repeat_rule(const FlowGrid& grid, Grid<float>& values, Grid<float>& scratch, int times,
                 const Job& job, const auto& rule) {
    for (int time = 0; time < times; ++time) {
        apply_rule(grid, values, scratch, job, rule);
        std::swap(values, scratch);
    }
}

inline float within_unit(float value) {
    return std::min(std::max(value, 0.0F), 1.0F);
}

/// Like e^x, from a square root alone: 1 at 0, and opposite values give inverse gains.
inline float gain_of(float x) {
    return x + std::sqrt(1 + x * x);
}

/// From 0 at `from` to 1 at `to`, smoothly.
inline float ramp_between(float from, float to, float value) {
    return smoothstep((value - from) / (to - from));
}

} // namespace strata
