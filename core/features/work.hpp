#pragma once

// A feature that has been laid on the ground. It is a line of stations, and no grid, so it is exact
// at every scale.

#include <limits>
#include <memory>
#include <span>
#include <string>

#include "features/outline.hpp"
#include "features/space.hpp"
#include "recipe/features.hpp"

namespace strata::works {

constexpr double nowhere_near = std::numeric_limits<double>::infinity();

/// A point on the middle of a road or a river, or on an outline. Lengths are in metres.
struct Station {
    /// It may lie past a seam.
    MapPoint point;
    Vector3 at{};
    /// From the first station.
    double along = 0;
    /// The height of the road, the water or the pad.
    double level = 0;
    /// Half the width.
    double radius = 0;
    double bank = 0;
    /// A road is on a bridge here, and a river in a lake or the sea.
    bool over_water = false;

    bool operator==(const Station&) const = default;
};

/// What is the same all along a work, in metres.
struct Section {
    /// The level strip between the edge and the bank.
    double verge = 0;
    /// How far the verge lies above the water.
    double lip = 0;
    double depth = 0;
    /// Within this far of the edge, the distance from it is always known.
    double margin = 0;

    bool operator==(const Section&) const = default;
};

/// How far from a work a place still counts as near it.
struct Reaching {
    bool with_banks = true;
    double metres = 0;
};

/// The nearest part of a work's edge.
struct Edge {
    /// Negative inside. It is infinite beyond what was asked for.
    double distance = nowhere_near;
    double radius = 0;
    double along = 0;
    bool over_water = false;
};

/// What a work asks of the ground at a place.
struct Pull {
    Edge edge;
    double level = 0;
    /// From 0 to 1: how much of the way to that level higher ground goes, and lower ground.
    double cut = 0;
    double fill = 0;
    /// From 1 on it to 0 at its verge's end; 0 under a bridge.
    double firm = 0;
};

class Work {
public:
    /// An outline's last station is its first.
    Work(Shared<Feature> of, const Space& in, std::vector<Station> line, Section across);

    Shared<Feature> feature;
    Space space;
    std::vector<Station> stations;
    Section section;
    /// Why it is not as its feature asks, each to follow its name in a sentence.
    std::vector<std::string> faults;

    [[nodiscard]] Feature::Kind kind() const { return feature->kind; }
    [[nodiscard]] Ball bounds() const { return {nodes_[0].ball.middle, nodes_[0].reach(true)}; }

    /// In metres a metre.
    [[nodiscard]] double steepest() const;

    /// Whether it is an area with the place inside.
    [[nodiscard]] bool holds(const Place& place) const {
        return feature->is_area() && outline_.holds(place.on_map);
    }
    /// False only if no place in the ball is near it.
    [[nodiscard]] bool touches(const Place& middle, double radius, Reaching reaching = {}) const;
    /// False only if no place is near both.
    [[nodiscard]] bool meets(const Work& other) const;
    /// The straight pieces that may matter within the ball, in order. Piece i starts at station i.
    void gather(const Ball& ball, Reaching reaching, std::vector<int>& pieces) const;

    // No piece that does not matter changes these, so no region's bounds do.
    [[nodiscard]] Edge edge(const Place& place, std::span<const int> pieces, double within) const;
    [[nodiscard]] Pull pull(const Place& place, std::span<const int> pieces) const;
    /// The same for several places, which is far quicker than one at a time.
    void pull(std::span<const Place> places, std::span<const int> pieces, Pull* out) const;
    /// Only their `Pull::cut`, up to `enough`, which it is all over an area.
    void cut(std::span<const Place> places, std::span<const int> pieces, double enough,
             double* out) const;

private:
    /// Some pieces in a row. Node n is halved by nodes 2n + 1 and 2n + 2.
    struct Node {
        Ball ball;
        double banks = 0;
        int first = 0;
        int end = 0;

        [[nodiscard]] double reach(bool with_banks) const {
            return ball.radius + (with_banks ? banks : 0);
        }
    };
    /// Where a piece comes closest to a place. `share` goes on past the piece's ends.
    struct Foot {
        double share;
        double distance;
    };

    void index(std::size_t node, int first, int end);
    /// Calls `found(piece)` under the nodes that `wanted` accepts, until that returns true.
    bool search(std::size_t node, const auto& wanted, const auto& found) const;
    bool search_near(const Ball& ball, Reaching reaching, const auto& found) const;
    [[nodiscard]] Foot foot(int piece, const Vector3& at) const;
    [[nodiscard]] double banks_of(const Station& station) const;

    std::vector<Node> nodes_;
    Outline outline_;
    /// 1 over the square of a sphere's radius; 0 on a flat map.
    double curvature_ = 0;
};

using Works = std::vector<std::shared_ptr<const Work>>;

} // namespace strata::works
