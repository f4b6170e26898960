// The levels of a road, which keeps to its grade and bridges the water.

#include <utility>

#include <fmt/format.h>

#include "features/laying.hpp"
#include "features/stakes.hpp"

namespace strata::works {
namespace {

/// In metres.
constexpr double bridge_clearance = 1.2;

/// "0.412,0.377", as in a path.
std::string in_fractions(MapPoint point, const Space& space) {
    return fmt::format("{:.3f},{:.3f}", point.x / space.frame.size.width,
                       point.y / space.frame.size.height);
}

/// What a road must keep to. Its ends, and where it meets a pad or a road, are fixed.
struct RoadLimits {
    explicit RoadLimits(Stakes& stakes)
        : ground(stakes.size()), water(stakes.size(), -nowhere_near), least(stakes.size()),
          most(stakes.size(), nowhere_near) {
        const Space& space = stakes.space;
        const double near = stream_guard(space) / space.pixel;
        for (std::size_t i = 0; i < stakes.size(); ++i) {
            for (const Spot& spot : stakes.across(i)) {
                water[i] = stakes.is_wet(spot) || spot.bank < near / 2
                               ? std::max(water[i], stakes.top(spot))
                               : water[i];
                stakes.stations[i].over_water |= stakes.is_wet(spot) || spot.bank < near;
            }
            least[i] = std::max(water[i] + bridge_clearance, stakes.tide() + above_the_tide);
            ground[i] = stakes.top(stakes.middle(i));
            if (stakes.middle(i).built >= 1) {
                least[i] = most[i] = ground[i];
            } else if (i == 0 || i + 1 == stakes.size()) {
                least[i] = most[i] = std::max(ground[i], least[i]);
            }
        }
        add_landings(stakes);
    }

    /// It is level for one station more, across the verge of the pad or the road that it meets.
    void add_landings(const Stakes& stakes) {
        const Profile fixed = most;
        for (std::size_t i = 1; i + 1 < stakes.size(); ++i) {
            for (const std::size_t beside : {i - 1, i + 1}) {
                if (stakes.middle(beside).built >= 1 && fixed[i] == nowhere_near) {
                    least[i] = most[i] = fixed[beside];
                }
            }
        }
    }

    Profile ground;
    /// The level of the water that it crosses.
    Profile water;
    Profile least;
    Profile most;
};

/// The steepest climb between two fixed stations, or from one of them up to water on the way.
struct Climb {
    double height = 0;
    double length = 1;
    std::size_t from = 0;
    std::size_t to = 0;

    [[nodiscard]] double slope() const { return height / length; }
};

Climb steepest_climb(const RoadLimits& limits, const Profile& along, std::size_t a, std::size_t b) {
    Climb steepest{std::abs(limits.most[a] - limits.most[b]), along[b] - along[a] + 1e-9, a, b};
    for (std::size_t i = a + 1; i < b; ++i) {
        for (const std::size_t end : {a, b}) {
            const Climb up{limits.water[i] - limits.most[end],
                           std::abs(along[i] - along[end]) + 1e-9, end, i};
            steepest = up.slope() > steepest.slope() ? up : steepest;
        }
    }
    return steepest;
}

/// Its grade, or in a stretch where that cannot be kept, the least that can.
Profile allowed_rises(Stakes& stakes, const RoadLimits& limits) {
    const double grade = stakes.feature.grade / 100;
    // A little is kept in hand for rounding.
    Profile rises = stakes.rises(0.995 * grade);
    Climb worst;
    for (std::size_t a = 0, b = 1; b < stakes.size(); ++b) {
        if (limits.most[b] == nowhere_near) {
            continue;
        }
        const Climb climb = steepest_climb(limits, stakes.along, a, b);
        for (; a < b; ++a) {
            rises[a + 1] =
                std::max(rises[a + 1], climb.slope() * (stakes.along[a + 1] - stakes.along[a]));
        }
        const auto excess = [=](const Climb& one) { return one.height - grade * one.length; };
        worst = excess(climb) > std::max(excess(worst), 0.1) ? climb : worst;
    }
    if (worst.height > 0) {
        stakes.faults.push_back(fmt::format(
            "climbs {} in {} between {} and {}, so it is {:.3g}% steep and not {}%; it needs {} "
            "more, or a steeper grade",
            metres_text(worst.height), metres_text(worst.length),
            in_fractions(stakes.stations[worst.from].point, stakes.space),
            in_fractions(stakes.stations[worst.to].point, stakes.space), 100 * worst.slope(),
            stakes.feature.grade, metres_text(worst.height / grade - worst.length)));
    }
    return rises;
}

/// Far enough from the water for the foot of the embankment to end before it.
void extend_bridges(Stakes& stakes, const Profile& ground, const Profile& levels) {
    const Stations wet = stakes.stations;
    const auto count = std::ssize(wet);
    for (const int step : {1, -1}) {
        double water = -nowhere_near;
        bool was_wet = false;
        bool is_aloft = false;
        for (std::ptrdiff_t i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step) {
            water = wet[i].over_water ? step * wet[i].along : water;
            const double foot = 0.75 * stakes.feature.width + std::max(levels[i] - ground[i], 0.0);
            is_aloft = std::exchange(was_wet, wet[i].over_water) || wet[i].over_water ||
                       (is_aloft && step * wet[i].along - water <= foot);
            stakes.stations[i].over_water |= is_aloft;
        }
    }
}

/// Where two of its stretches overlap, the ground can be at the level of only one.
void check_crossings(Work& road) {
    const Space& space = road.space;
    double worst = 1;
    std::string fault;
    std::vector<int> pieces;
    for (const Station& station :
         subdivided(road.stations, space, road.feature->width / space.pixel)) {
        const Place place = space.place(station.point);
        pieces.clear();
        road.gather({place.at, station.radius}, {.with_banks = false}, pieces);
        for (const int piece : pieces) {
            const Pull other = road.pull(place, {&piece, 1});
            const double apart = std::abs(other.level - station.level) * space.range -
                                 road.feature->width * road.feature->grade / 50;
            const auto& [from, to] = std::tie(road.stations[piece], road.stations[piece + 1]);
            const bool is_beside = from.along - 3 * station.radius < station.along &&
                                   station.along < to.along + 3 * station.radius;
            if (!is_beside && other.edge.distance < 0.5 * station.radius && apart > worst) {
                worst = apart;
                fault =
                    fmt::format("runs into itself at {}, where its two levels are {} apart",
                                in_fractions(station.point, space),
                                metres_text(std::abs(other.level - station.level) * space.range));
            }
        }
    }
    if (!fault.empty()) {
        road.faults.push_back(fault);
    }
}

} // namespace

Work lay_road(Stakes stakes) {
    const RoadLimits limits(stakes);
    const Profile rises = allowed_rises(stakes, limits);
    const Profile most = envelope_under(limits.most, rises);
    const Profile least = envelope_over(limits.least, rises);
    // What is fixed comes before a bridge's clearance.
    const auto hold = [&](Profile levels) {
        for (std::size_t i = 0; i < levels.size(); ++i) {
            levels[i] = std::min(std::max(levels[i], least[i]), most[i]);
        }
        return levels;
    };
    const Profile fitted = graded(hold(eased(limits.ground, stakes.along, 12)), rises);
    const Profile levels = hold(eased(hold(fitted), stakes.along, 12));
    extend_bridges(stakes, limits.ground, levels);
    const double width = stakes.feature.width;
    Work road = stakes.finish(levels, {.verge = width / 4}, 0.75 * width, 3);
    check_crossings(road);
    return road;
}

} // namespace strata::works
