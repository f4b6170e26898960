#include "products/shapes/province_rivers.hpp"

#include "water/waterways.hpp"
#include "world/endless/mosaic.hpp"

namespace strata {

MapShapes province_rivers(const Plan& plan, const Box& area) {
    MapShapes rivers;
    if (!plan.provinces || plan.provinces->source().recipe.rivers.density == 0) {
        return rivers;
    }
    const Region corners = corners_round({area.left, area.top}, {area.right(), area.bottom()});
    for (const auto& province : plan.provinces->over(corners, {})) {
        const MapPoint origin{1.0 * province->x, 1.0 * province->y};
        std::vector<Reach> reaches = province->waterways->rivers.reaches();
        std::erase_if(reaches, [&](const Reach& reach) {
            const MapPoint start = origin + MapPoint{reach.from.x, reach.from.y};
            return !area.holds(start) || start.x == area.right() || start.y == area.bottom();
        });
        for (MapShape& river : river_shapes(reaches, province->basin->grid.frame.size)) {
            for (MapPoint& point : river.lines[0]) {
                point = point + origin;
            }
            rivers.push_back(std::move(river));
        }
    }
    return rivers;
}

} // namespace strata
