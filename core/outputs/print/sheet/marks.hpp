#pragma once

// What is drawn on a sheet, in millimetres. The PNG and the SVG are made from the same marks.

#include <optional>
#include <string>
#include <vector>

#include "products/shapes/shapes.hpp"

namespace strata::printing {

using Point = MapPoint;
using Line = Polyline;

/// Of a place on a sphere, in map pixels from the map's corner.
inline LonLat lon_lat_at(MapPoint place, Size map) {
    const Sphere sphere{map};
    return {sphere.longitude(place.x - 0.5), sphere.latitude(place.y - 0.5)};
}

/// How far a line may stray from the curve that it stands for.
constexpr double curve_tolerance = 0.01;

struct LineStyle {
    Color color;
    double width = 0;
    double opacity = 1;
};

struct Figure {
    std::vector<Line> lines;
    bool closed = false;
    /// By the even-odd rule.
    std::optional<Color> fill{};
    std::optional<LineStyle> stroke{};
    /// For a vector editor's list of objects.
    std::string name{};
};

struct Type {
    /// Families with commas between them, the best first.
    std::string family;
    double size = 0;
    Color color{};
    bool italic = false;
    int weight = 400;
    /// Added between letters, as a share of the size.
    double tracking = 0;
};

struct Words {
    std::string text;
    Type type;
    /// On the baseline.
    Point place;
    /// 0 starts at the place, 0.5 is centred on it, and 1 ends there.
    double anchor = 0;
    /// In degrees, anticlockwise around the place.
    double angle = 0;
    std::optional<LineStyle> halo{};
};

struct SheetLayer {
    std::string name;
    /// To the map.
    bool clipped = false;
    bool hidden = false;
    std::vector<Figure> figures{};
    /// Over the figures.
    std::vector<Words> words{};

    void fill(Line outline, Color color, std::optional<LineStyle> edge = {}) {
        figures.push_back({{std::move(outline)}, true, color, edge});
    }
    void outline(Line ring, LineStyle stroke) {
        figures.push_back({{std::move(ring)}, true, {}, stroke});
    }
    void draw(Line line, LineStyle stroke) {
        figures.push_back({{std::move(line)}, false, {}, stroke});
    }
    void write(std::string text, const Type& type, Point place, double anchor = 0) {
        words.push_back({std::move(text), type, place, anchor});
    }
};

/// Where an area of the map lies on the paper.
struct MapFrame {
    Box box;
    /// In map pixels.
    Box area;
    /// If given, it places the map, and the area counts for nothing.
    std::optional<Projector> planet{};

    [[nodiscard]] double mm_per_pixel() const { return box.width / area.width; }
    [[nodiscard]] Point to_paper(Point place) const {
        return Point{box.left, box.top} + (place - Point{area.left, area.top}) * mm_per_pixel();
    }

    /// Nothing if it is out of sight.
    [[nodiscard]] std::optional<Point> place(MapPoint on_map, Size map) const {
        if (!planet) {
            return area.holds(on_map) ? std::optional(to_paper(on_map)) : std::nullopt;
        }
        const std::optional<Point> point = planet->point(lon_lat_at(on_map, map));
        return point && box.holds(*point) ? point : std::nullopt;
    }
};

} // namespace strata::printing
