#pragma once

// How much of each ground material a sample has. The weights sum to exactly 255.

#include <cstdint>

#include "products/map.hpp"

namespace strata {

int material_reach(double soft_borders, double scale);

/// The material with the most weight.
Product::Indices strongest_material();

/// The weights of as many neighbouring materials as the map has channels.
void encode_material_weights(const Map& map, const Sampling& sampling, std::uint8_t* out);

/// The two strongest materials and their blend, in the bits of a float, as Terrain3D reads them.
/// It is not among `products`, since no other reader would make sense of it.
Map terrain3d_control_map();

} // namespace strata
