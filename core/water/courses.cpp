#include "water/courses.hpp"

namespace strata {

Way Valleys::way(const RiverPoint& from, const RiverPoint& to) const {
    const Squeeze squeeze = grid.frame.squeeze(from.y);
    return {grid.x.shortest(to.x - from.x) / squeeze.east,
            grid.y.shortest(to.y - from.y) / squeeze.south};
}

RiverPoint Valleys::moved(RiverPoint point, Way by) const {
    const Squeeze squeeze = grid.frame.squeeze(point.y);
    point.x = static_cast<float>(grid.x.on_map(point.x + by.x * squeeze.east));
    point.y += by.y * squeeze.south;
    point.y = static_cast<float>(grid.y.polar ? std::clamp<double>(point.y, 0, grid.y.length - 1)
                                              : grid.y.on_map(point.y));
    return point;
}

std::vector<float> Valleys::distances(const std::vector<RiverPoint>& points) const {
    std::vector<float> all(points.size());
    for (std::size_t i = 1; i < points.size(); ++i) {
        all[i] = all[i - 1] + way(points[i - 1], points[i]).length();
    }
    return all;
}

float Valleys::at(const Grid<float>& values, const RiverPoint& place) const {
    return between_cells(grid, values, place.x, place.y);
}

float Valleys::sediment(const RiverPoint& place) const {
    return at(waterways.silt, place) +
           (terrain.sediment.samples().empty() ? 0 : at(terrain.sediment, place));
}

bool Valleys::is_on_map(const RiverPoint& place) const {
    const auto holds = [](const BakeAxis& axis, float position) {
        return axis.wraps || (position >= 0 && position <= axis.length - 1);
    };
    return holds(grid.x, place.x) && holds(grid.y, place.y);
}

float Valleys::slope(float rise, float distance) const {
    return rise * static_cast<float>(std::max(grid.x.length, grid.y.length)) / (distance + 1e-6F);
}

bool Valleys::floods(const RiverPoint& river, float height, float distance) const {
    // Loose banks give way.
    const bool loose = sediment(river) > river.depth;
    return slope(std::abs(height - river.level) - river.depth, distance) < (loose ? 1.1F : 0.4F);
}

} // namespace strata
