#include "products/level/cleared_ground.hpp"

#include "features/earthworks.hpp"
#include "features/near.hpp"

namespace strata {

void clear_features(const Plan& plan, std::vector<PlacedObject>& objects) {
    // In metres, so that no trunk stands on the very edge.
    constexpr double verge = 2;
    if (!plan.earthworks) {
        return;
    }
    const works::Space& space = plan.earthworks->works[0]->space;
    const auto likes_water = [&](const PlacedObject& object) {
        const std::vector<std::string>& biomes = plan.recipe.scatter[object.rule].biomes;
        return std::ranges::count(biomes, plan.legend[plan.river_index()].name) +
                   std::ranges::count(biomes, plan.legend[plan.lake_index()].name) >
               0;
    };
    std::vector<works::Place> places;
    places.reserve(objects.size());
    for (const PlacedObject& object : objects) {
        places.push_back(space.place({object.x / space.pixel, object.z / space.pixel}));
    }
    const auto clear = [&](std::size_t i, const works::Place& place,
                           std::span<const works::Near> near) {
        for (const auto& [work, pieces] : near) {
            const double out = work->edge(place, pieces, verge).distance;
            if (work->feature->is_water() ? out < 0 && !likes_water(objects[i]) : out <= verge) {
                objects[i].rule = -1;
                return;
            }
        }
    };
    using enum Feature::Kind;
    works::for_each_place_near(plan.earthworks->of_kinds({pad, road, river, lake}), places,
                               {false, verge}, clear);
    std::erase_if(objects, [](const PlacedObject& object) { return object.rule < 0; });
}

} // namespace strata
