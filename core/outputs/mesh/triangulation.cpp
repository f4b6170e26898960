#include "outputs/mesh/triangulation.hpp"

#include <algorithm>

namespace strata {
namespace {

bool same_point(Triangulation::Point a, Triangulation::Point b) {
    return a.x == b.x && a.y == b.y;
}

bool circle_holds(const Triangulation::Triangle& triangle, Triangulation::Point point) {
    std::int64_t determinant = 0;
    for (int i = 0; i < 3; ++i) {
        const std::int64_t x = triangle.corners[i].x - point.x;
        const std::int64_t y = triangle.corners[i].y - point.y;
        determinant +=
            (x * x + y * y) * Triangulation::twice_area(point, triangle.corners[(i + 1) % 3],
                                                        triangle.corners[(i + 2) % 3]);
    }
    return determinant > 0;
}

} // namespace

Triangulation::Triangulation(Point corner) {
    triangles_.push_back({{Point{0, 0}, Point{corner.x, 0}, corner}, {-1, -1, 1}});
    triangles_.push_back({{Point{0, 0}, corner, Point{0, corner.y}}, {0, -1, -1}});
}

int Triangulation::find(Point point) const {
    // In a Delaunay triangulation, a walk towards a point never goes round in a circle.
    int at = changed_.empty() ? 0 : changed_.back();
    for (int edge = 0; edge < 3;) {
        const Triangle& here = triangles_[at];
        if (twice_area(here.corners[edge], here.corners[(edge + 1) % 3], point) < 0) {
            at = here.beyond[edge];
            edge = 0;
        } else {
            ++edge;
        }
    }
    return at;
}

void Triangulation::open_cavity(Point point, int triangle) {
    changed_.assign(1, triangle);
    rim_.clear();
    for (std::size_t next = 0; next < changed_.size(); ++next) {
        const Triangle& here = triangles_[changed_[next]];
        for (int edge = 0; edge < 3; ++edge) {
            const RimEdge side{here.corners[edge], here.corners[(edge + 1) % 3], here.beyond[edge]};
            if (std::ranges::find(changed_, side.beyond) != changed_.end()) {
                continue;
            }
            if (side.beyond >= 0 && circle_holds(triangles_[side.beyond], point)) {
                changed_.push_back(side.beyond);
            } else if (twice_area(side.from, side.to, point) != 0) { // Else it splits the border.
                rim_.push_back(side);
            }
        }
    }
}

const std::vector<int>& Triangulation::insert(Point point, int triangle) {
    open_cavity(point, triangle);
    while (changed_.size() < rim_.size()) {
        changed_.push_back(static_cast<int>(triangles_.size()));
        triangles_.emplace_back();
    }
    for (std::size_t i = 0; i < rim_.size(); ++i) {
        const RimEdge& side = rim_[i];
        Triangle& fresh = triangles_[changed_[i]];
        fresh = {{side.from, side.to, point}, {side.beyond, -1, -1}};
        for (std::size_t other = 0; other < rim_.size(); ++other) {
            if (same_point(rim_[other].from, side.to)) {
                fresh.beyond[1] = changed_[other];
            } else if (same_point(rim_[other].to, side.from)) {
                fresh.beyond[2] = changed_[other];
            }
        }
        for (int edge = 0; edge < 3 && side.beyond >= 0; ++edge) {
            if (Triangle& outside = triangles_[side.beyond];
                same_point(outside.corners[edge], side.to)) {
                outside.beyond[edge] = changed_[i];
            }
        }
    }
    return changed_;
}

} // namespace strata
