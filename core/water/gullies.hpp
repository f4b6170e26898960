#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "space/joint_resampler.hpp"
#include "water/surface.hpp"

namespace strata {

/// The land of one region, with gullies that run down its slopes. A pure function of place.
class Gullies {
public:
    /// Where the samples along one axis lie in the lattice of one size of gully.
    struct Crossings {
        std::vector<std::uint32_t> near_keys;
        std::vector<std::uint32_t> far_keys;
        std::vector<float> past;
    };
    /// A row of a sphere's lattice. It has as many cells as fit round at its latitude.
    struct Ring {
        std::uint32_t cells;
        /// Where its first cell starts, in 2^-32 turns.
        std::uint32_t start;
    };
    struct Octave {
        /// The side of a lattice cell, in cells of the bake.
        float size;
        Crossings columns;
        Crossings rows;
        /// On a sphere, in place of `columns`: the rings before and after each row of samples.
        std::vector<std::array<Ring, 2>> rings{};
    };

    /// `amount` is from 0 to 1. `sizes` are those of the octaves, the largest first.
    Gullies(const GulliedLand& land, const Region& region, float amount,
            std::initializer_list<float> sizes);

    void write_row(int y, float* out) const;

private:
    const GulliedLand& land_;
    Region region_;
    float amount_;
    /// On a sphere, the longitude of each column in 2^-32 turns.
    OnBothSides<std::vector<std::uint32_t>> turns_;
    JointResampler smooth_;
    JointResampler eastward_;
    std::vector<Octave> octaves_;
};

} // namespace strata
