#include "features/laying.hpp"

#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "features/stakes.hpp"

namespace strata::works {
namespace {

double part_way_up(std::vector<double> levels, double share) {
    const auto place = levels.begin() + std::lround(share * (1.0 * levels.size() - 1));
    std::ranges::nth_element(levels, place);
    return *place;
}

/// The nearest to it that the map's heights can hold, and no less than `least`.
double level_in_range(Stakes& stakes, double level, double least) {
    const double highest = stakes.space.above_sea(1);
    const double held = std::min(std::max(level, least), highest);
    if (stakes.feature.level && std::abs(held - level) > 0.02) {
        stakes.faults.push_back(
            level > highest
                ? fmt::format("lies {} below its level, as the heights end {} above the sea; raise "
                              "world.height_range_metres",
                              metres_text(level - held), metres_text(highest))
                : fmt::format("lies {} above its level, as it can be no lower than {}",
                              metres_text(held - level),
                              stakes.feature.is_water() ? "the sea" : "height 0"));
    }
    return held;
}

/// As much is cut as is filled.
double middle_level(const Stakes& stakes, const Polyline& line, Land& land, const Works& works) {
    constexpr int across = 16;
    const Outline outline(line, {stakes.space.frame.size, Wrap::none});
    const Box box = outline.bounds();
    Polyline points = {line.front()};
    for (int y = 0; y < across; ++y) {
        for (int x = 0; x < across; ++x) {
            const MapPoint point{box.left + box.width * (x + 0.5) / across,
                                 box.top + box.height * (y + 0.5) / across};
            if (outline.holds(point)) {
                points.push_back(point);
            }
        }
    }
    double sum = 0;
    for (const Spot& spot : land.at(points, std::max(box.width, box.height) / 96, works)) {
        sum += stakes.top(spot);
    }
    return std::max(sum / static_cast<double>(points.size()), stakes.tide() + 2 * above_the_tide);
}

Work lay_pad(Stakes stakes, double from_ground) {
    const double level = level_in_range(stakes, stakes.feature.level.value_or(from_ground),
                                        stakes.space.above_sea(0));
    const double round = stakes.along.back();
    return stakes.finish(Profile(stakes.size(), level), {.verge = round / 800 + 1e-3},
                         round / 80 + 1e-3, 3);
}

/// A low dam holds it on a quarter of its shore, but it drowns no stream.
double spilling_level(const Stakes& stakes) {
    std::vector<double> shore;
    double water = nowhere_near;
    for (std::size_t i = 0; i < stakes.size(); ++i) {
        const Spot& spot = stakes.middle(i);
        shore.push_back(stakes.top(spot));
        water = spot.bank < 0.5F || spot.is_lake() ? std::min(water, shore.back()) : water;
    }
    return std::max(std::min(part_way_up(shore, 0.25), water), stakes.tide() + 2 * above_the_tide);
}

Work lay_lake(Stakes stakes) {
    const Feature& lake = stakes.feature;
    const double level = level_in_range(stakes, lake.level ? *lake.level : spilling_level(stakes),
                                        stakes.tide() + 0.01);
    const double round = stakes.along.back();
    const double depth =
        lake.depth.value_or(std::min({round / 150, 0.9 * (level - stakes.tide()), 100.0}));
    const Section section{.verge = round / 150 + 1e-3,
                          .lip = std::min(round / 2000, 1.0),
                          .depth = depth,
                          .margin = std::min(6 * depth, round / 16) + 1e-3};
    return stakes.finish(Profile(stakes.size(), level), section, round / 50 + 1e-3, 2.5);
}

/// From its spring it widens, unless it comes out of water.
void taper_spring(Stakes& stakes) {
    const double length = std::min(8 * stakes.feature.width, 0.15 * stakes.along.back());
    for (std::size_t i = 0; !stakes.is_wet(stakes.middle(0)) && stakes.along[i] < length; ++i) {
        stakes.stations[i].radius *= 0.25 + 0.75 * stakes.along[i] / length;
    }
}

void check_river(Stakes& stakes, const Profile& levels) {
    const std::size_t last = stakes.size() - 1;
    const double end = stakes.top(stakes.middle(last));
    const double climb = end - stakes.top(stakes.middle(0));
    if (climb > 1) {
        stakes.faults.push_back(fmt::format(
            "ends {} higher than it starts, and is cut that deep to run downhill; it runs from its "
            "first point, so reverse it",
            metres_text(climb)));
    } else if (stakes.is_wet(stakes.middle(last)) && end - levels[last] > 2) {
        stakes.faults.push_back(fmt::format(
            "arrives {} below the water that it ends in, as it passes lower ground on its way",
            metres_text(end - levels[last])));
    }
}

Work lay_river(Stakes stakes) {
    const Feature& river = stakes.feature;
    const double lip = std::clamp(river.width / 25, 0.1, 2.0);
    // It lies between banks, but not so low that it would arrive below other water.
    Profile lowest(stakes.size());
    double water_ahead = stakes.tide();
    for (std::size_t i = stakes.size(); i-- > 0;) {
        const Spot& middle = stakes.middle(i);
        const bool flooded = stakes.stations[i].over_water = middle.is_flooded(stakes.space);
        const double ground =
            stakes.top(flooded ? middle : std::ranges::min(stakes.across(i), {}, &Spot::surface));
        water_ahead = stakes.is_wet(middle) ? ground : water_ahead;
        lowest[i] = std::max(ground - lip, std::min(water_ahead, ground));
    }
    std::partial_sum(lowest.begin(), lowest.end(), lowest.begin(), std::ranges::min);
    Profile levels = eased(lowest, stakes.along, 24);
    std::ranges::transform(levels, lowest, levels.begin(), std::ranges::min);
    std::partial_sum(levels.begin(), levels.end(), levels.begin(), std::ranges::min);
    taper_spring(stakes);
    check_river(stakes, levels);
    const Section section{.verge = 0.4 * river.width,
                          .lip = lip,
                          .depth = river.depth.value_or(std::clamp(river.width / 8, 0.2, 12.0)),
                          .margin = 1.6 * stakes.space.pixel};
    return stakes.finish(levels, section, 1.5 * river.width, 2);
}

Work lay_border(Stakes stakes) {
    Profile levels(stakes.size());
    for (std::size_t i = 0; i < stakes.size(); ++i) {
        levels[i] = stakes.top(stakes.middle(i));
    }
    return stakes.finish(levels, {}, 0, 0);
}

} // namespace

std::string metres_text(double length) {
    return length >= 10 ? fmt::format("{:.0f} m", length) : fmt::format("{:.2g} m", length);
}

Work lay(const Shared<Feature>& feature, const Polyline& line, Land& land, const Works& works) {
    Stakes stakes(feature, line, land, works);
    switch (feature->kind) {
    case Feature::Kind::pad: {
        const double level = feature->level ? 0 : middle_level(stakes, line, land, works);
        return lay_pad(std::move(stakes), level);
    }
    case Feature::Kind::road: return lay_road(std::move(stakes));
    case Feature::Kind::river: return lay_river(std::move(stakes));
    case Feature::Kind::lake: return lay_lake(std::move(stakes));
    default: return lay_border(std::move(stakes));
    }
}

} // namespace strata::works
