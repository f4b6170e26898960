#include "features/work.hpp"

#include <algorithm>
#include <cmath>

namespace strata::works {
namespace {

constexpr int pieces_a_leaf = 4;

double between(const Station& a, const Station& b, double Station::*part, double share) {
    return a.*part + (b.*part - a.*part) * share;
}

} // namespace

Work::Work(Shared<Feature> of, const Space& in, std::vector<Station> line, Section across)
    : feature(std::move(of)), space(in), stations(std::move(line)), section(across) {
    index(0, 0, static_cast<int>(stations.size()) - 1);
    if (space.is_sphere()) {
        curvature_ = 1 / stations[0].at.dot(stations[0].at);
    }
    if (feature->is_area()) {
        std::vector<MapPoint> ring(stations.size());
        std::ranges::transform(stations, ring.begin(), &Station::point);
        outline_ = {std::move(ring), space.frame};
    }
}

double Work::steepest() const {
    double most = 0;
    for (std::size_t i = 1; i < stations.size(); ++i) {
        most = std::max(most, std::abs(stations[i].level - stations[i - 1].level) * space.range /
                                  (stations[i].along - stations[i - 1].along + 1e-6));
    }
    return most;
}

double Work::banks_of(const Station& station) const {
    return std::max(section.verge + station.bank, section.margin);
}

void Work::index(std::size_t node, int first, int end) {
    const std::span line = std::span(stations).subspan(first, end - first + 1);
    Node made{
        {(line.front().at + line[line.size() / 2].at + line.back().at) * (1.0 / 3)}, 0, first, end};
    for (const Station& station : line) {
        // A sphere bulges over a straight piece.
        made.ball.radius =
            std::max(made.ball.radius, 1.02 * (station.at - made.ball.middle).length());
        made.banks = std::max(made.banks, banks_of(station));
    }
    made.ball.radius += std::ranges::max(line, {}, &Station::radius).radius;
    nodes_.resize(std::max(nodes_.size(), node + 1));
    nodes_[node] = made;
    if (end - first > pieces_a_leaf) {
        index(2 * node + 1, first, (first + end) / 2);
        index(2 * node + 2, (first + end) / 2, end);
    }
}

bool Work::search(std::size_t node, const auto& wanted, const auto& found) const {
    const Node& here = nodes_[node];
    if (!wanted(here)) {
        return false;
    }
    if (here.end - here.first > pieces_a_leaf) {
        return search(2 * node + 1, wanted, found) || search(2 * node + 2, wanted, found);
    }
    for (int piece = here.first; piece < here.end; ++piece) {
        if (found(piece)) {
            return true;
        }
    }
    return false;
}

bool Work::search_near(const Ball& ball, Reaching reaching, const auto& found) const {
    // `foot` measures along a sphere's tangent, which is shorter than a chord by this at most.
    const double slack = space.is_sphere() ? 1.5 : 1;
    const double around = ball.radius + reaching.metres;
    const auto wanted = [&](const Node& node) {
        const double beside = node.reach(reaching.with_banks) - node.ball.radius + around;
        return space.within(ball.middle, node.ball.middle, node.ball.radius + slack * beside);
    };
    return search(0, wanted, [&](int piece) {
        const Station& a = stations[piece];
        const Station& b = stations[piece + 1];
        const double banks = reaching.with_banks ? std::max(banks_of(a), banks_of(b)) : 0;
        // From far off, the short way to a piece's start need not be the short way to the piece.
        const bool is_far =
            space.frame.wrap != Wrap::none && around + banks > space.longest_piece() * space.pixel;
        return (is_far || foot(piece, ball.middle).distance <=
                              slack * (around + banks + std::max(a.radius, b.radius))) &&
               found(piece);
    });
}

bool Work::touches(const Place& middle, double radius, Reaching reaching) const {
    return holds(middle) || search_near({middle.at, radius}, reaching, [](int) { return true; });
}

bool Work::meets(const Work& other) const {
    if (!space.within(bounds().middle, other.bounds().middle,
                      1.5 * (bounds().radius + other.bounds().radius))) {
        return false;
    }
    const auto start_of = [&](const Work& work) { return space.place(work.stations[0].point); };
    const auto wanted = [&](const Node& node) {
        return other.search_near({node.ball.middle, node.reach(true)}, {},
                                 [](int) { return true; });
    };
    return holds(start_of(other)) || other.holds(start_of(*this)) ||
           search(0, wanted, [](int) { return true; });
}

void Work::gather(const Ball& ball, Reaching reaching, std::vector<int>& pieces) const {
    search_near(ball, reaching, [&](int piece) {
        pieces.push_back(piece);
        return false;
    });
}

inline Work::Foot Work::foot(int piece, const Vector3& at) const {
    const Vector3& from = stations[piece].at;
    const Vector3 line = stations[piece + 1].at - from;
    const Vector3 way = space.way(from, at);
    const double share = way.dot(line) / (line.dot(line) + 1e-30);
    const Vector3 off = way - line * std::clamp(share, 0.0, 1.0);
    // A straight piece runs a little under a sphere's surface, which must not count as distance.
    const double squared = off.dot(off);
    const double upright = off.dot(at) * off.dot(at) * curvature_;
    const bool is_near = squared * curvature_ < 1;
    return {share, std::sqrt(std::max(is_near ? squared - upright : squared, 0.0))};
}

Edge Work::edge(const Place& place, std::span<const int> pieces, double within) const {
    Edge nearest;
    for (const int piece : pieces) {
        const Station& a = stations[piece];
        const Station& b = stations[piece + 1];
        const auto [share, distance] = foot(piece, place.at);
        const double t = std::clamp(share, 0.0, 1.0);
        const double radius = between(a, b, &Station::radius, t);
        if (distance - radius <= within && distance - radius < nearest.distance) {
            nearest = {distance - radius, radius, between(a, b, &Station::along, t),
                       a.over_water && b.over_water};
        }
    }
    if (holds(place)) {
        nearest.distance = -nearest.distance;
    }
    return nearest;
}

} // namespace strata::works
