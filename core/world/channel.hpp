#pragma once

#include <algorithm>
#include <cstddef>

#include "strata/recipe.hpp"

namespace strata {

/// What `Patch::channel` can tell about a sample, from 0 to 1. Nothing is made for a channel until
/// it is asked for.
enum class Channel {
    height,
    temperature,
    moisture,
    /// As in `Water`.
    river,
    surface,
    /// The angle of the height field, where 1 is 90°.
    slope,
    /// 1 on a road or on a pad, and 0 off it.
    road,
    pad,
    /// What the biomes take for the height and the slope, which hollows, crests and shade move.
    /// That height is never below the sea level on sunken land.
    banded_height,
    banded_slope,
    /// 0 on rock, ½ on sediment and 1 on salt.
    soil,
    // The rest are read from bakes. They are 0 in the sea.
    /// The logarithm of the area that drains through here, where 1 is the whole map.
    flow,
    /// How far erosion lowered the ground; ½ is `typical_wear`.
    wear,
    /// How much ground settled here; ½ is `typical_wear` too.
    deposit,
    /// The distance from the sea, where 1 is `farthest_distance` or more.
    coast,
    /// The same from the nearest sea, lake or river.
    water_distance,
};

constexpr std::size_t channel_count = static_cast<std::size_t>(Channel::water_distance) + 1;

/// A share of the height range.
constexpr float typical_wear = 0.04F;

/// In map pixels.
inline double farthest_distance(Size map) {
    return std::max(map.width, map.height) / 2.0;
}

} // namespace strata
