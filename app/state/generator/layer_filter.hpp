#pragma once

// Looking at a world without some of its layers. No recipe and no export knows of it.

#include <cstdint>
#include <memory>

#include "base/stage.hpp"
#include "world/planner.hpp"

namespace strata {

struct LayerFilter {
    Field field = Field::height;
    /// Bit M − 1 leaves out layer M.
    std::uint32_t muted = 0;

    static constexpr std::uint32_t bit(int m) { return std::uint32_t{1} << (m - 1); }
    [[nodiscard]] bool mutes(int m) const { return (muted & bit(m)) != 0; }
    /// Also without the layers that are finer than M.
    [[nodiscard]] LayerFilter down_to(int m) const { return {field, muted | (bit(m) - 1)}; }

    bool operator==(const LayerFilter&) const = default;
};

class FilteredPlans {
public:
    /// The plan with the filter's layers flat at their means, and its thresholds where they were.
    /// It has no erosion and no rivers, which were baked from all the layers.
    std::shared_ptr<const Plan> of(const std::shared_ptr<const Plan>& whole, LayerFilter filter,
                                   const Job& job);

private:
    Planner planner_;
    Stage<std::shared_ptr<const Plan>, std::shared_ptr<const Plan>> dry_;
};

} // namespace strata
