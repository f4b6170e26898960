#include "world/rivers.hpp"

namespace strata {
namespace {

/// The rain on a cell of middling moisture.
constexpr double usual_rain = 64;
/// Any narrower, and a river would fall apart on the map's own pixels.
constexpr float least_radius = 0.55F;

struct Way {
    float x = 0;
    float y = 0;
};

/// A cell of a river. A spring is its own `above`, and a mouth its own `below`.
struct Node {
    RiverPoint point;
    std::uint32_t flow;
    int above;
    int below;
    bool in_lake;
};

class Network {
public:
    Network(const Watershed& shed, const Rivers& settings, Stream stream) : grid_(shed.grid) {
        const double rain = usual_rain * grid_.cells();
        const double rarity = (1 - settings.density) * (1 - settings.density);
        const double least_flow =
            std::max(rain * (0.00006 + 0.008 * rarity * rarity), usual_rain * 6);
        const double widest = settings.width * 0.011 * std::sqrt(grid_.x.length * grid_.y.length);

        std::vector<int> node_of(grid_.cells(), -1);
        const auto node_at = [&](int cell) {
            if (node_of[cell] < 0) {
                const int index = node_of[cell] = static_cast<int>(nodes_.size());
                const double share = std::min(shed.flow[cell] / rain, 1.0);
                const double growth =
                    std::max(std::sqrt(share) - std::sqrt(least_flow / rain), 0.0);
                const Way place = shaken(cell, shed.drainage.receiver[cell] == cell, stream);
                nodes_.push_back(
                    {{place.x, place.y, least_radius + static_cast<float>(widest * growth),
                      std::max({shed.ground[cell], shed.lake_levels[cell], shed.sea_level}),
                      static_cast<float>(std::sqrt(std::sqrt(share)))},
                     shed.flow[cell],
                     index,
                     index,
                     shed.lake_levels[cell] > 0});
            }
            return node_of[cell];
        };
        for (const int cell : shed.drainage.order) {
            if (shed.flow[cell] >= least_flow) {
                const int upper = node_at(cell);
                link(upper, node_at(shed.drainage.receiver[cell]));
            }
        }
    }

    /// Moves each node towards the middle of its neighbours on the main stream.
    void relax() {
        std::vector<Way> moves;
        for (const Node& node : nodes_) {
            const Way up = way(node, nodes_[node.above]);
            const Way down = way(node, nodes_[node.below]);
            const bool is_end = &nodes_[node.above] == &node || &nodes_[node.below] == &node;
            moves.push_back(is_end ? Way{} : Way{(up.x + down.x) / 4, (up.y + down.y) / 4});
        }
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            nodes_[i].point.x += moves[i].x;
            nodes_[i].point.y += moves[i].y;
        }
    }

    /// Two reaches for each link, which meet on the Catmull-Rom curve through the nodes.
    [[nodiscard]] std::vector<Reach> reaches() const {
        std::vector<Reach> all;
        all.reserve(2 * nodes_.size());
        for (const Node& node : nodes_) {
            const Node& next = nodes_[node.below];
            if (&next == &node || (node.in_lake && next.in_lake)) {
                continue;
            }
            const Way before = way(nodes_[node.above], node);
            const Way along = way(node, next);
            const Way after = way(next, nodes_[next.below]);
            const RiverPoint from = node.point;
            // A tributary keeps its own width to the end.
            RiverPoint to = &nodes_[next.above] == &node ? next.point : from;
            to = {from.x + along.x, from.y + along.y, to.radius, next.point.level, to.size};
            const RiverPoint middle{from.x + along.x / 2 + (before.x - after.x) / 16,
                                    from.y + along.y / 2 + (before.y - after.y) / 16,
                                    (from.radius + to.radius) / 2, (from.level + to.level) / 2,
                                    (from.size + to.size) / 2};
            all.push_back({from, middle});
            all.push_back({middle, to});
        }
        return all;
    }

private:
    /// The cell's place, pushed about by chance; relaxing turns that into gentle bends.
    [[nodiscard]] Way shaken(int cell, bool is_mouth, Stream stream) const {
        const auto place = [&](int index, int axis) {
            const float push = is_mouth ? 0 : 2 * draw_fraction(stream, 2 * cell + axis) - 1;
            return static_cast<float>((static_cast<float>(index) + push) / grid_.x.scale);
        };
        return {place(cell % grid_.x.count, 0), place(cell / grid_.x.count, 1)};
    }

    void link(int upper, int lower) {
        nodes_[upper].below = lower;
        int& main_stream = nodes_[lower].above;
        if (main_stream == lower || nodes_[upper].flow > nodes_[main_stream].flow) {
            main_stream = upper;
        }
    }

    [[nodiscard]] Way way(const Node& from, const Node& to) const {
        return {grid_.x.shortest(to.point.x - from.point.x),
                grid_.y.shortest(to.point.y - from.point.y)};
    }

    const BakeGrid& grid_;
    std::vector<Node> nodes_;
};

} // namespace

std::vector<Reach> trace_rivers(const Watershed& watershed, const Rivers& settings, Stream stream) {
    Network network(watershed, settings, stream);
    for (int pass = 0; pass < 4; ++pass) {
        network.relax();
    }
    return network.reaches();
}

} // namespace strata
