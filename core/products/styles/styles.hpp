#pragma once

// The three maps that are drawn for the eye; see docs/styles.md.

#include <vector>

#include "products/map.hpp"

namespace strata {

void paint_satellite(const Map& map, const Sampling& sampling, Picture& out);
void paint_atlas(const Map& map, const Sampling& sampling, Picture& out);
void paint_ink(const Map& map, const Sampling& sampling, Picture& out);

/// What a legend says about the atlas.
struct AtlasKey {
    struct Tint {
        double metres;
        Color color;
    };
    /// Lowest first, at round heights above the sea.
    std::vector<Tint> tints;
    /// The depth at which each band begins, from 0 on; none without a sea.
    std::vector<Tint> depths;
    /// 0 without contours.
    double contour_metres = 0;
};

AtlasKey atlas_key(const Plan& plan, const Job& job, const Extract* extract = nullptr);

} // namespace strata
