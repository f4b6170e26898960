#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "strata/grid.hpp"

namespace strata {

struct BakeAxis;

/// Four neighbouring cells along an axis, which may lie past its ends, and how much each counts.
struct Taps {
    int first;
    std::array<float, 4> weights;
};

/// A row of samples that is wanted of a grid.
template <class T>
struct WantedRow {
    const Grid<T>* cells;
    Taps rows;
    float* out;
};

/// The taps of every sample in a row. All cubic interpolation of grids runs through here, by SIMD.
struct RowTaps {
    RowTaps() = default;
    /// `taps_of(i)` gives those of sample i.
    RowTaps(int count, auto taps_of) : firsts(count), weights(count, 4) {
        for (int i = 0; i < count; ++i) {
            const Taps taps = taps_of(i);
            firsts[i] = taps.first;
            for (int tap = 0; tap < 4; ++tap) {
                weights(i, tap) = taps.weights[tap];
            }
            leftmost = std::min(leftmost, taps.first);
            end = std::max(end, taps.first + 4);
        }
    }

    /// Writes the row of samples that has the taps `rows` along the axis `down`.
    template <class T>
    void read(const Grid<T>& cells, const BakeAxis& across, const BakeAxis& down, const Taps& rows,
              float* out) const;
    /// The same for several grids, which is quicker than one at a time.
    void read(std::span<const WantedRow<float>> wanted, const BakeAxis& across,
              const BakeAxis& down) const;

    std::vector<std::int32_t> firsts;
    /// A row for each tap.
    Grid<float> weights;
    /// The columns of cells that are read.
    int leftmost = std::numeric_limits<int>::max();
    int end = 0;
};

} // namespace strata
