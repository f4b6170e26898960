#pragma once

#include <cstdint>

#include "steps/step.hpp"
#include "world/endless/lattice.hpp"

namespace strata {

/// The ground of an endless world before water has worked on it.
struct DryLand {
    Chain height;
    /// Lower ground is sea.
    float shore = 0;
    ProvinceLattice lattice;

    bool operator==(const DryLand&) const = default;
};

/// From about −1 to 1, rising and falling over a few coarse cells. It is the same in every world.
Grid<float> wobble_of(const Region& cells, const Job& job);

/// 1 on those of the first `side` × `side` cells of a province's map that are its own. Its borders
/// keep to the open sea and to the divides that the land has by nature, as far as they can. Its
/// neighbours find the same ones, so every cell of the world is in some province.
Grid<std::uint8_t> territory_of(const DryLand& land, ProvinceId id, int side, const Job& job);

} // namespace strata
