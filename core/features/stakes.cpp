#include "features/stakes.hpp"

namespace strata::works {
namespace {

/// A low bank runs `run` metres for each of its height. A high one is steeper, as if in rock.
double bank_width(double height, double run) {
    constexpr double in_rock = 1.3;
    return height * (in_rock + (run - in_rock) / (1 + height / 8));
}

} // namespace

Stakes::Stakes(const Shared<Feature>& of, const Polyline& line, Land& land, const Works& works)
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

Profile Stakes::rises(double slope) const {
    Profile all(size());
    for (std::size_t i = 1; i < size(); ++i) {
        all[i] = slope * (along[i] - along[i - 1]);
    }
    return all;
}

Work Stakes::finish(const Profile& levels, Section section, double least, double run) {
    Profile banks(size());
    for (std::size_t i = 0; i < size(); ++i) {
        for (const Spot& spot : across(i)) {
            const double ground = space.above_sea(spot.river > 0 ? spot.surface : spot.ground);
            const double height = ground - levels[i];
            const double shaped = stations[i].over_water ? std::max(height, 0.0) : std::abs(height);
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

} // namespace strata::works
