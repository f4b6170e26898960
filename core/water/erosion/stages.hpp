#pragma once

// The stages of the sediment model, in their order.

#include "water/erosion/eroding_land.hpp"

namespace strata {

/// The share of the bedrock's height above the base that is left, on a bake's grid.
struct Wear {
    BakeGrid grid;
    Grid<float> share;
};

/// Where the largest valleys start: along the weak lines of the rock.
Wear faults_of(const Bedrock& bedrock, const Job& job);

/// Starts from the wear on this grid or a coarser one, and cuts the valleys that these cells can
/// hold. It leaves the land routed.
void carve_valleys(ErodingLand& land, const Wear& before, int steps);
Wear wear_of(const ErodingLand& land);

/// Rounds the floors of large valleys and cuts back their spurs. Ice also deepens them, and bites
/// cirques into their heads. The land must be routed.
void carve_troughs(ErodingLand& land);

/// From −1 in a soft layer of rock to 1 in a hard one, where the layers are tilted.
Grid<float> outcrops(const ErodingLand& land);
/// Turns even slopes into the cliffs and benches of level layers.
void expose_layers(ErodingLand& land);

/// Lays down floodplains, fans, deltas, scree and beaches, and returns how thick they lie.
Grid<float> lay_sediment(ErodingLand& land);

} // namespace strata
