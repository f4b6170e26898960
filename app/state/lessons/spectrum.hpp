#pragma once

#include <optional>
#include <string>
#include <vector>

#include "strata/grid.hpp"
#include "strata/recipe.hpp"

namespace strata::lessons {

constexpr int spectrum_side = 64;

/// The power of every wave in a square of `spectrum_side`, with no wave at all in the middle.
Grid<float> fourier_power(const Grid<float>& square);

/// That of a whole picture around grey: the mean over its squares, each faded out at its edges.
Grid<float> spectrum_of(const Grid<float>& picture);

/// The mean power at each distance from the middle, as a share of the greatest.
std::vector<float> ring_means(const Grid<float>& spectrum);

/// Enough noise for a steady spectrum, with cells of `cell` pixels. With no kind, it is white.
Grid<float> noise_for_spectrum(const std::string& seed, std::optional<Noise> kind, double cell);

} // namespace strata::lessons
