#include "drawing/on_sphere.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/parallel.hpp"
#include "space/sphere.hpp"

namespace strata {
namespace {

/// The direction of every cell of a grid that covers the sphere.
class CellDirections {
public:
    explicit CellDirections(const Sphere& sphere) {
        for (int x = 0; x < sphere.size.width; ++x) {
            columns_.push_back(direction_of({sphere.longitude(x), 0}));
        }
        for (int y = 0; y < sphere.size.height; ++y) {
            rows_.push_back(direction_of({0, sphere.latitude(y)}));
        }
    }

    Vector3 operator()(int x, int y) const {
        return {rows_[y].x * columns_[x].x, rows_[y].x * columns_[x].y, rows_[y].z};
    }

private:
    std::vector<Vector3> columns_;
    std::vector<Vector3> rows_;
};

/// The path as it was drawn on the map, in steps so short that their chords lie on the sphere.
std::vector<Vector3> steps_over_sphere(const Stroke& stroke, double radius) {
    constexpr double longest_step = 4;
    const auto direction = [](double x, double y) {
        return direction_of({360 * x - 180, 90 - 180 * y});
    };
    Fractions from = stroke.path.front();
    std::vector<Vector3> points = {direction(from.x, from.y)};
    for (const Fractions& to : stroke.path) {
        const double degrees = 360 * std::abs(to.x - from.x) + 180 * std::abs(to.y - from.y);
        if (&to != &stroke.path.back() && degrees < radius / 8) {
            continue;
        }
        const int count = 1 + static_cast<int>(degrees / longest_step);
        for (int step = 1; step <= count; ++step) {
            points.push_back(direction(from.x + (to.x - from.x) * step / count,
                                       from.y + (to.y - from.y) * step / count));
        }
        from = to;
    }
    return points;
}

/// The cells within an angle of a place. Columns may lie past the seam.
struct CellsAround {
    CellsAround(const Sphere& sphere, const Vector3& middle, double angle) {
        const auto [longitude, latitude] = lon_lat_of(middle);
        const double across = std::abs(latitude) + angle >= 90
                                  ? 180
                                  : asin_degrees(sin_degrees(angle) / cos_degrees(latitude));
        const MapPoint first = sphere.point({longitude - across, std::min(latitude + angle, 90.0)});
        const MapPoint last = sphere.point({longitude + across, std::max(latitude - angle, -90.0)});
        left = static_cast<int>(std::ceil(first.x));
        right = static_cast<int>(std::floor(last.x)) + 1;
        top = static_cast<int>(std::ceil(first.y));
        bottom = static_cast<int>(std::floor(last.y)) + 1;
    }

    int left;
    int right;
    int top;
    int bottom;
};

} // namespace

void print_on_sphere(Footprint& print, const Stroke& stroke, Size cells, const Job& job) {
    constexpr float untouched = 5;
    const Sphere sphere{cells};
    const double radius = std::max(360 * stroke.radius.x, 360.0 / cells.width);
    const double reach = radius * print.reach;
    const std::vector<Vector3> points = steps_over_sphere(stroke, radius);
    std::vector<CellsAround> boxes;
    for (std::size_t i = 1; i < points.size(); ++i) {
        boxes.emplace_back(sphere, points[i], reach + degrees_between(points[i - 1], points[i]));
    }
    print.top = std::ranges::min(boxes, {}, &CellsAround::top).top;
    print.distance.resize(cells.width,
                          std::ranges::max(boxes, {}, &CellsAround::bottom).bottom - print.top);
    std::ranges::fill(print.distance.samples(), untouched);
    const CellDirections directions(sphere);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        check_cancel(job);
        const Vector3 along = points[i + 1] - points[i];
        const double per_length = 1 / std::max(along.dot(along), 1e-18);
        for (int y = boxes[i].top; y < boxes[i].bottom; ++y) {
            for (int column = boxes[i].left; column < boxes[i].right; ++column) {
                const int x = (column + cells.width) % cells.width;
                const Vector3 way = directions(x, y) - points[i];
                const Vector3 off = way - along * std::clamp(way.dot(along) * per_length, 0.0, 1.0);
                float& squared_chord = print.distance(x, y - print.top);
                squared_chord = std::min(squared_chord, static_cast<float>(off.dot(off)));
            }
        }
    }
    for (float& distance : print.distance.samples()) {
        const double angle =
            distance == untouched ? reach : 2 * asin_degrees(std::sqrt(distance) / 2);
        distance = static_cast<float>(std::min(angle, reach) / radius);
    }
}

void push_over_sphere(Grid<float>& east, Grid<float>& south, float reach, const Job& job) {
    const int width = east.width();
    const int height = east.height();
    const Sphere sphere{{width, height}};
    const CellDirections directions(sphere);
    // A push in space has a third part, and the far side of the planet lends it.
    const Grid<float> lent = east;
    for_each_row(width, height, job, [&](int y) {
        for (int x = 0; x < width; ++x) {
            const Vector3 here = directions(x, y);
            const Vector3 push = Vector3{east(x, y) - 0.5, south(x, y) - 0.5,
                                         lent((x + width / 2) % width, height - 1 - y) - 0.5} *
                                 (reach / sphere.radius());
            const MapPoint there = sphere.point(lon_lat_of(here + push - here * push.dot(here)));
            const double across = there.x - x;
            east(x, y) = static_cast<float>(0.5 + (across < 0 ? across + width : across) / reach);
            south(x, y) = static_cast<float>(
                0.5 + std::clamp<double>(there.y - y, -most_rows_pushed, most_rows_pushed) / reach);
        }
    });
}

} // namespace strata
