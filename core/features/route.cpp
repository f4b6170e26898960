// A* over a grid. A way carries its level along, which follows the ground as far as its grade
// allows, and pays for what is left to cut or fill. Each cell keeps one way for each quarter of the
// compass, or none could turn back past a cheaper one.

#include "features/route.hpp"

#include <numeric>
#include <queue>

#include "base/parallel.hpp"
#include "features/laying.hpp"

namespace strata::works {
namespace {

constexpr int most_route_cells = 192;

struct Move {
    int x;
    int y;
    /// Of length 1.
    MapPoint heading;
    int quarter;
};

/// A knight's moves and longer ones, since a steep slope allows only headings near its contours.
std::vector<Move> all_moves() {
    constexpr int longest = 3;
    std::vector<Move> moves;
    for (int y = -longest; y <= longest; ++y) {
        for (int x = -longest; x <= longest; ++x) {
            if (std::gcd(x, y) == 1) {
                const int quarter = x > 0 && y >= 0 ? 0 : y > 0 ? 1 : x < 0 ? 2 : 3;
                moves.push_back(
                    {x, y, MapPoint{1.0 * x, 1.0 * y} * (1 / std::sqrt(x * x + y * y)), quarter});
            }
        }
    }
    return moves;
}

/// Around both ends, with room for a detour and for the climb.
Region region_to_search(const Polyline& ends, const Feature& road, double climb,
                        const Space& space) {
    const auto [width, height] = space.frame.size;
    const double margin =
        std::min(std::max({0.4 * length_of(ends), 20 * climb / road.grade / space.pixel,
                           16 * road.width / space.pixel}),
                 0.5 * std::max(width, height));
    const auto extent = [&](double a, double b, int side, bool wraps) {
        const auto [least, most] = std::minmax(a, b);
        return wraps ? std::pair(least - margin, most + margin)
                     : std::pair(std::min(std::max(least - margin, 0.0), least),
                                 std::max(std::min(most + margin, side - 1.0), most));
    };
    const auto [left, right] = extent(ends[0].x, ends[1].x, width, space.frame.wrap != Wrap::none);
    const auto [top, bottom] = extent(ends[0].y, ends[1].y, height, space.frame.wrap == Wrap::both);
    const double cell = power_of_two_above(std::max(
        std::max(right - left, bottom - top) / most_route_cells, 1.4 * road.width / space.pixel));
    const auto index = [=](double place) { return std::llround(place / cell); };
    return {index(left), index(top), static_cast<int>(index(right) - index(left)) + 1,
            static_cast<int>(index(bottom) - index(top)) + 1, 1 / cell};
}

/// In metres above the sea, and what a metre of road costs there.
struct RouteCell {
    double level;
    double toll;
    /// No cutting can pass under it.
    bool is_stream = false;
};

Grid<RouteCell> route_cells(const Water& water, const Region& region, const Space& space) {
    Grid<RouteCell> cells(region.width, region.height);
    for (int y = 0; y < region.height; ++y) {
        for (int x = 0; x < region.width; ++x) {
            const Spot spot = Spot::of(water, x, y);
            const auto slope = [&](int i, int j) {
                const float beside = water.surface(std::clamp(x + i, 0, region.width - 1),
                                                   std::clamp(y + j, 0, region.height - 1));
                return std::abs(beside - spot.surface) * space.range * region.scale / space.pixel;
            };
            const double steepest =
                std::max({slope(1, 0), slope(-1, 0), slope(0, 1), slope(0, -1)});
            const double dry = 1 + steepest * steepest + (spot.bank < nowhere_near ? 2.5 : 0);
            cells(x, y) = {spot.top(space), spot.is_flooded(space) ? 15 : dry,
                           spot.bank < nowhere_near};
        }
    }
    return cells;
}

class RouteSearch {
public:
    RouteSearch(const Grid<RouteCell>& cells, const Region& region, const Space& space,
                double width, double grade)
        : cells_(cells), region_(region), space_(space), width_(width), grade_(grade),
          cell_(space.pixel / region.scale), allowance_(std::max(2.0, 0.08 * cell_)),
          turning_(std::max(10 * width, 4 * cell_)), ways_(4 * cells.samples().size()) {}

