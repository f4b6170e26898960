#include "space/projection.hpp"

#include <algorithm>
#include <numbers>
#include <string>
#include <vector>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace strata {
namespace {

constexpr double half_turn = std::numbers::pi;
constexpr double one_degree = half_turn / 180;

/// Šavrič, Patterson and Jenny (2018), "The Equal Earth map projection". Their θ is in radians.
namespace equal_area {

constexpr double a1 = 1.340264;
constexpr double a2 = -0.081106;
constexpr double a3 = 0.000893;
constexpr double a4 = 0.003796;
/// sin θ = m sin latitude
constexpr double m = std::numbers::sqrt3 / 2;
constexpr double pole = half_turn / 3;

double theta_of(double latitude) {
    return asin_degrees(m * sin_degrees(latitude)) * one_degree;
}

constexpr double y_of(double theta) {
    const double square = theta * theta;
    return theta * (a1 + a2 * square + square * square * square * (a3 + a4 * square));
}

/// The derivative of `y_of`.
constexpr double rise(double theta) {
    const double square = theta * theta;
    return a1 + 3 * a2 * square + square * square * square * (7 * a3 + 9 * a4 * square);
}

double x_per_radian(double theta) {
    return cos_degrees(theta / one_degree) / (m * rise(theta));
}

/// By Newton's method, which has reached the last bit after four steps.
double theta_at(double y) {
    double theta = y / a1;
    for (int step = 0; step < 5; ++step) {
        theta -= (y_of(theta) - y) / rise(theta);
    }
    return theta;
}

} // namespace equal_area

/// Mercator's map never reaches the poles. It ends where it is square, as web maps do.
constexpr double mercator_limit = 85.0511287798066;

// tanh and atanh, without libm's roundings. Halving a number ten times makes their series short.

double sine_of_mercator(double north) {
    const double x = north / 1024;
    double sine = x * (1 - x * x * (1.0 / 3 - x * x * 2 / 15));
    for (int doubling = 0; doubling < 10; ++doubling) {
        sine = 2 * sine / (1 + sine * sine);
    }
    return sine;
}

double mercator_of_sine(double sine) {
    for (int halving = 0; halving < 10; ++halving) {
        sine /= 1 + std::sqrt((1 - sine) * (1 + sine));
    }
    return 1024 * sine * (1 + sine * sine * (1.0 / 3 + sine * sine / 5));
}

/// A face of a cube map: where its middle, its right and its top lie from the planet's.
struct CubeFace {
    Vector3 middle;
    Vector3 right;
    Vector3 up;
};

/// +X, −X, +Y, −Y, +Z and −Z of OpenGL and Direct3D, whose X, Y and Z are our y, z and x.
constexpr std::array<CubeFace, 6> cube_faces = {{{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}},
                                                 {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}},
                                                 {{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}},
                                                 {{0, 0, -1}, {0, 1, 0}, {1, 0, 0}},
                                                 {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                                                 {{-1, 0, 0}, {0, -1, 0}, {0, 0, 1}}}};

MapPoint point_on_cube(const Vector3& direction) {
    const auto facing = [&](const CubeFace& face) { return face.middle.dot(direction); };
    // A line along an edge must not hop from face to face by rounding.
    const CubeFace* face = cube_faces.data();
    for (const CubeFace& other : cube_faces) {
        face = facing(other) > facing(*face) + 1e-12 ? &other : face;
    }
    const auto middle = static_cast<double>(2 * (face - cube_faces.data()) - 5);
    return {middle + face->right.dot(direction) / facing(*face),
            face->up.dot(direction) / facing(*face)};
}

/// x to the right, y up and z towards the eye, which is over longitude 0.
Vector3 seen_from(double latitude, LonLat place) {
    const Vector3 direction = direction_of(place);
    const double sine = sin_degrees(latitude);
    const double cosine = cos_degrees(latitude);
    return {direction.y, cosine * direction.z - sine * direction.x,
            cosine * direction.x + sine * direction.z};
}

/// Along its parallel to the horizon, or to the nearest parallel that shows.
LonLat before_horizon(double eye_latitude, LonLat place) {
    place.latitude = std::clamp(place.latitude, eye_latitude - 90, eye_latitude + 90);
    const double lift = sin_degrees(place.latitude) * sin_degrees(eye_latitude);
    const double swing = cos_degrees(place.latitude) * cos_degrees(eye_latitude);
    const double widest = swing > 0 ? 90 + asin_degrees(lift / swing) : 180;
    return {std::clamp(place.longitude, -widest, widest), place.latitude};
}

LonLat from_meridian(double meridian, LonLat place) {
    const double east = place.longitude - meridian;
    // What rounding has pushed past an edge stays at that edge.
    return {std::abs(east) < 180 + 1e-9 ? east : std::remainder(east, 360.0), place.latitude};
}

} // namespace

Projection::Kind Projection::named(std::string_view name) {
    const auto found = std::ranges::find(names, lowercase(name));
    if (found == names.end()) {
        refuse("there is no projection {}; use {}", quote(name),
               one_of(std::vector<std::string>(names.begin(), names.end())));
    }
    return static_cast<Kind>(found - names.begin());
}

