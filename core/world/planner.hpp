#pragma once

#include <memory>

#include "world/patch.hpp"

namespace strata {

/// Turns recipes into plans, reusing what it measured for the recipe before.
class Planner {
public:
    /// Refuses a recipe that is not valid.
    std::shared_ptr<const Plan> plan(const Recipe& recipe, const Job& job = {});

    /// The field's bands in the other mode, with starts that keep the picture.
    Banding converted(const Plan& plan, Field field, Thresholds mode, const Job& job = {});

private:
    std::vector<float> band_starts(const Plan& plan, Field field, const Job& job);

    using SharesKey = std::pair<std::uint64_t, std::vector<double>>;

    Patch survey_;
    PerField<Stage<SharesKey, std::vector<float>>> thresholds_;
};

} // namespace strata
