#pragma once

#include <cstdint>

#include "strata/grid.hpp"
#include "strata/job.hpp"

namespace strata {

class RiverIndex;
struct Waterways;

/// The rivers and lakes of one region. A sample is sea, lake, river or dry, never two of them.
struct Water {
    /// The height, with river beds. Near its mouth, a bed may lie below the sea level.
    Grid<float> ground;
    /// The same, or the level of the lake or river over it.
    Grid<float> surface;
    /// The size of the river, up to 1; 0 where there is none.
    Grid<float> river;
    /// The distance to a river's edge in map pixels: negative in it, infinite unless it is close.
    Grid<float> bank;
    /// 1 where the sea does not reach, however low the ground; empty if the map has no such place.
    Grid<std::uint8_t> sunken;

    [[nodiscard]] bool is_sunken(int x, int y) const {
        return !sunken.samples().empty() && sunken(x, y) != 0;
    }

    /// Starts over with this ground and no water.
    void dry(const Grid<float>& height, const Job& job);
    /// Adds the lakes and the rivers, or those rivers that are given `instead`.
    void flood(const Waterways& waterways, const Region& region, const Job& job,
               const RiverIndex* instead = nullptr);
    /// Writes these indices over the samples under rivers and lakes.
    void mark(Grid<std::uint8_t>& biomes, int river_index, int lake_index, const Job& job) const;
};

} // namespace strata
