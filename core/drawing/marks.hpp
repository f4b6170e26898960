#pragma once

// The biomes and the clearings that are painted on the land.

#include <cstdint>

#include "drawing/canvas.hpp"

namespace strata {

/// Biomes may have any names, so their colours say what they are.
bool is_sandy(Color color);

/// The canvas's biomes are those of the legend, in its order.
struct Marks {
    Baked<Painted> painted;
    Frame frame;
    /// If it is set, the dunes of this canvas have the biome `sand` under the paint.
    Baked<Painted> dunes{};
    int sand = 0;

    struct Biomes {
        /// The one with the most paint.
        Grid<std::uint8_t> indices;
        /// The paint of them all. From a half on, it decides.
        Grid<float> paint;
    };

    [[nodiscard]] bool has_biomes() const;
    [[nodiscard]] Biomes biomes(const Region& region, const Job& job) const;
    /// Writes them over those of the land, where `height` reaches the sea level.
    void mark(Grid<std::uint8_t>& out, const Grid<float>& height, float sea_level,
              const Region& region, const Job& job) const;
    /// The share of the objects that is taken away; empty if nothing is cleared anywhere.
    [[nodiscard]] Grid<float> cleared(const Region& region) const;

    bool operator==(const Marks&) const = default;
};

} // namespace strata
