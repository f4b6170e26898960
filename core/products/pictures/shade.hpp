#pragma once

#include <span>

#include "products/pictures/land_colors.hpp"
#include "products/pixel.hpp"
#include "space/frame.hpp"
#include "water/water.hpp"

namespace strata {

/// Painted biomes, on the picture's own samples.
struct PaintedLand {
    /// From a half on, the biome is the painted one.
    Grid<float> shares;
    Grid<std::uint8_t> biomes;
    /// Those of the legend.
    std::vector<std::int32_t> colors;
};

/// All that the shaded map is made of. Slopes need neighbours, so the grids have one more sample
/// on every side than the picture.
struct Relief {
    static constexpr int depths = 128;

    const Grid<float>* ground = nullptr;
    /// As the bands take them. Null for a field that decides no biome; the height is always there.
    PerField<const Grid<float>*> fields;
    /// Null unless biomes are limited by them.
    const Grid<float>* slope = nullptr;
    const Grid<float>* soil = nullptr;
    const Classifier* classifier = nullptr;
    /// Null without rivers.
    const Water* water = nullptr;
    /// Null for hard edges.
    const LandColors* soft = nullptr;

    /// Null unless biomes are painted.
    const PaintedLand* painted = nullptr;

    /// As 0xBBGGRR: each legend entry at every depth, and from `first_land` on either the table of
    /// `soft` or the legend's own colours.
    std::span<const std::int32_t> colors;
    int first_land = 0;
    int river = 0;
    int lake = 0;
    bool river_beds = false;
    bool soft_light = false;

    float sea_level = 0;
    /// From a difference of heights to a slope.
    float gain = 0;
    /// For each row of the picture, they scale the gain along each axis.
    std::vector<Squeeze> squeezes;
    /// From map pixels to a share of a sample, for the edges of rivers.
    float sharpness = 1;
};

constexpr std::int32_t packed(Color color) {
    return color.red | color.green << 8 | color.blue << 16;
}

/// Classifies and paints by SIMD. `out` has its size already.
void shade(const Relief& relief, Picture& out, const Job& job);

} // namespace strata
