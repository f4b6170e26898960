#pragma once

#include "features/course.hpp"
#include "features/land.hpp"
#include "features/profile.hpp"

namespace strata::works {

/// In metres.
constexpr double above_the_tide = 0.5;

/// A feature's stations with the ground under them. Levels are in metres above the sea until
/// `finish`.
class Stakes {
public:
    Stakes(const Shared<Feature>& of, const Polyline& line, Land& land, const Works& works);

    const Feature& feature;
    const Space& space;
    /// In map pixels.
    double spacing;
    Stations stations;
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
    [[nodiscard]] Profile rises(double slope) const;

    /// Banks are `least` metres wide, and more by their height.
    Work finish(const Profile& levels, Section section, double least, double run);

private:
    Shared<Feature> shared_;
    std::vector<Spot> spots_;
    double tide_ = 0;
};

Work lay_road(Stakes stakes);

} // namespace strata::works
