#pragma once

// How much of each biome a sample has. The weights of all biomes sum to exactly 255.

#include <cstdint>

#include "products/level/tent.hpp"
#include "products/map.hpp"

namespace strata {

constexpr int splat_channels = 4;
constexpr int widest_soft_border = 128;

int biome_reach(double soft_borders, double scale);

/// If not, it goes piece by piece, since a wide margin would multiply the memory of a whole row.
bool is_blurred_whole(const Region& region, int reach);
std::vector<Region> pieces_to_blur(const Region& region, int reach);

/// Writes `after` − `before` to every `step`th byte of rows that are `width` such steps apart.
void write_weight(const Shares& before, const Shares& after, int step, int width,
                  std::uint8_t* out);

/// Refuses borders that are too wide at this scale.
void validate_soft_borders(double soft_borders, double scale);

/// The weights of as many neighbouring entries of the legend as the map has channels.
void encode_weights(const Map& map, const Sampling& sampling, std::uint8_t* out);

} // namespace strata
