#pragma once

// The atlas's scales of height and depth, which its painter and its legend share.

#include <array>

#include "products/styles/coarse_map.hpp"

namespace strata {

constexpr int depth_bands = 7;
constexpr Tone shallowest_tint{214, 235, 246};
constexpr Tone deepest_tint{150, 193, 227};
constexpr Tone ice_tint{243, 247, 251};
constexpr Tone desert_tint{243, 222, 172};
constexpr Tone atlas_blue{44, 118, 178};
constexpr Tone contour_brown{134, 86, 48};
/// Every so many contours, one is heavier.
constexpr int index_contour = 5;

/// Evenly by the square root of the altitude, since most land is low.
std::array<Tone, 9> height_tints(const Style& style);

/// 0 without contours.
double contour_metres(const CoarseMap& coarse, const Recipe& recipe);

/// Depth bands are generalised, as on any sea map, so that they do not compete with the land.
const CellValues& smooth_depths_of(const StyleSampling& sampling);

/// In heights. The first band ends at the shelf, and band n after it at n steps; the last has no
/// end.
struct DepthBands {
    DepthBands(const CoarseMap& coarse, const Plan& plan);

    double shelf;
    double step;

    [[nodiscard]] double start_of(int band) const {
        return band == 1 ? shelf : std::max(band - 1, 0) * step;
    }
};

} // namespace strata
