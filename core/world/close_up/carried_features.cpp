#include "world/close_up/new_close_up.hpp"

#include "features/course.hpp"
#include "features/earthworks.hpp"
#include "recipe/close_up.hpp"

namespace strata::close_ups {
namespace {

using works::Stations;

/// The close-up in its own fractions, and `rim` more on each side.
Box map_and(double rim) {
    return Box{0, 0, 1, 1}.grown(rim);
}

std::vector<Fractions> path_of(const Stations& line) {
    std::vector<Fractions> path;
    for (const works::Station& station : line) {
        const Fractions tidy{std::round(station.point.x * 1e5) / 1e5,
                             std::round(station.point.y * 1e5) / 1e5};
        if (path.empty() || path.back() != tidy) {
            path.push_back(tidy);
        }
    }
    return path;
}

class FeatureCarrier {
public:
    FeatureCarrier(Recipe& close_up, const WorldSettings& parent)
        : recipe_(close_up), parent_(parent), plane_(placement_of(close_up)) {}

    void carry(const works::Work& work) {
        const Feature& feature = *work.feature.content;
        const bool is_area = feature.is_area();
        Stations drawn;
        for (const Fractions& point : feature.path) {
            drawn.push_back({plane_.pixel_of({point.x, point.y})});
        }
        const auto is_near = [](const works::Station& one) {
            return map_and(0.25).holds(one.point);
        };
        for (const MapPoint copy : plane_.copies()) {
            const Stations line = moved(work.stations, copy);
            if (parts_within(line, is_area, map_and(0)).empty()) {
                continue;
            }
            // With its own few points it is as easy to edit as it was.
            if (const Stations own = moved(drawn, copy);
                !feature.finds_its_way() && std::ranges::all_of(own, is_near)) {
                add(feature, path_of(own));
                continue;
            }
            for (const Stations& part : parts_within(line, is_area, map_and(is_area ? 0.5 : 0))) {
                add_part(feature, path_of(part));
            }
        }
    }

private:
    /// From the parent's pixels to the close-up's fractions. Nothing for a line that comes near the
    /// far side of a sphere, where the plane tears.
    [[nodiscard]] Stations moved(Stations line, MapPoint copy) const {
        const bool round = parent_.wrap == Wrap::sphere;
        const MapPoint middle = line[line.size() / 2].point;
        for (works::Station& station : line) {
            const MapPoint metres =
                round ? plane_.on_plane(station.point)
                      : plane_.on_plane(middle) +
                            (station.point - middle) * metres_per_sample(parent_) + copy;
            if (round && length_of(metres) > 0.48 * parent_.width_metres) {
                return {};
            }
            station.point = plane_fractions(recipe_.world, metres);
        }
        return line;
    }

    void add_part(Feature feature, std::vector<Fractions> path) {
        constexpr double few_pixels = 64;
        const double pixels =
            parent_.size.width * recipe_.world.width_metres / parent_.width_metres;
        if (feature.finds_its_way() && pixels < few_pixels && path.size() > 1) {
            // The parent saw too little of the land here, so it finds its way again.
            path = {path.front(), path.back()};
        } else if (feature.kind == Feature::Kind::road && path.size() == 2) {
            path.insert(path.begin() + 1,
                        {(path[0].x + path[1].x) / 2, (path[0].y + path[1].y) / 2});
        }
        feature.round = false;
        add(std::move(feature), std::move(path));
    }

    void add(Feature feature, std::vector<Fractions> path) {
        while (path.size() > 1 && path.front() == path.back() &&
               (feature.is_area() || path.size() == 2)) {
            path.pop_back();
        }
        if (path.size() >= feature.least_points()) {
            feature.path = std::move(path);
            add_feature(recipe_, std::move(feature));
        }
    }

    Recipe& recipe_;
    const WorldSettings& parent_;
    Placement plane_;
};

} // namespace

void carry_features(Recipe& close_up, const Plan& parent) {
    close_up.features = {};
    if (parent.earthworks) {
        FeatureCarrier carrier(close_up, parent.recipe.world);
        for (const auto& work : parent.earthworks->works) {
            carrier.carry(*work);
        }
    }
}

} // namespace strata::close_ups
