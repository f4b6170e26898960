#pragma once

#include <memory>
#include <vector>

#include "world/plan.hpp"

namespace strata {

struct Province;

/// Chooses which province of an endless world to bake next, as the view moves over it.
class Roaming {
public:
    /// A plan that waits for no slow bake, and is a draft while a province in sight needs one. It
    /// is the same pointer for as long as there is no better.
    std::shared_ptr<const Plan> look(const std::shared_ptr<const Plan>& whole,
                                     const std::vector<Region>& sight, const Job& job);
    /// Empty if there is nothing to bake.
    [[nodiscard]] Bakes next() const;

private:
    std::shared_ptr<const Plan> whole_;
    std::shared_ptr<const Plan> shown_;
    std::shared_ptr<const Province> next_;
};

/// Whether the region holds so many provinces that even their drafts would keep the user waiting.
bool is_seen_from_afar(const Plan& plan, const Region& region);

} // namespace strata