    /// The cells of the cheapest way, from the last to the first.
    Polyline run(Size start, double level, Size goal, double goal_level, const Job& job) {
        goal_ = goal;
        goal_level_ = goal_level;
        const int first = state_of(start.width, start.height, 0);
        ways_[first] = {0, level};
        open_.emplace(0, first);
        for (int count = 0; !open_.empty(); ++count) {
            const int state = open_.top().second;
            open_.pop();
            if (!ways_[state].is_settled &&
                (ways_[state].cost == nowhere_near || runs_into_itself(state))) {
                ways_[state] = {};
                continue;
            }
            if (state / 4 == state_of(goal.width, goal.height, 0) / 4) {
                return traced(state);
            }
            if (!std::exchange(ways_[state].is_settled, true)) {
                expand(state);
            }
            if (count % 4096 == 0) {
                check_cancel(job);
            }
        }
        return {};
    }

private:
    struct Way {
        double cost = nowhere_near;
        double level = 0;
        int before = -1;
        int move = -1;
        bool is_settled = false;
    };

    [[nodiscard]] int state_of(int x, int y, int quarter) const {
        return 4 * (y * cells_.width() + x) + quarter;
    }

    [[nodiscard]] Polyline traced(int state) const {
        Polyline line;
        for (; state >= 0; state = ways_[state].before) {
            line.push_back({region_.map_x(state / 4 % cells_.width()),
                            region_.map_y(state / 4 / cells_.width())});
        }
        return line;
    }

    [[nodiscard]] Vector3 cell_of(int state) const {
        const int row = state / 4 / cells_.width();
        return {1.0 * (state / 4 % cells_.width()), 1.0 * row};
    }

