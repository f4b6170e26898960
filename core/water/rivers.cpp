#include "water/rivers.hpp"

#include <numbers>
#include <tuple>
#include <utility>

#include "water/basins.hpp"
#include "water/courses.hpp"
#include "water/springs.hpp"

namespace strata {
namespace {

/// A cell of a river. A spring is its own `above`, and a mouth its own `below`.
struct Node {
    RiverPoint point;
    double flow;
    int cell;
    int above;
    int below;
    bool in_lake;
    int sources = 0;
    /// Those of them that are not pruned.
    int joining = 0;
    bool pruned = false;
    /// Whether it enters the map here.
    bool from_outside = false;
};

/// The cells whose water must cross ice before it reaches a lake or the sea. A river there would
/// end on dry land.
std::vector<bool> icebound_cells(const Watershed& shed) {
    std::vector<bool> icebound = shed.land.frozen;
    if (!icebound.empty()) {
        std::for_each(shed.runoff.drainage.order.rbegin(), shed.runoff.drainage.order.rend(),
                      [&](int cell) {
                          if (icebound[shed.runoff.drainage.receiver[cell]] &&
                              shed.runoff.lake_levels.samples()[cell] == 0) {
                              icebound[cell] = true;
                          }
                      });
    }
    return icebound;
}

class Network {
public:
    Network(const Watershed& shed, const Rivers& settings, const Job& job)
        : shed_(shed), cells_(shed.land.grid), grid_(cells_.bake),
          stream_(draw(shed.land.stream, -1)) {
        const bool balanced = settings.model == RiverModel::balanced;
        const double rain = usual_rain * cells_.cells();
        const double rarity = (1 - settings.density) * (1 - settings.density);
        // Where cells are smaller than pixels, rivers of a few cells each would cover the land.
        const double least_cells =
            6 * (balanced ? std::max(grid_.x.scale * grid_.y.scale, 1.0) : 1);
        const double least_flow =
            std::max(rain * (0.00006 + 0.008 * rarity * rarity), usual_rain * least_cells);
        const double area = grid_.x.length * (cells_.has_rings() ? grid_.x.length / std::numbers::pi
                                                                 : grid_.y.length);
        const double widest = settings.width * 0.011 * std::sqrt(area);
        const float narrowest = least_radius / std::min(grid_.frame.squeeze(0).south, 1.0F);

        UnsetVector<int> node_of(cells_.cells());
        fill_all(std::span(node_of), -1, job);
        const auto node_at = [&](int cell) {
            if (node_of[cell] < 0) {
                const int index = node_of[cell] = static_cast<int>(nodes_.size());
                const double flow = shed.runoff.flow[cell];
                const double share = balanced ? flow / rain : std::min(flow / rain, 1.0);
                const double growth =
                    std::max(std::sqrt(share) - std::sqrt(least_flow / rain), 0.0);
                const bool in_lake = shed.runoff.lake_levels.samples()[cell] > 0;
                const Way place = shaken(cell, in_lake || is_on_flat(cell) ||
                                                   shed.runoff.drainage.receiver[cell] == cell);
                const double size = std::sqrt(std::sqrt(share));
                const double wider =
                    balanced ? std::min(widest * growth, std::sqrt(area) / 20) : widest * growth;
                nodes_.push_back(
                    {{place.x, place.y, narrowest + static_cast<float>(wider),
                      std::max({shed.ground[cell], shed.runoff.lake_levels.samples()[cell],
                                shed.land.is_sunken(cell) ? 0 : shed.land.sea_level}),
                      static_cast<float>(std::min(size, 1.0)),
                      static_cast<float>(settings.depth * size * std::sqrt(10.0))},
                     flow,
                     cell,
                     index,
                     index,
                     in_lake});
            }
            return node_of[cell];
        };
        const std::vector<bool> icebound = icebound_cells(shed);
        for (const int cell : shed.runoff.drainage.order) {
            const int to = shed.runoff.drainage.receiver[cell];
            // A river that has begun goes on over dry land, whatever it has lost.
            const bool goes_on =
                node_of[cell] >= 0 && !nodes_[node_of[cell]].in_lake && !is_on_flat(cell);
            if ((shed.runoff.flow[cell] >= least_flow || goes_on) &&
                (icebound.empty() || !(icebound[cell] || icebound[to]))) {
                const int upper = upstream_first_.emplace_back(node_at(cell));
                link(upper, node_at(to));
            }
        }
        for (const Catchment::Source& source : shed.land.sources) {
            if (const int index = node_of[source.cell]; index >= 0) {
                Node& node = nodes_[index];
                // A brook that comes down to it is a tributary.
                node.from_outside = node.above == index || nodes_[node.above].flow < source.flow;
                if (node.from_outside) {
                    const Way place = shaken(source.cell, true);
                    node.above = index;
                    node.point.x = place.x;
                    node.point.y = place.y;
                }
            }
        }
    }

