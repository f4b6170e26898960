#include "outputs/print/vector/borders.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/fail.hpp"

namespace strata::printing {
namespace {

/// Keeps borders apart where they pass a sample on either side.
constexpr double clearance = 0.08;
constexpr std::size_t most_corners = 3'000'000;

/// Marching squares for any number of zones.
class BorderNet {
public:
    BorderNet(const Grid<Zone>& zones, const Crossing& crossing)
        : zones_(zones), crossing_(crossing) {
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
    }

    /// Moves each corner towards the middle of its neighbours, as far as it may.
    void relax() {
        std::vector<Point> sums(corners_.size());
        for (const Link& link : links_) {
            if (link.right != beyond_the_edge) {
                sums[link.from] = sums[link.from] + corners_[link.to].place;
                sums[link.to] = sums[link.to] + corners_[link.from].place;
            }
        }
        for (std::size_t i = 0; i < corners_.size(); ++i) {
            Corner& corner = corners_[i];
            const Point aim = corner.place * 0.25 + sums[i] * (0.75 / corner.links);
            corner.place = {std::clamp(aim.x, corner.least.x, corner.most.x),
                            std::clamp(aim.y, corner.least.y, corner.most.y)};
        }
    }

    [[nodiscard]] std::vector<Border> borders() const {
        std::vector<Border> all;
        std::vector<bool> taken(links_.size());
        // Lines from junction to junction first; only rings are left then.
        for (const bool rings : {false, true}) {
            for (int first = 0; first < std::ssize(links_); ++first) {
                const Link& start = links_[first];
                if (taken[first] || (!rings && corners_[start.from].links == 2)) {
                    continue;
                }
                Border border{{corners_[start.from].place}, start.left, start.right};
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

    struct Corner {
        Point place;
        /// How far it may move.
        Point least = place;
        Point most = place;
        int links = 0;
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
        if (corners_.size() == most_corners) {
            refuse("this map is too intricate for vectors, with over {} corners; export a region, "
                   "or use smoother noise",
                   most_corners);
        }
        corners_.push_back(corner);
        return static_cast<int>(corners_.size()) - 1;
    }

    int cross(int x, int y, bool down) {
        const bool same = zones_(x, y) == (down ? zones_(x, y + 1) : zones_(x + 1, y));
        return same ? none : add_crossing(x, y, down);
    }

    int add_crossing(int x, int y, bool down) {
        const auto at = [&](double share) {
            return down ? Point{1.0 * x, y + share} : Point{x + share, 1.0 * y};
        };
        if (const std::optional<double> share = crossing_(x, y, down)) {
            return add({at(std::clamp(*share, clearance, 1 - clearance))});
        }
        return add({at(0.5), at(clearance), at(1 - clearance)});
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
            const int first = zones[0] == zones[2] ? 0 : 1;
            enter(first, sides[first + 1]);
            enter(first + 2, sides[(first + 3) % 4]);
        } else {
            const auto at = [&](double share) { return Point{x + share, y + share}; };
            const int junction = add({at(0.5), at(clearance), at(1 - clearance)});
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
                    corners_[crossing].least = corners_[crossing].most = corners_[crossing].place;
                    link(std::exchange(last, crossing), crossing, beyond_the_edge, zones_(x, y));
                }
                x += ways[side][0];
                y += ways[side][1];
            }
            const int turn = side == 3 ? start : add({{1.0 * x, 1.0 * y}});
            link(std::exchange(last, turn), turn, beyond_the_edge, zones_(x, y));
        }
    }

    const Grid<Zone>& zones_;
    const Crossing& crossing_;
    std::vector<Corner> corners_;
    std::vector<Link> links_;
};

} // namespace

std::vector<Border> trace_borders(const Grid<Zone>& zones, const Crossing& crossing) {
    BorderNet net(zones, crossing);
    for (int pass = 0; pass < 8; ++pass) {
        net.relax();
    }
    return net.borders();
}

} // namespace strata::printing
