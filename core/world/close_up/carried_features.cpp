#include "world/close_up/carried_features.hpp"

#include "features/earthworks.hpp"
#include "recipe/close_up.hpp"

namespace strata::close_ups {
namespace {

/// In fractions of the close-up.
using Track = std::vector<MapPoint>;

/// The half of the plane on one side of the square from −`rim` to 1 + `rim`.
struct Side {
    double MapPoint::*axis;
    double edge;
    double inwards;

    [[nodiscard]] double depth(MapPoint point) const { return (point.*axis - edge) * inwards; }
    [[nodiscard]] MapPoint crossing(MapPoint from, MapPoint to) const {
        MapPoint point = from + (to - from) * (depth(from) / (depth(from) - depth(to)));
        point.*axis = edge;
        return point;
    }
};

/// The parts of a line within `rim` of the map. An outline stays one, and follows that border.
std::vector<Track> clipped(Track whole, double rim, bool is_outline) {
    std::vector<Track> parts = {std::move(whole)};
    for (const Side side : {Side{&MapPoint::x, -rim, 1}, Side{&MapPoint::x, 1 + rim, -1},
                            Side{&MapPoint::y, -rim, 1}, Side{&MapPoint::y, 1 + rim, -1}}) {
        std::vector<Track> kept;
        for (const Track& part : parts) {
            kept.emplace_back();
            for (std::size_t i = 0; i < part.size(); ++i) {
                const MapPoint before = i > 0 ? part[i - 1] : is_outline ? part.back() : part[0];
                const bool inside = side.depth(part[i]) >= 0;
                if (inside != (side.depth(before) >= 0)) {
                    kept.back().push_back(side.crossing(before, part[i]));
                    if (!inside && !is_outline) {
                        kept.emplace_back();
                    }
                }
                if (inside) {
                    kept.back().push_back(part[i]);
                }
            }
        }
        parts = std::move(kept);
    }
    return parts;
}

std::vector<Fractions> path_of(const Track& track) {
    std::vector<Fractions> path;
    for (const MapPoint point : track) {
        const Fractions tidy{std::round(point.x * 1e5) / 1e5, std::round(point.y * 1e5) / 1e5};
        if (path.empty() || !(path.back() == tidy)) {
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
        Track laid;
        for (const works::Station& station : work.stations) {
            laid.push_back(station.point);
        }
        laid.resize(laid.size() - (feature.is_area() ? 1 : 0));
        Track drawn;
        for (const Fractions& point : feature.path) {
            drawn.push_back(plane_.pixel_of({point.x, point.y}));
        }
        for (const MapPoint copy : plane_.copies()) {
            const Track line = moved(laid, copy);
            if (!shows(line, feature)) {
                continue;
            }
            // With its own few points it is as easy to edit as it was.
            const Track own = moved(drawn, copy);
            if (!feature.finds_its_way() &&
                clipped(own, 0.25, feature.is_area()) == std::vector<Track>{own}) {
                add(feature, path_of(own));
                continue;
            }
            for (const Track& part :
                 clipped(line, feature.is_area() ? 0.5 : 0, feature.is_area())) {
                add_part(feature, path_of(part));
            }
        }
    }

private:
    /// Nothing for a line that comes near the far side of a sphere, where the plane tears.
    [[nodiscard]] Track moved(const Track& pixels, MapPoint copy) const {
        const double pixel = parent_.width_metres / parent_.size.width;
        const MapPoint middle = pixels[pixels.size() / 2];
        Track track;
        for (const MapPoint point : pixels) {
            const MapPoint metres = parent_.wrap == Wrap::sphere
                                        ? plane_.on_plane(point)
                                        : plane_.on_plane(middle) + (point - middle) * pixel + copy;
            if (parent_.wrap == Wrap::sphere &&
                std::sqrt(metres.dot(metres)) > 0.48 * parent_.width_metres) {
                return {};
            }
            track.push_back(plane_fractions(recipe_.world, metres));
        }
        return track;
    }

    static bool shows(const Track& line, const Feature& feature) {
        return std::ranges::any_of(clipped(line, 0, feature.is_area()),
                                   [](const Track& part) { return part.size() > 1; });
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