    /// Drops the streams that end within a few cells of their spring: they would look like warts.
    void prune() {
        constexpr std::size_t shortest = 5;
        for (int spring = 0; spring < std::ssize(nodes_); ++spring) {
            if (nodes_[spring].sources > 0 || nodes_[spring].from_outside) {
                continue;
            }
            std::vector<int> stream = {spring};
            int next = nodes_[spring].below;
            const auto is_mouth = [&] { return nodes_[next].below == next; };
            while (stream.size() < shortest && nodes_[next].sources == 1 && !is_mouth() &&
                   !nodes_[next].from_outside) {
                stream.push_back(std::exchange(next, nodes_[next].below));
            }
            if (stream.size() < shortest && (is_mouth() || nodes_[next].above != stream.back())) {
                std::ranges::for_each(stream, [&](int node) { nodes_[node].pruned = true; });
                --nodes_[next].joining;
            }
        }
    }

    /// Moves each node towards the middle of its neighbours on the main stream, if its radius is
    /// at least `cells`.
    void relax(float cells = 0) {
        const auto least = static_cast<float>(cells / grid_.x.scale);
        std::vector<Way> moves;
        for (const Node& node : nodes_) {
            const Way up = way(node, nodes_[node.above]);
            const Way down = way(node, nodes_[node.below]);
            const bool is_end =
                node.in_lake || &nodes_[node.above] == &node || &nodes_[node.below] == &node;
            moves.push_back(is_end || node.point.radius < least
                                ? Way{}
                                : Way{(up.x + down.x) / 4, (up.y + down.y) / 4});
        }
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            nodes_[i].point.x += moves[i].x;
            nodes_[i].point.y += moves[i].y;
        }
    }

    /// Evens out the steps in the water's level, and sinks it between banks.
    void entrench() {
        // The banks grow gradually below a spring or a lake.
        std::vector<float> banks(nodes_.size());
        std::vector<float> levels(nodes_.size());
        for (const int index : upstream_first_) {
            const Node& node = nodes_[index];
            const RiverPoint& here = node.point;
            const float even =
                (nodes_[node.above].point.level + 2 * here.level + nodes_[node.below].point.level) /
                4;
            banks[index] = node.in_lake ? 0 : std::min(banks[node.above] + 0.05F, 0.5F);
            levels[index] =
                node.in_lake ? here.level : std::min(here.level, even) - banks[index] * here.depth;
        }
        std::for_each(upstream_first_.rbegin(), upstream_first_.rend(), [&](int index) {
            Node& node = nodes_[index];
            node.point.level = std::max(levels[index], nodes_[node.below].point.level);
        });
    }

    /// Widens the last stretch of each river that runs into the sea or a lake.
    void open_mouths(float amount, float sea_level) {
        for (Node& mouth : nodes_) {
            const bool at_sea = &nodes_[mouth.below] == &mouth && mouth.point.level <= sea_level;
            if (!at_sea && !(mouth.in_lake && !nodes_[mouth.above].in_lake)) {
                continue;
            }
            const float length = 9 * mouth.point.radius;
            const float gain = amount * mouth.point.radius * (at_sea ? 1.4F : 0.6F);
            float left = 1;
            for (Node* node = &mouth; left > 0; node = &nodes_[node->above]) {
                node->point.radius += gain * left * left * left;
                const Node& above = nodes_[node->above];
                const Squeeze squeeze = grid_.frame.squeeze(node->point.y);
                const Way on_map = way(*node, above);
                const Way up{on_map.x / squeeze.east, on_map.y / squeeze.south};
                left = &above == node || above.in_lake
                           ? 0
                           : left - std::sqrt(up.x * up.x + up.y * up.y) / length;
            }
        }
    }

