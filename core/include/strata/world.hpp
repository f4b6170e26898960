#pragma once

#include <cstdint>
#include <memory>

#include "strata/grid.hpp"
#include "strata/job.hpp"
#include "strata/recipe.hpp"

namespace strata {

struct Plan;

/// A recipe made ready for sampling. Regions join without seams: any piece equals the same
/// samples of a larger one, bit for bit. Copies are cheap, and any thread may sample at any time.
class World {
public:
    /// Bakes erosion and rivers, if the recipe has them. Throws `Error` if it is not valid.
    explicit World(const Recipe& recipe, const Job& job = {});

    [[nodiscard]] const Recipe& recipe() const;

    /// Values from 0 to 1.
    [[nodiscard]] Grid<float> field(Field field, const Region& region, const Job& job = {}) const;

    /// Indices into `recipe().biomes`. With rivers on, the next two stand for river and lake.
    [[nodiscard]] Grid<std::uint8_t> biomes(const Region& region, const Job& job = {}) const;

private:
    std::shared_ptr<const Plan> plan_;
};

} // namespace strata
