#include "features/space.hpp"

#include <limits>

#include "recipe/limits.hpp"

namespace strata::works {

Vector3 Space::position(MapPoint point) const {
    const Sphere sphere{frame.size};
    return is_sphere() ? sphere.direction(point) * (sphere.radius() * pixel)
                       : Vector3{point.x * pixel, point.y * pixel};
}

Place Space::place(MapPoint point) const {
    const auto wrap = [](double& along, int side) { along -= side * std::floor(along / side); };
    if (is_sphere()) {
        point = Sphere{frame.size}.on_map(point);
    } else if (frame.wrap != Wrap::none) {
        wrap(point.x, frame.size.width);
    }
    if (frame.wrap == Wrap::both) {
        wrap(point.y, frame.size.height);
    }
    return {point, position(point)};
}

Ball Space::around(const Region& region) const {
    const MapPoint first{region.map_x(0), region.map_y(0)};
    const MapPoint half =
        (MapPoint{region.map_x(region.width - 1), region.map_y(region.height - 1)} - first) * 0.5;
    const double rows = is_sphere() ? Sphere{frame.size}.row_spacing() : 1;
    // A little more, so that rounding never decides.
    return {place(first + half).at, (Vector3{half.x, half.y * rows}.length() + 0.01) * pixel};
}

double Space::longest_piece() const {
    switch (frame.wrap) {
    case Wrap::x: return frame.size.width / 8.0;
    case Wrap::both: return std::min(frame.size.width, frame.size.height) / 8.0;
    case Wrap::sphere: return std::min(frame.size.width / 2.0, 1.0 * frame.size.height) / 180;
    default: return std::numeric_limits<double>::infinity();
    }
}

double power_of_two_above(double number) {
    double power = 1 / limits::scale;
    while (power < number && power < limits::scale) {
        power *= 2;
    }
    return power;
}

} // namespace strata::works
