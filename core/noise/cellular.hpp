#pragma once

// The definition of cellular noise, after Worley 1996, "A cellular texture basis function".

#include "noise/lattice.hpp"

namespace strata {

/// From 16 bits of a hash to a place in the cell.
constexpr float feature_step = (1 - 2 * feature_margin) / 65536;

/// A cell's point. Its place is in cells, from the cell's top left corner.
struct CellPoint {
    float x;
    float y;
    /// Times the layer's gain.
    float value;
};

CellPoint feature_at(const Layer& layer, std::int64_t column, std::int64_t row);

/// weight · (layer value − ½).
float cellular_noise(const Layer& layer, Spot u, Spot v);

} // namespace strata
