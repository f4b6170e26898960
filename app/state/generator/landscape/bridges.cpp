#include "state/generator/landscape/figures.hpp"

#include <glm/geometric.hpp>

#include "products/shapes/feature_shapes.hpp"

namespace strata {

std::vector<Plank> planks_of(const Plan& plan) {
    constexpr std::size_t most_planks = 50'000;
    const WorldSettings& world = plan.recipe.world;
    const double pixel = metres_per_sample(world);
    std::vector<Plank> planks;
    for (const FeatureShape& feature :
         features_within(plan, {0, 0, 1.0 * world.size.width, 1.0 * world.size.height})) {
        const MapShape& bridge = feature.shape;
        if (bridge.kind != MapShape::Kind::bridge || bridge.lines[0].size() < 2) {
            continue;
        }
        const Polyline& line = bridge.lines[0];
        const auto point = [&](std::size_t i) {
            const double level = (bridge.heights[i] - plan.sea_level) * world.height_range_metres;
            return glm::dvec3(line[i].x * pixel, level, line[i].y * pixel);
        };
        const double pace = Plank::length * bridge.width;
        // It rests on both banks.
        double along = -2 * pace;
        for (std::size_t i = 1; i < line.size(); ++i) {
            const glm::dvec3 way = point(i) - point(i - 1);
            const double length = glm::length(way) + 1e-9;
            const double end = length + (i + 1 == line.size() ? 2.5 * pace : 0);
            for (; along < end && planks.size() < most_planks; along += pace) {
                const glm::dvec3 at = point(i - 1) + way * (along / length);
                planks.push_back(
                    {{at.x, at.z}, at.y, bridge.width, std::atan2(way.x, way.z), way.y / length});
            }
            along -= length;
        }
    }
    return planks;
}

} // namespace strata
