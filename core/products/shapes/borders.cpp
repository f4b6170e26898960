#include "products/shapes/borders.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace strata {
namespace {

/// Marching squares for any number of zones.
class BorderNet {
public:
    BorderNet(const Grid<Zone>& zones, const BorderRules& rules) : zones_(zones), rules_(rules) {
        const int last_x = zones.width() - 1;
        const int last_y = zones.height() - 1;
        std::vector<int> above(last_x);
        for (int x = 0; x < last_x; ++x) {
            above[x] = cross(x, 0, false);
        }
        // The crossings on each side of the grid, from the left or from the top.
        std::array<std::vector<int>, 4> rim = {above};
        for (int y = 0; y < last_y; ++y) {
            int before = rim[3].emplace_back(cross(0, y, true));
            for (int x = 0; x < last_x; ++x) {
                if (x % plain_run == 0 && x + plain_run < last_x && is_plain(x, y)) {
                    x += plain_run - 1;
                    continue;
                }
                const std::array sides = {above[x], cross(x + 1, y, true), cross(x, y + 1, false),
                                          before};
                if (std::max({sides[0], sides[1], sides[2], sides[3]}) != none) {
                    join_in_cell(x, y, sides);
                }
                before = sides[1];
                above[x] = sides[2];
            }
            rim[1].push_back(before);
        }
        rim[2] = above;
        close_rim(rim);
        const auto slides = [](const Corner& corner) { return corner.slides_x || corner.slides_y; };
        for (int passes = std::ranges::any_of(corners_, slides) ? 8 : 0; passes > 0; --passes) {
            relax();
        }
    }

    [[nodiscard]] std::vector<ZoneBorder> borders() const {
        std::vector<ZoneBorder> all;
        std::vector<bool> taken(links_.size());
        // Lines from junction to junction first; only rings are left then.
        for (const bool rings : {false, true}) {
            for (int first = 0; first < std::ssize(links_); ++first) {
                const Link& start = links_[first];
                if (taken[first] || (!rings && corners_[start.from].links == 2)) {
                    continue;
                }
                ZoneBorder border{{corners_[start.from].place}, start.left, start.right};
                for (int link = first; link != none && !taken[link];) {
                    taken[link] = true;
                    const Corner& next = corners_[links_[link].to];
                    border.line.push_back(next.place);
                    link = next.links == 2 ? next.onward : none;
                }
                all.push_back(std::move(border));
            }
        }
        return all;
    }

private:
    static constexpr int none = -1;
    static constexpr int plain_run = 16;

    struct Corner {
        MapPoint place;
        bool slides_x = false;
        bool slides_y = false;
        std::uint8_t links = 0;
        int onward = none;
    };

    /// The lower zone is on its left, so that the links of one border run the same way.
    struct Link {
        int from;
        int to;
        Zone left;
        Zone right;
    };

    int add(const Corner& corner) {
        corners_.push_back(corner);
        return static_cast<int>(corners_.size()) - 1;
    }

    /// Whether no border passes through the run of cells that starts here. Most have none.
    [[nodiscard]] bool is_plain(int x, int y) const {
        const Zone* upper = &zones_(x, y);
        const Zone* lower = &zones_(x, y + 1);
        return std::equal(upper, upper + plain_run, upper + 1) &&
               std::equal(upper, upper + plain_run + 1, lower);
    }

    int cross(int x, int y, bool down) {
        const bool same = zones_(x, y) == (down ? zones_(x, y + 1) : zones_(x + 1, y));
        return same ? none : add_crossing(x, y, down);
    }

    int add_crossing(int x, int y, bool down) {
        const std::optional<double> known = rules_.crossing(x, y, down);
        const double share =
            std::clamp(known.value_or(0.5), rules_.clearance, 1 - rules_.clearance);
        return add(down ? Corner{{1.0 * x, y + share}, false, !known}
                        : Corner{{x + share, 1.0 * y}, !known, false});
    }

    void link(int from, int to, Zone left, Zone right) {
        links_.push_back(left < right ? Link{from, to, left, right} : Link{to, from, right, left});
        corners_[links_.back().from].onward = static_cast<int>(links_.size()) - 1;
        ++corners_[from].links;
        ++corners_[to].links;
    }

