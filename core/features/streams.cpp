#include "features/streams.hpp"

#include <numeric>

#include "features/course.hpp"
#include "features/reshape.hpp"
#include "water/river_runs.hpp"

namespace strata::works {
namespace {

/// A larger river flows on, and so does one that the drawn river ends in.
bool takes_in(const Work& river, const Place& place, double radius) {
    const double width = river.feature->width;
    return radius <= width && !river.space.within(place.at, river.stations.back().at, 2 * width);
}

/// `point_of(i)` is the river at `places[i]`.
std::vector<Fate> fates_of(const Works& works, std::span<const Place> places, auto point_of) {
    std::vector<Fate> fates(places.size());
    for_each_cluster_near(works, places, {}, [&](const Cluster& cluster) {
        std::array<Spot, Cluster::most_places> spots;
        std::ranges::transform(cluster.indices, spots.begin(), [&](std::size_t index) {
            const RiverPoint& point = point_of(index);
            return Spot{point.level - point.depth, point.level, 1, -point.radius};
        });
        cluster.for_each_pull([&](std::size_t i, const Work& work, const Pull& pull) {
            const RiverPoint& point = point_of(cluster.indices[i]);
            Fate& fate = fates[cluster.indices[i]];
            const bool is_inside = pull.edge.distance < 0;
            fate.is_buried |= work.kind() == Feature::Kind::pad && (is_inside || pull.cut > 0.08);
            fate.is_in_lake |= work.kind() == Feature::Kind::lake && is_inside;
            fate.joins |= work.kind() == Feature::Kind::river && is_inside &&
                          takes_in(work, cluster.places[i], point.radius * work.space.pixel);
            reshape(spots[i], work, pull);
            fate.rise = fate.is_buried ? 0 : spots[i].surface - point.level;
        });
    });
    return fates;
}

/// Interleaves the bits of both, so that places which are near on the map are near in order.
std::uint32_t z_order(MapPoint point, Size map) {
    const double side = std::max(map.width, map.height);
    const auto cell = [=](double at) {
        return static_cast<std::uint32_t>(std::clamp(at / side, 0.0, 1.0) * 65535);
    };
    const std::uint32_t x = cell(point.x);
    const std::uint32_t y = cell(point.y);
    std::uint32_t key = 0;
    for (int bit = 0; bit < 16; ++bit) {
        key |= (x >> bit & 1) << 2 * bit | (y >> bit & 1) << (2 * bit + 1);
    }
    return key;
}

/// In pieces as short as a natural river's, and without those that later works have covered.
void add_drawn_reaches(const Works& works, std::size_t index, std::vector<Reach>& reaches) {
    const Work& river = *works[index];
    const Space& space = river.space;
    const Stations stations = subdivided(river.stations, space, 4);
    std::vector<Place> places;
    std::vector<RiverPoint> points;
    for (const Station& station : stations) {
        const MapPoint at = places.emplace_back(space.place(station.point)).on_map;
        const double depth = river.section.depth * 2 * station.radius / river.feature->width;
        points.push_back({static_cast<float>(at.x), static_cast<float>(at.y),
                          static_cast<float>(station.radius / space.pixel),
                          static_cast<float>(station.level), river_size(space, station.radius),
                          static_cast<float>(depth / space.range)});
    }
    const std::vector<Fate> fates =
        fates_of({works.begin() + static_cast<std::ptrdiff_t>(index) + 1, works.end()}, places,
                 [&](std::size_t i) { return points[i]; });
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i].level += fates[i].rise;
    }
    const auto is_covered = [&](std::size_t i) {
        return stations[i].over_water || fates[i].is_in_lake || fates[i].is_buried;
    };
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (!is_covered(i - 1) || !is_covered(i)) {
            const MapPoint to = places[i - 1].on_map + (stations[i].point - stations[i - 1].point);
            Reach& reach = reaches.emplace_back(Reach{points[i - 1], points[i]});
            reach.to.x = static_cast<float>(to.x);
            reach.to.y = static_cast<float>(to.y);
        }
    }
}

} // namespace

NaturalStreams::NaturalStreams(const BakeGrid& grid, std::span<const Reach> reaches,
                               const Space& space, MapPoint origin)
    : grid_(grid), reaches_(reaches),
      below_(reaches_below({reaches.begin(), reaches.end()}, grid.frame.size)) {
    std::vector<std::pair<std::uint32_t, int>> keys;
    keys.reserve(reaches.size());
    for (int i = 0; i < std::ssize(reaches); ++i) {
        keys.emplace_back(z_order({reaches[i].from.x, reaches[i].from.y}, grid.frame.size), i);
    }
    std::ranges::sort(keys);
    for (const auto& [key, i] : keys) {
        order_.push_back(i);
        places_.push_back(space.place(origin + MapPoint{reaches[i].from.x, reaches[i].from.y}));
    }
}

std::vector<Fate> NaturalStreams::fates_among(const Works& works, const Works& changed,
                                              std::vector<Fate> before) const {
    std::vector<Place> places;
    std::vector<int> reaches;
    for_each_place_near(changed, places_, {}, [&](std::size_t i, const Place& place, auto) {
        places.push_back(place);
        reaches.push_back(order_[i]);
    });
    const std::vector<Fate> fresh =
        fates_of(works, places, [&](std::size_t i) { return reaches_[reaches[i]].from; });
    before.resize(reaches_.size());
    for (std::size_t i = 0; i < fresh.size(); ++i) {
        before[reaches[i]] = fresh[i];
    }
    return before;
}

Streams NaturalStreams::left_by(const Works& works, const Works& changed,
                                const Streams& before) const {
    Streams streams{.fates = fates_among(works, changed, before.fates)};
    const std::vector<Fate>& fates = streams.fates;
    // A stream that has joined a drawn river leaves its old bed dry, as far as the next tributary.
    std::vector<int> sources(reaches_.size());
    for (const int next : below_) {
        if (next >= 0) {
            ++sources[next];
        }
    }
    std::vector<bool> dry(reaches_.size());
    for (int first = 0; first < std::ssize(reaches_); ++first) {
        for (int i = first; fates[first].joins && i >= 0 && !dry[i];) {
            dry[i] = true;
            i = below_[i] >= 0 && --sources[below_[i]] == 0 ? below_[i] : -1;
        }
    }

    std::vector<Reach> left;
    for (int i = 0; i < std::ssize(reaches_); ++i) {
        const Fate& end = fates[below_[i] >= 0 ? below_[i] : i];
        if (dry[i] || fates[i].is_buried || (fates[i].is_in_lake && end.is_in_lake)) {
            streams.gone.push_back(i);
            continue;
        }
        Reach& reach = streams.reaches.emplace_back(left.emplace_back(reaches_[i]));
        reach.from.level += fates[i].rise;
        reach.to.level += end.rise;
    }
    if (!streams.gone.empty()) {
        streams.left = streams.gone == before.gone
                           ? before.left
                           : std::make_shared<const RiverIndex>(grid_, std::move(left));
    }
    return streams;
}

Streams NaturalStreams::among(const Works& works, const Works& changed,
                              const Streams& before) const {
    Streams streams = left_by(works, changed, before);
    for (std::size_t i = 0; i < works.size(); ++i) {
        if (works[i]->kind() == Feature::Kind::river) {
            add_drawn_reaches(works, i, streams.reaches);
        }
    }
    streams.drawn = streams.reaches.size() - (reaches_.size() - streams.gone.size());
    return streams;
}

} // namespace strata::works
