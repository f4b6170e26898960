#pragma once

// The atlas's scales of height and depth, which its painter and its legend share.

#include <array>

#include "products/styles/coarse_map.hpp"

namespace strata {

constexpr int depth_bands = 6;
constexpr Tone shallowest_tint{230, 244, 248};
constexpr Tone deepest_tint{164, 202, 231};

/// Evenly by the square root of the altitude, since most land is low.
std::array<Tone, 9> height_tints(const Style& style);

/// 0 without contours.
double contour_metres(const CoarseMap& coarse, const Recipe& recipe);

/// Depth bands are generalised, as on any sea map, so that they do not compete with the land.
const CellValues& smooth_depths_of(const Sampling& sampling);

/// Bands are narrower on the shelf: band n ends at n² times this depth, and the last has no end.
float first_depth_band(const CoarseMap& coarse, const Plan& plan);

} // namespace strata
