#include "world/close_up/close_up_steps.hpp"

#include "recipe/close_up.hpp"
#include "world/close_up/inherit.hpp"
#include "world/planner.hpp"

namespace strata {
namespace {

struct PlanParent {
    Shared<Recipe> recipe;
    /// It knows the parent's bakes, and keeps them alive.
    Bakery bakery;

    [[nodiscard]] static double cost() { return 0.1; }
    [[nodiscard]] std::shared_ptr<const Plan> bake(const Job& job) const {
        // A close-up has its own copies of the features, which it lays at its own scale.
        Recipe bare = *recipe.content;
        bare.features = {};
        return Planner(bakery).plan(bare, job);
    }
    bool operator==(const PlanParent& other) const { return recipe == other.recipe; }
};

/// It runs with the other bakes, or earlier if it is read before them.
template <class Order>
auto order_on_demand(Bakery& bakery, const Order& order) {
    auto offered = bakery.offer(order);
    bakery.order(order);
    return offered;
}

} // namespace

void start_from_parent(Model& model, const Recipe& recipe, Bakery& bakery) {
    const WorldSettings& world = recipe.world;
    model.inheritance = order_on_demand(
        bakery,
        close_ups::Inherit{order_on_demand(bakery, PlanParent{recipe.close_up.parent, bakery}),
                           recipe.close_up,
                           {.seed = world.seed,
                            .size = world.size,
                            .width_metres = world.width_metres,
                            .height_range_metres = world.height_range_metres},
                           recipe.erosion.resolution,
                           recipe.rivers.width});
    const OnDemand<Inheritance>& all = model.inheritance;
    const auto from = [&](Inherited what) { return Chain{FromParent{all, what}}; };
    model.chains = {from(Inherited::ground), from(Inherited::temperature),
                    from(Inherited::moisture)};
    model.chains.temperature.emplace_back(ParentLapse{all});

    Conditions& conditions = model.conditions;
    conditions.inflows = {all.bake, {all.result, &all.result->inflows}};
    if (recipe.imported.picture) {
        return;
    }
    conditions.held = from(Inherited::held);
    conditions.lakes = from(Inherited::lakes);
    const auto weights = [&](Landform landform) -> Chain& {
        return conditions.landforms[static_cast<std::size_t>(landform)];
    };
    weights(Landform::alps) = from(Inherited::alps);
    weights(Landform::dunes) = from(Inherited::dunes);
}

} // namespace strata
