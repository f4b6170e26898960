#include "products/lettering/positions.hpp"

#include <numbers>

namespace strata::printing {
namespace {

/// A name that turns through more degrees than this is hard to read.
constexpr double most_turn = 55;

Line evenly_spaced(const Line& line, double step) {
    Line points = {line.front()};
    double due = step;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point way = line[i] - line[i - 1];
        const double length = length_of(way);
        while (due < length) {
            points.push_back(line[i - 1] + way * (due / length));
            due += step;
        }
        due -= length;
    }
    return points;
}

int nearest_point(const Line& line, Point place) {
    const auto distance = [&](Point point) { return length_of(point - place); };
    return static_cast<int>(std::ranges::min_element(line, {}, distance) - line.begin());
}

} // namespace

std::optional<Fit> fit_arc(const Line& line, int middle, double width, bool curved) {
    int first = middle;
    int last = middle;
    const int end = static_cast<int>(line.size()) - 1;
    while (length_of(line[last] - line[first]) < width && (first > 0 || last < end)) {
        first = std::max(first - 1, 0);
        last = std::min(last + 1, end);
    }
    const Point chord = line[last] - line[first];
    if (length_of(chord) < 0.6 * width) {
        return std::nullopt;
    }
    const Point right = chord * ((chord.x < 0 ? -1 : 1) / length_of(chord));
    const Point up{right.y, -right.x};
    const Point origin = (line[first] + line[last]) * 0.5;
    const auto mean = [&](auto of) {
        double sum = 0;
        for (int i = first; i <= last; ++i) {
            sum += of((line[i] - origin).dot(right), (line[i] - origin).dot(up));
        }
        return sum / (last - first + 1);
    };
    // By least squares, for points that lie about evenly on both sides of the origin.
    const double spread = mean([](double u, double) { return u * u; });
    const double lift = mean([](double, double v) { return v; });
    const double slope = mean([&](double u, double v) { return u * (v - lift); }) / spread;
    const double most_bow = curved ? most_turn * std::numbers::pi / 360 / width : 0;
    const double bow = std::clamp(
        mean([&](double u, double v) { return (u * u - spread) * v; }) /
            (mean([&](double u, double) { return (u * u - spread) * (u * u - spread); }) + 1e-18),
        -most_bow, most_bow);
    const double base = lift - bow * spread;
    Fit fit{{origin + up * base, atan2_degrees(-right.y, right.x) + atan2_degrees(slope, 1),
             bow * 360 / std::numbers::pi}};
    for (int i = first; i <= last; ++i) {
        const double u = (line[i] - origin).dot(right);
        const double off = (line[i] - origin).dot(up) - (base + u * (slope + u * bow));
        fit.above = std::max(fit.above, off);
        fit.below = std::max(fit.below, -off);
    }
    return fit;
}

std::vector<Position> positions_around(const NameBox& name, double radius, double angle) {
    struct Side {
        double right;
        double up;
        double cost;
    };
    constexpr std::array<Side, 8> sides = {{{1, 0, 0},
                                            {1, 0.7, 0.12},
                                            {1, -0.7, 0.2},
                                            {-1, 0, 0.22},
                                            {0, 1, 0.28},
                                            {-1, 0.7, 0.32},
                                            {-1, -0.7, 0.38},
                                            {0, -1.1, 0.4}}};
    std::vector<Position> positions;
    for (const Side& side : sides) {
        const double gap =
            side.up == 0 ? radius + 0.28 * name.size : 0.8 * radius + 0.1 * name.size;
        const Arc level{name.place + heading_at(angle) * (side.right * (gap + name.width / 2)),
                        angle};
        positions.push_back({level.raised(side.up * (radius + 0.52 * name.size)), side.cost});
    }
    return positions;
}

std::vector<Position> positions_near(const NameBox& name, double angle, double bend) {
    const double step = std::max(name.width / 7, name.size);
    std::vector<Position> positions;
    for (int down = -5; down <= 5; ++down) {
        for (int across = -4; across <= 4; ++across) {
            const Arc level{name.place + heading_at(angle) * (across * step), angle,
                            -bend / name.width};
            positions.push_back(
                {level.raised(down * 0.55 * name.size), length_of({0.3 * across, 0.22 * down})});
        }
    }
    return positions;
}

std::vector<Position> positions_beside(const NameBox& name, const Line& line, double gap,
                                       bool curved) {
    constexpr int steps_a_name = 40;
    const Line points = evenly_spaced(line, name.width / steps_a_name);
    const int nearest = nearest_point(points, name.place);
    std::vector<Position> positions;
    for (int slide = -steps_a_name; slide <= steps_a_name; slide += 4) {
        const int middle = nearest + slide;
        const std::optional<Fit> fit = middle >= 0 && middle < std::ssize(points)
                                           ? fit_arc(points, middle, name.width, curved)
                                           : std::nullopt;
        if (!fit) {
            continue;
        }
        const double cost =
            0.7 * std::abs(slide) / steps_a_name + 0.5 * (fit->above + fit->below) / name.size;
        const bool wanted_above =
            (name.place - points[nearest]).dot(heading_at(fit->arc.angle + 90)) >= 0;
        positions.push_back({fit->arc.raised(fit->above + (0.4 + gap) * name.size),
                             cost + (wanted_above ? 0 : 0.9)});
        positions.push_back({fit->arc.raised(-fit->below - (0.45 + gap) * name.size),
                             cost + (wanted_above ? 0.9 : 0)});
    }
    return positions;
}

std::vector<Position> positions_like(const NameBox& name, const Line& line, bool curved) {
    const std::optional<Fit> fit =
        fit_arc(line, nearest_point(line, name.place), name.width, curved);
    return fit ? positions_near(name, fit->arc.angle, -fit->arc.turn * name.width)
               : std::vector<Position>();
}

} // namespace strata::printing