    /// The sides run clockwise from the top.
    void join_in_cell(int x, int y, const std::array<int, 4>& sides) {
        const std::array zones = {zones_(x, y), zones_(x + 1, y), zones_(x + 1, y + 1),
                                  zones_(x, y + 1)};
        const auto enter = [&](int side, int to) {
            link(sides[side], to, zones[(side + 1) % 4], zones[side]);
        };
        std::array<int, 4> crossed{};
        int count = 0;
        for (int side = 0; side < 4; ++side) {
            if (sides[side] != none) {
                crossed[count++] = side;
            }
        }
        if (count == 2) {
            enter(crossed[0], sides[crossed[1]]);
        } else if (count == 4 && (zones[0] == zones[2] || zones[1] == zones[3])) {
            const bool joins_other = zones[1] == zones[3] && zones[1] == rules_.joined;
            const int first = zones[0] == zones[2] && !joins_other ? 0 : 1;
            enter(first, sides[first + 1]);
            enter(first + 2, sides[(first + 3) % 4]);
        } else {
            const int junction = add({{x + 0.5, y + 0.5}, true, true});
            for (int i = 0; i < count; ++i) {
                enter(crossed[i], junction);
            }
        }
    }

    /// Walks clockwise around the grid.
    void close_rim(std::array<std::vector<int>, 4>& rim) {
        std::ranges::reverse(rim[2]);
        std::ranges::reverse(rim[3]);
        constexpr std::array<std::array<int, 2>, 4> ways = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        const int start = add({});
        int last = start;
        int x = 0;
        int y = 0;
        for (int side = 0; side < 4; ++side) {
            for (const int crossing : rim[side]) {
                if (crossing != none) {
                    corners_[crossing].slides_x = corners_[crossing].slides_y = false;
                    link(std::exchange(last, crossing), crossing, beyond_the_edge, zones_(x, y));
                }
                x += ways[side][0];
                y += ways[side][1];
            }
            const int turn = side == 3 ? start : add({{1.0 * x, 1.0 * y}});
            link(std::exchange(last, turn), turn, beyond_the_edge, zones_(x, y));
        }
    }

    /// Moves each corner towards the middle of its neighbours, as far as it may.
    void relax() {
        std::vector<MapPoint> sums(corners_.size());
        for (const Link& link : links_) {
            if (link.right != beyond_the_edge) {
                sums[link.from] = sums[link.from] + corners_[link.to].place;
                sums[link.to] = sums[link.to] + corners_[link.from].place;
            }
        }
        for (std::size_t i = 0; i < corners_.size(); ++i) {
            Corner& corner = corners_[i];
            const MapPoint aim = corner.place * 0.25 + sums[i] * (0.75 / corner.links);
            corner.place = {corner.slides_x ? in_cell(aim.x, corner.place.x) : corner.place.x,
                            corner.slides_y ? in_cell(aim.y, corner.place.y) : corner.place.y};
        }
    }

    [[nodiscard]] double in_cell(double aim, double now) const {
        const double start = std::floor(now);
        return std::clamp(aim, start + rules_.clearance, start + (1 - rules_.clearance));
    }

    const Grid<Zone>& zones_;
    const BorderRules& rules_;
    std::vector<Corner> corners_;
    std::vector<Link> links_;
};

} // namespace

std::vector<ZoneBorder> trace_borders(const Grid<Zone>& zones, const BorderRules& rules) {
    return BorderNet(zones, rules).borders();
}

std::vector<Polyline> trace_outlines(const Grid<float>& values) {
    // A margin of samples that are outside closes every ring.
    Grid<Zone> inside(values.width() + 2, values.height() + 2);
    for (int y = 0; y < values.height(); ++y) {
        std::transform(values.row(y), values.row(y) + values.width(), &inside(1, y + 1),
                       [](float value) { return static_cast<Zone>(value > 0); });
    }
    const auto crossing = [&](int x, int y, bool down) -> double {
        if (const int along = down ? y : x;
            along == 0 || along == (down ? values.height() : values.width())) {
            return along == 0 ? 1 : 0;
        }
        const double here = values(x - 1, y - 1);
        return here / (here - (down ? values(x - 1, y) : values(x, y - 1)));
    };
    std::vector<Polyline> rings;
    for (ZoneBorder& border : trace_borders(inside, {crossing, 0, 1})) {
        Polyline& ring = border.line;
        // Each starts on the last row of samples that it crossed, as a hole's first corner lies on
        // none.
        const auto on_a_row = [](MapPoint point) { return point.y == std::floor(point.y); };
        ring.erase(ring.begin());
        std::rotate(ring.rbegin(), std::find_if(ring.rbegin(), ring.rend(), on_a_row), ring.rend());
        ring.insert(ring.begin(), ring.back());
        ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
        if (border.right != beyond_the_edge && ring.size() > 3) {
            std::ranges::for_each(ring, [](MapPoint& point) { point = point - MapPoint{1, 1}; });
            rings.push_back(std::move(ring));
        }
    }
    return rings;
}

} // namespace strata
