#pragma once

#include "water/drainage.hpp"

namespace strata {

/// A place on a river's middle line, in map pixels.
struct RiverPoint {
    float x = 0;
    float y = 0;
    /// Half its width.
    float radius = 0;
    /// The height of its water.
    float level = 0;
    /// The fourth root of the share of the map's rain that passes here.
    float size = 0;
    /// How far the middle of its bed lies below `level`, in heights; 0 unless `rivers.depth` is
    /// set.
    float depth = 0;
};

/// A short straight piece of river. On a wrapped map it may reach past the seam.
struct Reach {
    RiverPoint from;
    RiverPoint to;

    /// One part of the point that lies a share `t` of the way along.
    [[nodiscard]] float at(float RiverPoint::*part, float t) const {
        return t < 1 ? from.*part + t * (to.*part - from.*part) : to.*part;
    }
};

struct Catchment;
struct Runoff;
struct Valleys;

/// All that decides where rivers run.
struct Watershed {
    const Catchment& land;
    const Runoff& runoff;
    std::span<const float> ground;
    /// Null for the brimful model, whose rivers keep to their cells.
    const Valleys* valleys;
};

/// Smooth curves through the cells that carry enough water, from springs to mouths. The depth in
/// `settings` is in heights.
std::vector<Reach> trace_rivers(const Watershed& watershed, const Rivers& settings, const Job& job);

} // namespace strata
