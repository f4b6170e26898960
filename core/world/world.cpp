#include "strata/world.hpp"

#include "recipe/validate.hpp"
#include "world/planner.hpp"

namespace strata {

World::World(const Recipe& recipe, const Job& job) : plan_(Planner().plan(recipe, job)) {}

const Recipe& World::recipe() const {
    return plan_->recipe;
}

const std::vector<LegendEntry>& World::legend() const {
    return plan_->legend;
}

float World::sea_level() const {
    return plan_->sea_level;
}

Grid<float> World::field(Field field, const Region& region, const Job& job) const {
    validate(region);
    return *Patch().field(*plan_, field, region, job);
}

Grid<float> World::surface(const Region& region, const Job& job) const {
    validate(region);
    return Patch().water(*plan_, region, job)->surface;
}

Grid<std::uint8_t> World::biomes(const Region& region, const Job& job) const {
    validate(region);
    return *Patch().biomes(*plan_, region, job);
}

} // namespace strata
