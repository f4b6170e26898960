#pragma once

#include <map>
#include <memory>

#include "world/patch.hpp"

namespace strata {

class FeatureCache;

/// Turns recipes into plans, reusing what it measured for the recipe before.
class Planner {
public:
    Planner() = default;
    /// It takes up those of the known bakes that someone still holds.
    explicit Planner(Bakery known) : bakery_(std::move(known)) {}
    [[nodiscard]] const Bakery& bakery() const { return bakery_; }

    /// Refuses a recipe that is not valid.
    std::shared_ptr<const Plan> plan(const Recipe& recipe, const Job& job = {}) {
        return make(recipe, job);
    }

    /// The bakes that `plan` needs for this recipe, done or not. They may be run on another thread,
    /// and `plan` takes them up for as long as someone holds them.
    Bakes bakes_of(const Recipe& recipe, const Job& job = {});

    /// The field's bands in the other mode, with starts that keep the picture. `shown` saves
    /// planning again, unless it is a draft or that of another recipe.
    Banding converted(const Recipe& recipe, const Plan& shown, Field field, Thresholds mode,
                      const Job& job = {});

private:
    friend class Drafter;

    std::shared_ptr<Plan> make(const Recipe& recipe, const Job& job);
    /// Without its features. Its drawing must not be frozen.
    std::shared_ptr<Plan> make_unbuilt(const Recipe& recipe, const Job& job);
    Model model_of(const Recipe& recipe, const Job& job);
    std::vector<float> band_starts(const Plan& plan, Field field, const Job& job);
    /// The plan that shares are measured on: this one, unless it has a drawing.
    const Plan& measured(const Plan& plan, const Job& job);

    using SharesKey = std::pair<std::uint64_t, std::vector<double>>;

    Patch survey_;
    Bakery bakery_;
    /// Null until a recipe has features.
    std::shared_ptr<FeatureCache> features_;
    /// Keeps the last plan's bakes alive for the next.
    Bakes baked_;
    Stage<Recipe, std::shared_ptr<const Plan>> undrawn_;
    /// By the length of the chain, since a sea margin asks for the sea level before and after it.
    std::map<std::size_t, Stage<SharesKey, std::vector<float>>> coasts_;
    PerField<Stage<SharesKey, std::vector<float>>> thresholds_;
};

} // namespace strata
