#include "features/streams.hpp"

#include <numeric>

#include "features/course.hpp"
#include "features/reshape.hpp"
#include "water/river_runs.hpp"

namespace strata::works {
namespace {

/// What the works do at one point of a river.
struct Fate {
    bool is_buried = false;
    bool is_in_lake = false;
    bool joins = false;
    float rise = 0;
};

/// A larger river flows on, and so does one that the drawn river ends in.
bool takes_in(const Work& river, const Place& place, double radius) {
    const double width = river.feature->width;
    return radius <= width && !river.space.within(place.at, river.stations.back().at, 2 * width);
}

Fate fate_of(const RiverPoint& point, const Place& place, std::span<const Near> works) {
    Fate fate;
    Spot spot{point.level - point.depth, point.level, 1, -point.radius};
    for (const auto& [work, pieces] : works) {
        if (work->kind() == Feature::Kind::border) {
            continue;
        }
        const Pull pull = work->pull(place, pieces);
        const bool is_inside = pull.edge.distance < 0;
        fate.is_buried |= work->kind() == Feature::Kind::pad && (is_inside || pull.cut > 0.08);
        fate.is_in_lake |= work->kind() == Feature::Kind::lake && is_inside;
        fate.joins |= work->kind() == Feature::Kind::river && is_inside &&
                      takes_in(*work, place, point.radius * work->space.pixel);
        reshape(spot, *work, pull);
    }
    fate.rise = fate.is_buried ? 0 : spot.surface - point.level;
    return fate;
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
    const std::vector<Station> stations = subdivided(river.stations, space, 4);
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
    std::vector<Fate> fates(points.size());
    for_each_place_near({works.begin() + static_cast<std::ptrdiff_t>(index) + 1, works.end()},
                        places, {},
                        [&](std::size_t i, const Place& place, std::span<const Near> near) {
                            fates[i] = fate_of(points[i], place, near);
                            points[i].level += fates[i].rise;
                        });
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
                               const Space& space)
    : grid_(grid), reaches_(reaches),
      below_(reaches_below({reaches.begin(), reaches.end()}, space.frame.size)) {
    std::vector<std::pair<std::uint32_t, int>> keys;
    keys.reserve(reaches.size());
    for (int i = 0; i < std::ssize(reaches); ++i) {
        keys.emplace_back(z_order({reaches[i].from.x, reaches[i].from.y}, space.frame.size), i);
    }
    std::ranges::sort(keys);
    for (const auto& [key, i] : keys) {
        order_.push_back(i);
        places_.push_back(space.place({reaches[i].from.x, reaches[i].from.y}));
    }
}

Streams NaturalStreams::among(const Works& works, const Streams& before) const {
    std::vector<Fate> fates(reaches_.size());
    for_each_place_near(works, places_, {},
                        [&](std::size_t i, const Place& place, std::span<const Near> near) {
                            fates[order_[i]] = fate_of(reaches_[order_[i]].from, place, near);
                        });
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

    Streams streams;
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
    for (std::size_t i = 0; i < works.size(); ++i) {
        if (works[i]->kind() == Feature::Kind::river) {
            add_drawn_reaches(works, i, streams.reaches);
        }
    }
    streams.drawn = streams.reaches.size() - (reaches_.size() - streams.gone.size());
    return streams;
}

} // namespace strata::works
