#pragma once

#include <memory>
#include <optional>

#include "world/baker.hpp"
#include "world/patch.hpp"

namespace strata {

/// Turns recipes into plans, reusing what it measured for the recipe before.
class Planner {
public:
    /// Refuses a recipe that is not valid.
    std::shared_ptr<const Plan> plan(const Recipe& recipe, const Job& job = {});

    /// The recipe with a bake so coarse that it plans at once. There is none if `plan` has no slow
    /// bake ahead of it: the recipe needs none, or a coarse one, or the one that is held already.
    [[nodiscard]] std::optional<Recipe> draft(const Recipe& recipe) const;

    /// The field's bands in the other mode, with starts that keep the picture.
    Banding converted(const Plan& plan, Field field, Thresholds mode, const Job& job = {});

private:
    float sea_level(const Plan& unbaked, const Job& job);
    std::vector<float> band_starts(const Plan& plan, Field field, const Job& job);

    using SharesKey = std::pair<std::uint64_t, std::vector<double>>;

    Patch survey_;
    Baker baker_;
    Stage<SharesKey, std::vector<float>> coast_;
    PerField<Stage<SharesKey, std::vector<float>>> thresholds_;
};

} // namespace strata