    /// `taper` is from 0 to 1.
    [[nodiscard]] std::vector<Reach> reaches(float taper) const {
        std::vector<Reach> all;
        all.reserve(2 * nodes_.size());
        std::vector<bool> done(nodes_.size());
        for (int spring = 0; taper > 0 && spring < std::ssize(nodes_); ++spring) {
            if (nodes_[spring].sources > 0 || nodes_[spring].in_lake || nodes_[spring].pruned) {
                continue;
            }
            // As far as the first stream that joins it.
            std::vector<Reach> head;
            for (int index = spring; !done[index] && !nodes_[index].in_lake &&
                                     (index == spring || nodes_[index].joining == 1);
                 index = nodes_[index].below) {
                add_link(nodes_[index], head);
                done[index] = true;
            }
            std::ranges::copy(tapered(head, taper), std::back_inserter(all));
        }
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            if (!done[index]) {
                add_link(nodes_[index], all);
            }
        }
        return all;
    }

    /// The largest first, so each comes after the one that it joins.
    [[nodiscard]] std::vector<Course> courses() const {
        std::vector<std::vector<int>> stems;
        for (int head = 0; head < std::ssize(nodes_); ++head) {
            if (const Node& node = nodes_[head];
                has_link(node) && (node.above == head || node.in_lake)) {
                std::vector<int>& stem = stems.emplace_back(std::vector{head, node.below});
                while (!ends_at(nodes_[stem.back()]) &&
                       nodes_[stem.back()].above == stem[stem.size() - 2]) {
                    stem.push_back(nodes_[stem.back()].below);
                }
            }
        }
        std::ranges::stable_sort(stems, std::greater(), [&](const std::vector<int>& stem) {
            return nodes_[stem[stem.size() - 2]].flow;
        });
        // The course that leaves each node, and its point there.
        std::vector<std::pair<int, int>> places(nodes_.size(), {-1, 0});
        std::vector<Course> all;
        all.reserve(stems.size());
        for (const std::vector<int>& stem : stems) {
            for (int i = 0; i + 1 < std::ssize(stem); ++i) {
                places[stem[i]] = {static_cast<int>(all.size()), 2 * i};
            }
            Course& course = all.emplace_back(course_through(stem));
            if (course.end == Course::End::river) {
                std::tie(course.parent, course.junction) = places[stem.back()];
            }
        }
        return all;
    }

private:
    [[nodiscard]] bool is_on_flat(int cell) const {
        const std::span closed = shed_.runoff.closed.samples();
        return !closed.empty() && closed[cell] > 0 && shed_.runoff.flow[cell] == 0;
    }

    [[nodiscard]] bool ends_at(const Node& node) const {
        return node.in_lake || &nodes_[node.below] == &node;
    }

    [[nodiscard]] bool has_link(const Node& node) const {
        const Node& next = nodes_[node.below];
        return !node.pruned && &next != &node && !(node.in_lake && next.in_lake);
    }

    [[nodiscard]] Course::End end_at(const Node& node) const {
        using enum Course::End;
        if (node.in_lake || !ends_at(node)) {
            return node.in_lake ? lake : river;
        }
        if (is_on_flat(node.cell)) {
            return flat;
        }
        return shed_.ground[node.cell] < shed_.land.sea_level && !shed_.land.is_sunken(node.cell)
                   ? sea
                   : edge;
    }

    [[nodiscard]] Course course_through(const std::vector<int>& stem) const {
        const Node& head = nodes_[stem.front()];
        Course course{.start = head.in_lake        ? Course::Start::lake
                               : head.from_outside ? Course::Start::outside
                                                   : Course::Start::spring,
                      .end = end_at(nodes_[stem.back()]),
                      .stream = draw(stream_, -1 - head.cell)};
        std::vector<Reach> reaches;
        std::for_each(stem.begin(), stem.end() - 1,
                      [&](int node) { add_link(nodes_[node], reaches); });
        std::vector<RiverPoint>& points = course.points = {head.point};
        for (const Reach& reach : reaches) {
            const RiverPoint before = points.back();
            RiverPoint& point = points.emplace_back(reach.to);
            // A lake's own water lies over its sill, and the last cell of a river has lost some.
            point.level = head.in_lake && points.size() <= 3 && points.size() < reaches.size()
                              ? head.point.level
                              : std::min(point.level, before.level);
            for (const auto part : {&RiverPoint::radius, &RiverPoint::size, &RiverPoint::depth}) {
                point.*part = std::max(point.*part, before.*part);
            }
        }
        for (RiverPoint& point : points) {
            point = shed_.valleys->moved(point, {});
        }
        return course;
    }

