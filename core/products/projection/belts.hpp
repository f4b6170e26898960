#pragma once

// Where a projected picture takes its samples from. The map is sampled belt by belt of latitude,
// each as finely across and down as the projection shows it. So a style's lines and symbols keep
// their shape up to the poles, and no work goes into samples that would be crowded together.

#include <functional>

#include "products/map.hpp"
#include "space/bake_grid.hpp"
#include "space/projector.hpp"

namespace strata {

/// A sample of the picture reads the map at one place.
struct Tap {
    /// In the region of the picture.
    int x;
    int y;
    /// The sample of the map's piece that lies before the place, and how far past it that is.
    int column;
    int row;
    float right;
    float down;
    /// Its part of the picture's sample, in quarters.
    int quarters;

    [[nodiscard]] int nearest_column() const { return column + (right < 0.5F ? 0 : 1); }
    [[nodiscard]] int nearest_row() const { return row + (down < 0.5F ? 0 : 1); }
};

/// The curve through the 4×4 samples around a tap.
template <class T>
auto curved(const Grid<T>& grid, const Tap& tap, auto value_of) {
    const std::array<float, 4> across = catmull_rom(tap.right, 1);
    const std::array<float, 4> down = catmull_rom(tap.down, 1);
    const auto row = [&](int i) {
        const T* at = &grid(tap.column - 1, tap.row - 1 + i);
        return (value_of(at[0]) * across[0] + value_of(at[1]) * across[1] +
                (value_of(at[2]) * across[2] + value_of(at[3]) * across[3])) *
               down[i];
    };
    return row(0) + row(1) + (row(2) + row(3));
}

enum class Tapping {
    plain,
    /// A sample that takes in much ground has four taps.
    antialiased,
    /// Beyond the world's outline, the ground on it goes on.
    beyond
};

/// It gets a piece of the map, which has two samples on every side of each tap.
using TapReader = std::function<void(const Sampling&, std::span<const Tap>)>;

/// Reads the sampling's region of the picture, on all threads; one thread gets all the taps of a
/// sample. They do not depend on the region, so tiles join. Returns how much of each sample the
/// world covers, from 0 to 255.
Grid<std::uint8_t> read_belts(const Projector& projector, const Sampling& sampling, Tapping tapping,
                              const TapReader& read);

} // namespace strata