    /// Whether its last move leaves no room for a bank between it and an earlier one.
    [[nodiscard]] bool runs_into_itself(int state) const {
        const Way& last = ways_[state];
        if (last.before < 0 || ways_[last.before].before < 0) {
            return false;
        }
        const Vector3 end = cell_of(state);
        const Vector3 back = cell_of(last.before) - end;
        for (int at = ways_[last.before].before; ways_[at].before >= 0; at = ways_[at].before) {
            const double room =
                (1.6 * width_ + 0.5 * std::abs(last.level - ways_[at].level)) / cell_;
            const Vector3 from = cell_of(at);
            if ((from - end).dot(from - end) > (room + 8) * (room + 8)) {
                continue;
            }
            const Vector3 line = cell_of(ways_[at].before) - from;
            for (const double share : {0.0, 0.25, 0.5, 0.75}) {
                const Vector3 way = end + back * share - from;
                const Vector3 off =
                    way - line * std::clamp(way.dot(line) / line.dot(line), 0.0, 1.0);
                if (off.length() < std::max(room, 0.45)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Where the move crosses a row or a column of cells.
    [[nodiscard]] RouteCell passed(int x, int y, const Move& move, int step, int steps) const {
        const int across = x * steps + move.x * step;
        const int down = y * steps + move.y * step;
        const RouteCell& a = cells_(across / steps, down / steps);
        const RouteCell& b = cells_((across + steps - 1) / steps, (down + steps - 1) / steps);
        const double share = 1.0 * (across % steps + down % steps) / steps;
        return {a.level + (b.level - a.level) * share, std::max(a.toll, b.toll),
                a.is_stream || b.is_stream};
    }

    /// Takes the way along a move that is `length` metres long.
    void follow(Way& way, int x, int y, const Move& move, double length) const {
        const int steps = std::max(std::abs(move.x), std::abs(move.y));
        const double run = length / steps;
        double off = std::abs(way.level - cells_(x, y).level);
        for (int step = 1; step <= steps; ++step) {
            const RouteCell cell = passed(x, y, move, step, steps);
            const double rise = std::clamp(cell.level - way.level, -grade_ * run, grade_ * run);
            way.level += rise;
            const double before = std::exchange(off, std::abs(way.level - cell.level));
            // What it falls behind costs more than the road that would have kept up.
            way.cost += run * (cell.toll + off * off / (3 * allowance_ * allowance_)) +
                        3 * std::abs(rise) +
                        2 * std::max(off - std::max(before, allowance_), 0.0) / grade_;
            way.cost +=
                cell.is_stream ? std::max(cell.level - way.level - allowance_, 0.0) / grade_ : 0;
        }
    }

    void expand(int state) {
        const int x = state / 4 % cells_.width();
        const int y = state / 4 / cells_.width();
        const Squeeze squeeze = space_.frame.squeeze(region_.map_y(y));
        const auto metres = [&](int across, int down) {
            return Vector3{across / double{squeeze.east}, down / double{squeeze.south}}.length() *
                   cell_;
        };
        const Way from = ways_[state];
        for (int index = 0; index < std::ssize(moves_); ++index) {
            const Move& move = moves_[index];
            const double ahead = from.move < 0 ? 1 : move.heading.dot(moves_[from.move].heading);
            const int i = x + move.x;
            const int j = y + move.y;
            if (ahead < -0.01 || i < 0 || j < 0 || i >= cells_.width() || j >= cells_.height()) {
                continue;
            }
            const int next = state_of(i, j, move.quarter);
            Way way{from.cost + turning_ * (1 - ahead), from.level, state, index};
            const double length = metres(move.x, move.y);
            if (ways_[next].is_settled || way.cost + length >= ways_[next].cost) {
                continue;
            }
            follow(way, x, y, move, length);
            const double climb = std::abs(goal_level_ - way.level);
            way.cost += Size{i, j} == goal_ ? 4 * climb / grade_ : 0;
            if (way.cost < ways_[next].cost) {
                ways_[next] = way;
                const double left =
                    std::max(metres(goal_.width - i, goal_.height - j), climb / grade_);
                open_.emplace(way.cost + 1.3 * left + 3 * climb, next);
            }
        }
    }

    const Grid<RouteCell>& cells_;
    Region region_;
    const Space& space_;
    double width_;
    double grade_;
    // These three are in metres: a cell, the cut or fill that is cheap, and the cost of a right
    // angle.
    double cell_;
    double allowance_;
    double turning_;
    std::vector<Move> moves_ = all_moves();
    std::vector<Way> ways_;
    Size goal_;
    double goal_level_ = 0;
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
};

/// Chaikin's method.
Polyline corners_cut(Polyline line) {
    for (int pass = 0; pass < 3; ++pass) {
        Polyline finer = {line.front()};
        for (std::size_t i = 1; i < line.size(); ++i) {
            const MapPoint quarter = (line[i] - line[i - 1]) * 0.25;
            finer.insert(finer.end(), {line[i - 1] + quarter, line[i] - quarter});
        }
        finer.push_back(line.back());
        line = std::move(finer);
    }
    return line;
}

} // namespace

Route find_route(const Shared<Feature>& feature, Land& land, const Works& works, const Job& job) {
    const Feature& road = *feature.content;
    const Space& space = land.space;
    const Polyline ends = line_on_map(road, space.frame);
    const std::vector<Spot> spots = land.at(ends, 1, works);
    const double from = spots[0].top(space);
    const double to = spots[1].top(space);
    Route route{ends, region_to_search(ends, road, std::abs(to - from), space)};
    const Region& region = route.searched;
    const Ball ball = space.around(grown(region, 1));
    const Place middle = space.place({(region.map_x(0) + region.map_x(region.width - 1)) / 2,
                                      (region.map_y(0) + region.map_y(region.height - 1)) / 2});
    Works near;
    std::ranges::copy_if(works, std::back_inserter(near), [&](const auto& work) {
        return work->touches(middle, ball.radius + road.width);
    });
    Water water = land.sample(region);
    reshape(water, region, near, job);
    const Grid<RouteCell> cells = route_cells(water, region, space);
    const auto cell_of = [&](MapPoint point) {
        return Size{static_cast<int>(std::llround(point.x * region.scale) - region.x),
                    static_cast<int>(std::llround(point.y * region.scale) - region.y)};
    };
    // Rounding its corners shortens a way, and the cells hide small ground. So it is sought at a
    // gentler grade, and at a still gentler one if it then cannot be built.
    double gentlest = nowhere_near;
    for (const double share : {0.85, 0.68, 0.52, 0.38}) {
        Polyline line = RouteSearch(cells, region, space, road.width, share * road.grade / 100)
                            .run(cell_of(ends[0]), from, cell_of(ends[1]), to, job);
        if (line.size() < 3) {
            break;
        }
        std::ranges::reverse(line);
        line.front() = ends[0];
        line.back() = ends[1];
        line = corners_cut(std::move(line));
        const Work trial = lay(feature, line, land, near);
        if (trial.faults.empty() || trial.steepest() < gentlest) {
            gentlest = trial.steepest();
            route.line = std::move(line);
        }
        if (trial.faults.empty()) {
            break;
        }
    }
    return route;
}

} // namespace strata::works
