#include "space/placement.hpp"

#include "space/frame.hpp"
#include "space/plane.hpp"

namespace strata {
namespace {

double nearest_turn(double way, double around) {
    return way - around * std::round(way / around);
}

} // namespace

Placement::Placement(const WorldSettings& world, double x, double y)
    : size_(world.size), wrap_(world.wrap), pixel_metres_(metres_per_sample(world)),
      middle_(pixel_of({x, y})) {
    if (wrap_ == Wrap::sphere) {
        const LonLat place{360 * x - 180, 90 - 180 * y};
        up_ = direction_of(place);
        east_ = direction_of({place.longitude + 90, 0});
        south_ = east_.cross(up_);
    }
}

MapPoint Placement::on_map(MapPoint metres) const {
    const MapPoint way = metres * (1 / pixel_metres_);
    const double length = length_of(way);
    if (wrap_ != Wrap::sphere || length == 0) {
        return middle_ + way;
    }
    const double degrees = 360 * length / size_.width;
    const Vector3 direction = up_ * cos_degrees(degrees) +
                              (east_ * way.x + south_ * way.y) * (sin_degrees(degrees) / length);
    const MapPoint point = Sphere{size_}.point(lon_lat_of(direction));
    return {middle_.x + nearest_turn(point.x - middle_.x, size_.width), point.y};
}

MapPoint Placement::on_plane(MapPoint pixel) const {
    if (wrap_ != Wrap::sphere) {
        MapPoint way = pixel - middle_;
        way.x = wrap_ == Wrap::x || wrap_ == Wrap::both ? nearest_turn(way.x, size_.width) : way.x;
        way.y = wrap_ == Wrap::both ? nearest_turn(way.y, size_.height) : way.y;
        return way * pixel_metres_;
    }
    const Vector3 direction = Sphere{size_}.direction(pixel);
    const MapPoint across{direction.dot(east_), direction.dot(south_)};
    const double sine = length_of(across);
    const double metres =
        atan2_degrees(sine, direction.dot(up_)) / 360 * size_.width * pixel_metres_;
    return sine > 0 ? across * (metres / sine) : MapPoint{metres, 0};
}

std::vector<MapPoint> Placement::copies() const {
    const int across = wrap_ == Wrap::x || wrap_ == Wrap::both ? 1 : 0;
    const int down = wrap_ == Wrap::both ? 1 : 0;
    std::vector<MapPoint> all;
    for (int y = -down; y <= down; ++y) {
        for (int x = -across; x <= across; ++x) {
            all.push_back(MapPoint{1.0 * x * size_.width, 1.0 * y * size_.height} * pixel_metres_);
        }
    }
    return all;
}

MapPoint Placement::pixel_of(MapPoint fractions) const {
    const double edge = wrap_ == Wrap::sphere ? -0.5 : 0;
    return {edge + fractions.x * size_.width, edge + fractions.y * size_.height};
}

MapPoint Placement::fractions_of(MapPoint pixel) const {
    const double edge = wrap_ == Wrap::sphere ? -0.5 : 0;
    return {(pixel.x - edge) / size_.width, (pixel.y - edge) / size_.height};
}

} // namespace strata
