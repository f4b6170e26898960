#pragma once

// The trees, rocks and the like that a recipe's scatter rules place.

#include <bitset>
#include <vector>

#include "products/level/blue_noise.hpp"
#include "world/plan.hpp"

namespace strata {

/// From the region's first sample to the one after its last.
MapArea ground_under(const Region& region);

/// How many squares of its spacing each rule has in the area, summed. That is what placing costs,
/// and there are at most about half as many objects.
double places_to_try(const Recipe& recipe, const MapArea& area);

/// Refuses an area with more places than any one list of objects may take.
void check_places(const Recipe& recipe, const MapArea& area);

/// The objects of an area, in blocks that any thread may make.
class ObjectBlocks {
public:
    /// Refuses as `check_places` does.
    ObjectBlocks(const Plan& plan, const MapArea& area);

    [[nodiscard]] int count() const { return blocks_.width * blocks_.height; }
    [[nodiscard]] std::vector<PlacedObject> make(int index, const Job& job) const;

    /// A rule in map pixels and legend indices.
    struct Rule {
        double spacing;
        Stream stream;
        CellLattice clumps;
        CellLattice fringes;
        std::bitset<256> biomes;
    };

private:
    const Plan& plan_;
    MapArea area_;
    std::vector<Rule> rules_;
    Size blocks_;
};

std::vector<PlacedObject> objects_in(const Plan& plan, const MapArea& area, const Job& job);

} // namespace strata
