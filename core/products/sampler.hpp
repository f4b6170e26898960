#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "products/map.hpp"

namespace strata {

class Scout;

/// What stands behind a `World`: a plan, and the grids of the chunk that each thread last asked
/// for. Any thread may use it.
class Sampler {
public:
    /// Takes up those of the known bakes that fit.
    Sampler(const Recipe& recipe, Bakery known, const Job& job);

    [[nodiscard]] const Plan& plan() const { return *plan_; }
    /// Knows this plan's bakes.
    [[nodiscard]] const Bakery& bakery() const { return bakery_; }

    /// All that have samples.
    [[nodiscard]] std::vector<Map> maps() const;
    /// Refuses a name that is not that of one of them.
    [[nodiscard]] Map map_named(std::string_view name) const;
    /// How many samples beyond the region the map usually reads.
    [[nodiscard]] int margin_of(const Map& map, const Region& region) const;

    /// As `World::prepare`.
    bool prepare(const Region& region) const;

    /// Whether a region is small enough to have its grids kept.
    [[nodiscard]] static bool is_chunk(const Region& region, int margin);
    /// Lends a patch to `use`, which reads up to `margin` samples beyond the region. Refuses a
    /// region that is not valid.
    void sample(const Region& region, int margin, const Job& job,
                const std::function<void(const Sampling&)>& use) const;

private:
    struct Slot {
        /// Nobody waits for it, so a child of `fork` cannot hang here.
        std::atomic_flag busy;
        std::unique_ptr<MapPatch> patch;
        Region chunk;
        /// What the patch covers beyond the chunk, and the most that a map of it has needed.
        int margin = 0;
        int needed = 0;

        MapPatch& patch_for(const Region& region, int least_margin);
    };

    std::shared_ptr<const Plan> plan_;
    Bakery bakery_;
    mutable std::vector<Slot> slots_;
    /// Null unless the world is endless.
    std::shared_ptr<Scout> scout_;
};

} // namespace strata
