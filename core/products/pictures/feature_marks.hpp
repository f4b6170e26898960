#pragma once

#include "products/map.hpp"

namespace strata {

/// Draws the roads, pads and borders over a picture, if its map is one that shows them.
void draw_features(const Map& map, const Sampling& sampling, Picture& picture);

/// How a map shows them.
struct FeatureLook {
    std::string_view map;
    Color road;
    /// The line along either side of a road, and round a pad.
    Color casing;
    Color pad;
    Color border;
    /// From 0 to 1.
    float casing_opacity;
    float pad_opacity;
    float border_opacity;
    /// A road is drawn at least this many lines wide.
    float least_road;
};

/// Null for a map that shows none.
const FeatureLook* feature_look(const Map& map);

} // namespace strata
