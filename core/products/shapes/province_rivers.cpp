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

std::vector<Reach> reaches_at_home(const Plan& plan) {
    std::vector<Reach> reaches = reaches_of(plan);
    const Box home{0, 0, 1.0 * plan.frame.size.width, 1.0 * plan.frame.size.height};
    for (MapShape& river :
         province_rivers(plan, home.grown(std::max(home.width, home.height) / 64))) {
        for (std::size_t i = 0; i < river.course.size(); ++i) {
            river.course[i].x = static_cast<float>(river.lines[0][i].x);
            river.course[i].y = static_cast<float>(river.lines[0][i].y);
            if (i > 0) {
                reaches.push_back({river.course[i - 1], river.course[i]});
            }
        }
    }
    return reaches;
}

} // namespace strata
