#pragma once

// What a planet's sheet has in place of a grid and of distances in the border. `planet` is in
// millimetres, and `box` is the part of the paper that shows it.

#include "products/lettering/look.hpp"

namespace strata::printing {

/// The edge of what is shown of the world.
Line rim_of(const Box& box, const Projector& planet);

SheetLayer graticule_layer(const Box& box, const Projector& planet, const Map& map,
                           const Look& look);
/// The world's outline, and the degrees around it or, on a globe, across it.
SheetLayer degrees_layer(const Box& box, const Projector& planet, const Look& look);

/// "52.5° N, 3° W"
std::string place_text(LonLat place);

/// No projection has one scale all over.
struct TrueScale {
    /// The ground under one millimetre of paper.
    double metres;
    /// Such as "along the equator".
    std::string remark;
};

TrueScale scale_in_the_middle(const Box& box, const Projector& planet, const WorldSettings& world);

} // namespace strata::printing
