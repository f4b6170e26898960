#pragma once

// Where a projected picture takes its samples from. The map is sampled belt by belt of latitude,
// each as finely across and down as the projection shows it. So a style's lines and symbols keep
// their shape up to the poles, and no work goes into samples that would be crowded together.

#include <functional>

#include "products/map.hpp"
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

/// It gets a piece of the map, which has two samples on every side of each tap.
using TapReader = std::function<void(const Sampling&, std::span<const Tap>)>;

/// Reads the sampling's region of the picture, on all threads; one thread gets all the taps of a
/// sample. They do not depend on the region, so tiles join. With `antialias`, a sample that takes
/// in much ground has four. Returns how much of each sample the world covers, from 0 to 255.
Grid<std::uint8_t> read_belts(const Projector& projector, const Sampling& sampling, bool antialias,
                              const TapReader& read);

} // namespace strata