MapPoint Projection::reach() const {
    switch (kind) {
    case Kind::equal_earth:
        return {half_turn / (equal_area::m * equal_area::a1), equal_area::y_of(equal_area::pole)};
    case Kind::mercator: return {half_turn, half_turn};
    case Kind::orthographic: return {1, 1};
    case Kind::cube: return {6, 1};
    default: return {half_turn, half_turn / 2};
    }
}

std::optional<MapPoint> Projection::point(LonLat place) const {
    if (is_globe()) {
        const Vector3 seen = seen_from(centre.latitude, from_meridian(centre.longitude, place));
        if (seen.z < -1e-12) {
            return std::nullopt;
        }
        return MapPoint{seen.x, seen.y};
    }
    if (kind == Kind::mercator && std::abs(place.latitude) > mercator_limit) {
        return std::nullopt;
    }
    return point_or_edge(place);
}

MapPoint Projection::point_or_edge(LonLat place) const {
    place = from_meridian(centre.longitude, place);
    const double east = place.longitude * one_degree;
    switch (kind) {
    case Kind::equal_earth: {
        const double theta = equal_area::theta_of(place.latitude);
        return {east * equal_area::x_per_radian(theta), equal_area::y_of(theta)};
    }
    case Kind::mercator:
        return {east, mercator_of_sine(sin_degrees(
                          std::clamp(place.latitude, -mercator_limit, mercator_limit)))};
    case Kind::orthographic: {
        const Vector3 seen = seen_from(centre.latitude, before_horizon(centre.latitude, place));
        return {seen.x, seen.y};
    }
    case Kind::cube: return point_on_cube(direction_of(place));
    default: return {east, place.latitude * one_degree};
    }
}

MapPoint Projection::stretch(double latitude) const {
    switch (kind) {
    case Kind::equal_earth: {
        // Areas are true, so what is drawn wider is drawn flatter. The last rows stay visible.
        const double across = equal_area::x_per_radian(equal_area::theta_of(latitude));
        return {across, std::max(cos_degrees(latitude) / across, 0.3)};
    }
    case Kind::mercator: return {1, 1 / cos_degrees(std::min(std::abs(latitude), mercator_limit))};
    case Kind::orthographic: return {cos_degrees(latitude), 1};
    // From 1 in the middle of a face to over 2 in its corners.
    case Kind::cube: return {1.4 * cos_degrees(latitude), 1.4};
    default: return {1, 1};
    }
}

ProjectedRow::ProjectedRow(const Projection& projection, double y)
    : projection_(projection), y_(y), half_width_(projection.reach().x) {
    const double within = std::clamp(y, -projection.reach().y, projection.reach().y);
    switch (projection.kind) {
    case Projection::Kind::equal_earth: {
        using namespace equal_area;
        constexpr double nudge = 1e-4;
        const double theta = theta_at(within);
        latitude_ = asin_degrees(sin_degrees(theta / one_degree) / m);
        half_width_ = half_turn * x_per_radian(theta);
        lean_ = (half_turn * x_per_radian(theta + nudge) - half_width_) / (nudge * rise(theta));
        break;
    }
    case Projection::Kind::mercator: latitude_ = asin_degrees(sine_of_mercator(within)); break;
    case Projection::Kind::orthographic:
        half_width_ = std::sqrt(1 - within * within);
        tilt_sine_ = sin_degrees(projection.centre.latitude);
        tilt_cosine_ = cos_degrees(projection.centre.latitude);
        break;
    default: latitude_ = within / one_degree;
    }
}

Sight ProjectedRow::at(double x) const {
    Sight sight = projection_.has_level_parallels() ? on_parallel(x)
                  : projection_.is_globe()          ? on_globe(x)
                                                    : on_cube(x);
    sight.place.longitude += projection_.centre.longitude;
    return sight;
}

Sight ProjectedRow::on_parallel(double x) const {
    const double share = std::clamp(x / half_width_, -1.0, 1.0);
    return {{180 * share, latitude_},
            std::min((half_width_ - std::abs(x)) / std::sqrt(1 + lean_ * lean_),
                     projection_.reach().y - std::abs(y_)),
            std::sqrt(1 + lean_ * share * lean_ * share)};
}

Sight ProjectedRow::on_globe(double x) const {
    const double square = x * x + y_ * y_;
    const double near = std::sqrt(std::max(1 - square, 0.0));
    return {lon_lat_of(
                {tilt_cosine_ * near - tilt_sine_ * y_, x, tilt_sine_ * near + tilt_cosine_ * y_}),
            1 - std::sqrt(square), 1 / std::max(near, 1e-3)};
}

Sight ProjectedRow::on_cube(double x) const {
    const auto index = static_cast<int>(std::clamp(x / 2 + 3, 0.0, 5.0));
    const CubeFace& face = cube_faces[index];
    return {lon_lat_of(face.middle + face.right * (x - (2 * index - 5)) + face.up * y_),
            std::min(6 - std::abs(x), 1 - std::abs(y_))};
}

} // namespace strata
