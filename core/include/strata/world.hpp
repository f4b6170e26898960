#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "strata/grid.hpp"
#include "strata/job.hpp"
#include "strata/recipe.hpp"

namespace strata {

struct Plan;

/// What one index of the biome map stands for.
struct LegendEntry {
    std::string name;
    Color color;

    bool operator==(const LegendEntry&) const = default;
};

/// A recipe made ready for sampling. Regions join without seams: any piece equals the same
/// samples of a larger one, bit for bit. Copies are cheap, and any thread may sample at any time.
class World {
public:
    /// Bakes erosion and rivers, if the recipe has them. Throws `Error` if it is not valid.
    explicit World(const Recipe& recipe, const Job& job = {});

    [[nodiscard]] const Recipe& recipe() const;
    /// The recipe's biomes, and then any that water adds. Rules with the same name and colour are
    /// one entry.
    [[nodiscard]] const std::vector<LegendEntry>& legend() const;
    /// Heights below this lie under the sea. With thresholds by share, it is measured.
    [[nodiscard]] float sea_level() const;

    /// Values from 0 to 1.
    [[nodiscard]] Grid<float> field(Field field, const Region& region, const Job& job = {}) const;

    /// The height of the ground, or of the lake over it.
    [[nodiscard]] Grid<float> surface(const Region& region, const Job& job = {}) const;

    /// Indices into `legend()`.
    [[nodiscard]] Grid<std::uint8_t> biomes(const Region& region, const Job& job = {}) const;

private:
    std::shared_ptr<const Plan> plan_;
};

} // namespace strata