    /// Two reaches down to the next node, which meet on the Catmull-Rom curve through the nodes.
    void add_link(const Node& node, std::vector<Reach>& reaches) const {
        const Node& next = nodes_[node.below];
        if (!has_link(node)) {
            return;
        }
        const Way before = way(nodes_[node.above], node);
        const Way along = way(node, next);
        const Way after = way(next, nodes_[next.below]);
        const RiverPoint from = node.point;
        // A tributary keeps its own width to the end.
        RiverPoint to = &nodes_[next.above] == &node ? next.point : from;
        to = {from.x + along.x, from.y + along.y, to.radius, next.point.level, to.size, to.depth};
        const RiverPoint middle{from.x + along.x / 2 + (before.x - after.x) / 16,
                                from.y + along.y / 2 + (before.y - after.y) / 16,
                                (from.radius + to.radius) / 2,
                                (from.level + to.level) / 2,
                                (from.size + to.size) / 2,
                                (from.depth + to.depth) / 2};
        reaches.push_back({from, middle});
        reaches.push_back({middle, to});
    }

    /// The cell's place, pushed about by chance; relaxing turns that into gentle bends.
    [[nodiscard]] Way shaken(int cell, bool is_mouth) const {
        const auto push = [&](int axis) {
            return is_mouth ? 0 : 2 * draw_fraction(stream_, 2 * cell + axis) - 1;
        };
        const auto [x, y] = cells_.place(cell, push(0), push(1));
        return {static_cast<float>(x), static_cast<float>(y)};
    }

    void link(int upper, int lower) {
        nodes_[upper].below = lower;
        ++nodes_[lower].sources;
        ++nodes_[lower].joining;
        if (!nodes_[lower].in_lake) {
            nodes_[lower].flow = std::max(nodes_[lower].flow, nodes_[upper].flow + 1);
        }
        int& main_stream = nodes_[lower].above;
        if (main_stream == lower || nodes_[upper].flow > nodes_[main_stream].flow) {
            main_stream = upper;
        }
    }

    [[nodiscard]] Way way(const Node& from, const Node& to) const {
        return {grid_.x.shortest(to.point.x - from.point.x),
                grid_.y.shortest(to.point.y - from.point.y)};
    }

    const Watershed& shed_;
    const FlowGrid& cells_;
    const BakeGrid& grid_;
    Stream stream_;
    std::vector<Node> nodes_;
    /// All but the mouths.
    std::vector<int> upstream_first_;
};

} // namespace

std::vector<Reach> trace_rivers(const Watershed& watershed, const Rivers& settings,
                                const Job& job) {
    Network network(watershed, settings, job);
    network.prune();
    for (int pass = 0; pass < 4; ++pass) {
        network.relax();
    }
    if (settings.depth > 0) {
        // A wide river cannot turn as tightly as a brook.
        for (int pass = 0; pass < 16; ++pass) {
            network.relax(0.7F + 0.1F * static_cast<float>(pass));
        }
        network.entrench();
    }
    const auto taper = static_cast<float>(settings.taper);
    if (watershed.valleys == nullptr) {
        if (taper > 0) {
            network.open_mouths(taper, watershed.land.sea_level);
        }
        return network.reaches(taper);
    }
    const Valleys& valleys = *watershed.valleys;
    std::vector<Course> courses = network.courses();
    if (settings.meanders > 0) {
        meander(courses, valleys, static_cast<float>(settings.meanders), job);
    }
    parallel_for(static_cast<int>(courses.size()), job,
                 [&](int index) { shape_mouth(courses[index], valleys, taper); });
    return join_courses(courses, valleys, taper, job);
}

} // namespace strata
