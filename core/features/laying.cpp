#include "features/laying.hpp"

#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "features/profile.hpp"

namespace strata::works {
namespace {

// In metres.
constexpr double above_the_tide = 0.5;
constexpr double bridge_clearance = 1.2;

/// "0.412,0.377", as in a path.
std::string in_fractions(MapPoint point, const Space& space) {
    return fmt::format("{:.3f},{:.3f}", point.x / space.frame.size.width,
                       point.y / space.frame.size.height);
}

/// A low bank runs `run` metres for each of its height. A high one is steeper, as if in rock.
double bank_width(double height, double run) {
    constexpr double in_rock = 1.3;
    return height * (in_rock + (run - in_rock) / (1 + height / 8));
}

/// A feature's stations with the ground under them. Levels are in metres above the sea until
/// `finish`.
class Stakes {
public:
    Stakes(const Shared<Feature>& of, const Line& line, Land& land, const Works& works)
        : feature(*of.content), space(land.space), shared_(of) {
        const double width = feature.has_width() ? feature.width : 0;
        const double fine = width > 0 ? std::clamp(0.7 * width / space.pixel, 0.25, 1.0) : 1;
        spacing = std::max(fine, length_of(line) / (feature.is_area() ? 1024 : 4096));
        stations = stations_along(line, space, spacing);
        for (Station& station : stations) {
            station.radius = width / 2;
            along.push_back(station.along);
        }
        spots_ = land.at(cross_sections(stations, space), spacing, works);
        tide_ = std::ranges::any_of(spots_, &Spot::is_sunken) ? space.above_sea(0) : 0;
    }

    const Feature& feature;
    const Space& space;
    /// In map pixels.
    double spacing;
    std::vector<Station> stations;
    Profile along;
    std::vector<std::string> faults;

    [[nodiscard]] std::size_t size() const { return stations.size(); }
    [[nodiscard]] std::span<const Spot> across(std::size_t i) const {
        return std::span(spots_).subspan(3 * i, 3);
    }
    [[nodiscard]] const Spot& middle(std::size_t i) const { return spots_[3 * i + 1]; }
    [[nodiscard]] double top(const Spot& spot) const { return spot.top(space); }
    /// The sea's level, or height 0 if it lies on land that the sea does not reach.
    [[nodiscard]] double tide() const { return tide_; }
    [[nodiscard]] bool is_wet(const Spot& spot) const {
        return spot.river > 0 || spot.is_flooded(space);
    }
    [[nodiscard]] Profile rises(double slope) const {
        Profile all(size());
        for (std::size_t i = 1; i < size(); ++i) {
            all[i] = slope * (along[i] - along[i - 1]);
        }
        return all;
    }

    /// Banks are `least` metres wide, and more by their height.
    Work finish(const Profile& levels, Section section, double least, double run) {
        Profile banks(size());
        for (std::size_t i = 0; i < size(); ++i) {
            for (const Spot& spot : across(i)) {
                const double ground = space.above_sea(spot.river > 0 ? spot.surface : spot.ground);
                const double height = ground - levels[i];
                const double shaped =
                    stations[i].over_water ? std::max(height, 0.0) : std::abs(height);
                banks[i] = std::max(banks[i], least + bank_width(shaped, run));
            }
        }
        banks = envelope_over(std::move(banks), rises(0.55));
        if (feature.is_area()) {
            banks.front() = banks.back() = std::max(banks.front(), banks.back());
            banks = envelope_over(std::move(banks), rises(0.55));
        }
        banks = eased(std::move(banks), along, 8);
        const double widest = space.frame.size.width * space.pixel / 8;
        for (std::size_t i = 0; i < size(); ++i) {
            stations[i].level = std::clamp(space.height(levels[i]), 0.0, 1.0);
            stations[i].bank = least > 0 ? feature.bank.value_or(std::min(banks[i], widest)) : 0;
        }
        // Every piece costs time all over its banks, and a curve need not be as exact as a corner.
        const double slack = (feature.has_width() ? feature.width / 200 : along.back() / 100'000) *
                             (!feature.round        ? 1
                              : feature.has_width() ? 3
                                                    : 20);
        Work work(shared_, space, thinned(stations, space, slack), section);
        work.faults = std::move(faults);
        return work;
    }

private:
    Shared<Feature> shared_;
    std::vector<Spot> spots_;
    double tide_ = 0;
};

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
                              in_metres(level - held), in_metres(highest))
                : fmt::format("lies {} above its level, as it can be no lower than {}",
                              in_metres(held - level),
                              stakes.feature.is_water() ? "the sea" : "height 0"));
    }
    return held;
}

/// As much is cut as is filled.
double middle_level(const Stakes& stakes, const Line& line, Land& land, const Works& works) {
    constexpr int across = 16;
    const Outline outline(line, {stakes.space.frame.size, Wrap::none});
    const MapPoint size = outline.most() - outline.least();
    Line points = {line.front()};
    for (int y = 0; y < across; ++y) {
        for (int x = 0; x < across; ++x) {
            const MapPoint point = outline.least() + MapPoint{size.x * (x + 0.5) / across,
                                                              size.y * (y + 0.5) / across};
            if (outline.holds(point)) {
                points.push_back(point);
            }
        }
    }
    double sum = 0;
    for (const Spot& spot : land.at(points, std::max(size.x, size.y) / 96, works)) {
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
            in_metres(climb)));
    } else if (stakes.is_wet(stakes.middle(last)) && end - levels[last] > 2) {
        stakes.faults.push_back(fmt::format(
            "arrives {} below the water that it ends in, as it passes lower ground on its way",
            in_metres(end - levels[last])));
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
            in_metres(worst.height), in_metres(worst.length),
            in_fractions(stakes.stations[worst.from].point, stakes.space),
            in_fractions(stakes.stations[worst.to].point, stakes.space), 100 * worst.slope(),
            stakes.feature.grade, in_metres(worst.height / grade - worst.length)));
    }
    return rises;
}

/// Far enough from the water for the foot of the embankment to end before it.
void extend_bridges(Stakes& stakes, const Profile& ground, const Profile& levels) {
    const std::vector<Station> wet = stakes.stations;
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
                fault = fmt::format("runs into itself at {}, where its two levels are {} apart",
                                    in_fractions(station.point, space),
                                    in_metres(std::abs(other.level - station.level) * space.range));
            }
        }
    }
    if (!fault.empty()) {
        road.faults.push_back(fault);
    }
}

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

Work lay_border(Stakes stakes) {
    Profile levels(stakes.size());
    for (std::size_t i = 0; i < stakes.size(); ++i) {
        levels[i] = stakes.top(stakes.middle(i));
    }
    return stakes.finish(levels, {}, 0, 0);
}

} // namespace

std::string in_metres(double length) {
    return length >= 10 ? fmt::format("{:.0f} m", length) : fmt::format("{:.2g} m", length);
}

Work lay(const Shared<Feature>& feature, const Line& line, Land& land, const Works& works) {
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
