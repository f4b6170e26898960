#include "features/land.hpp"

namespace strata::works {

const Land::Tile& Land::tile(const Region& region) {
    constexpr std::size_t most_tiles = 2048;
    const std::tuple key(region.x, region.y, region.scale);
    if (const auto found = tiles_.find(key); found != tiles_.end()) {
        return found->second;
    }
    if (tiles_.size() == most_tiles) {
        tiles_.clear();
    }
    const Water& water = sample(region);
    Tile& made = tiles_[key];
    for (int i = 0; i < std::ssize(made); ++i) {
        made[i] = Spot::of(water, i % region.width, i / region.width);
    }
    return made;
}

Spot Land::bare(MapPoint point, double step) {
    const MapPoint cell = point * (1 / step);
    const auto start = [](double place) {
        return static_cast<std::int64_t>(std::floor(place / tile_side)) * tile_side;
    };
    const Region region{start(cell.x), start(cell.y), tile_side + 1, tile_side + 1, 1 / step};
    const MapPoint inside = cell - MapPoint{1.0 * region.x, 1.0 * region.y};
    const int column = std::min(static_cast<int>(inside.x), tile_side - 1);
    const int row = std::min(static_cast<int>(inside.y), tile_side - 1);
    const Spot* first = &tile(region)[row * (tile_side + 1) + column];
    const std::array corners = {first[0], first[1], first[tile_side + 1], first[tile_side + 2]};
    const auto blend = [&](auto part) {
        const auto along = [&](int i) {
            return part(corners[i]) +
                   (inside.x - column) * (part(corners[i + 1]) - part(corners[i]));
        };
        return static_cast<float>(along(0) + (inside.y - row) * (along(2) - along(0)));
    };
    Spot spot{blend([](const Spot& one) { return one.ground; }),
              blend([](const Spot& one) { return one.surface; })};
    if (std::ranges::min(corners, {}, &Spot::bank).bank < nowhere_near) {
        spot.bank = blend([](const Spot& one) { return std::min(one.bank, 2.0F); });
    }
    spot.is_sunken = corners[0].is_sunken;
    // Water is level, whatever the shore beside it does.
    const Spot stream = std::ranges::max(corners, {}, &Spot::river);
    const Spot lake = std::ranges::max(corners, {}, &Spot::is_lake);
    spot.river = spot.bank < 0 ? stream.river : 0;
    if (spot.river == 0) {
        spot.surface = lake.is_lake()     ? std::max(lake.surface, spot.ground)
                       : stream.river > 0 ? spot.surface
                                          : spot.ground;
        spot.ground = lake.is_lake() ? spot.ground : spot.surface;
    }
    return spot;
}

std::vector<Spot> Land::at(std::span<const MapPoint> points, double step, const Works& works) {
    step = power_of_two_above(std::max(step, 1.0));
    std::vector<Spot> spots;
    std::vector<Place> places;
    for (const MapPoint point : points) {
        spots.push_back(bare(point, step));
        places.push_back(space.place(point));
    }
    for_each_cluster_near(works, places, {}, [&](const Cluster& cluster) {
        cluster.for_each_pull([&](std::size_t i, const Work& work, const Pull& pull) {
            reshape(spots[cluster.indices[i]], work, pull);
        });
    });
    return spots;
}

} // namespace strata::works
