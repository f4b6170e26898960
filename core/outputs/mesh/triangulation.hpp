#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace strata {

/// A Delaunay triangulation of a rectangle, to which points are added one by one (Bowyer and
/// Watson). Points are whole numbers up to 4096, so every test is exact.
class Triangulation {
public:
    struct Point {
        int x;
        int y;
    };
    struct Triangle {
        /// In the order that makes `twice_area` positive.
        std::array<Point, 3> corners;
        /// The triangle beyond the edge from each corner to the next, or -1.
        std::array<int, 3> beyond;
    };

    static std::int64_t twice_area(Point a, Point b, Point c) {
        return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
    }

    /// Two triangles, from (0, 0) to this corner.
    explicit Triangulation(Point corner);

    [[nodiscard]] const std::vector<Triangle>& triangles() const { return triangles_; }
    /// A triangle that holds the point, inside or on an edge.
    [[nodiscard]] int find(Point point) const;
    /// Adds a new point that lies in this triangle. Returns the triangles that changed or are new.
    const std::vector<int>& insert(Point point, int triangle);

private:
    struct RimEdge {
        Point from;
        Point to;
        int beyond;
    };

    /// Puts the triangles whose circles hold the point in `changed_`, and their outline in `rim_`.
    void open_cavity(Point point, int triangle);

    std::vector<Triangle> triangles_;
    std::vector<int> changed_;
    std::vector<RimEdge> rim_;
};

} // namespace strata
