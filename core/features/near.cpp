#include "features/near.hpp"

#include <numeric>

#include "base/parallel.hpp"

namespace strata::works {
namespace {

constexpr int cluster_side = 8;
static_assert(cluster_side * cluster_side == Cluster::most_places);

using Candidates = std::vector<const Work*>;

/// Of a list of owners, or of plain pointers.
Candidates touching(const auto& works, const Place& middle, double radius, Reaching reaching) {
    Candidates found;
    for (const auto& work : works) {
        if (work->touches(middle, radius, reaching)) {
            found.push_back(&*work);
        }
    }
    return found;
}

/// Those of the works that touch the ball.
std::vector<Near> gathered(const auto& works, const Place& middle, double radius,
                           Reaching reaching) {
    std::vector<Near> all;
    std::vector<int> pieces;
    for (const auto& work : works) {
        pieces.clear();
        work->gather({middle.at, radius}, reaching, pieces);
        if (!pieces.empty() || work->holds(middle)) {
            all.push_back({&*work, pieces});
        }
    }
    return all;
}

struct SampleSearch {
    const Space& space;
    const Region& whole;
    Reaching reaching;
    const ClusterVisit& visit;

    [[nodiscard]] Place middle_of(const Region& part) const {
        const MapPoint first{part.map_x(0), part.map_y(0)};
        const MapPoint last{part.map_x(part.width - 1), part.map_y(part.height - 1)};
        return space.place(first + (last - first) * 0.5);
    }

    [[nodiscard]] Candidates near(const auto& works, const Region& part) const {
        return touching(works, middle_of(part), space.around(part).radius, reaching);
    }

    /// Cuts the part into squares with this side, and each of those into sixteen, down to clusters.
    void descend(const Candidates& wider, const Region& part, int side) const {
        const Candidates works = near(wider, part);
        for (int y = 0; y < part.height && !works.empty(); y += side) {
            for (int x = 0; x < part.width; x += side) {
                const Region square = piece_of(part, x, y, std::min(side, part.width - x),
                                               std::min(side, part.height - y));
                side > cluster_side ? descend(works, square, side / 4) : offer(works, square);
            }
        }
    }

    void offer(const Candidates& wider, const Region& part) const {
        const std::vector<Near> works =
            gathered(wider, middle_of(part), space.around(part).radius, reaching);
        if (works.empty()) {
            return;
        }
        std::array<Place, Cluster::most_places> places;
        std::array<std::size_t, Cluster::most_places> indices;
        std::size_t count = 0;
        for (int y = 0; y < part.height; ++y) {
            const std::int64_t row = (part.y - whole.y + y) * whole.width + part.x - whole.x;
            for (int x = 0; x < part.width; ++x) {
                indices[count] = static_cast<std::size_t>(row + x);
                places[count++] = space.place({part.map_x(x), part.map_y(y)});
            }
        }
        visit({{places.data(), count}, {indices.data(), count}, works});
    }
};

void descend_places(const auto& wider, std::span<const Place> places, std::size_t first,
                    Reaching reaching, const ClusterVisit& visit) {
    constexpr std::size_t few = 16;
    const Space& space = wider.front()->space;
    const std::size_t half = places.size() / 2;
    double squared = 0;
    for (const Place& place : places) {
        const Vector3 way = space.way(places[half].at, place.at);
        squared = std::max(squared, way.dot(way));
    }
    const double radius = std::sqrt(squared) + 0.01 * space.pixel;
    if (places.size() > few) {
        if (const Candidates works = touching(wider, places[half], radius, reaching);
            !works.empty()) {
            descend_places(works, places.first(half), first, reaching, visit);
            descend_places(works, places.subspan(half), first + half, reaching, visit);
        }
    } else if (const auto works = gathered(wider, places[half], radius, reaching); !works.empty()) {
        std::array<std::size_t, few> indices;
        std::iota(indices.begin(), indices.end(), first);
        visit({places, {indices.data(), places.size()}, works});
    }
}

ClusterVisit place_by_place(const Visit& visit) {
    return [&visit](const Cluster& cluster) {
        for (std::size_t i = 0; i < cluster.places.size(); ++i) {
            visit(cluster.indices[i], cluster.places[i], cluster.works);
        }
    };
}

} // namespace

void for_each_sample_near(const Works& works, const Region& region, Reaching reaching,
                          const Job& job, const Visit& visit) {
    for_each_cluster_near(works, region, reaching, job, place_by_place(visit));
}

void for_each_cluster_near(const Works& works, const Region& region, Reaching reaching,
                           const Job& job, const ClusterVisit& visit) {
    constexpr int side = 16 * cluster_side;
    if (works.empty()) {
        return;
    }
    const SampleSearch search{works.front()->space, region, reaching, visit};
    const Candidates near = search.near(works, region);
    const int columns = (region.width + side - 1) / side;
    const int rows = near.empty() ? 0 : (region.height + side - 1) / side;
    parallel_for(columns * rows, job, [&](int block) {
        const int left = block % columns * side;
        const int top = block / columns * side;
        search.descend(near,
                       piece_of(region, left, top, std::min(side, region.width - left),
                                std::min(side, region.height - top)),
                       side / 4);
    });
}

void for_each_place_near(const Works& works, std::span<const Place> places, Reaching reaching,
                         const Visit& visit) {
    for_each_cluster_near(works, places, reaching, place_by_place(visit));
}

void for_each_cluster_near(const Works& works, std::span<const Place> places, Reaching reaching,
                           const ClusterVisit& visit) {
    if (!works.empty() && !places.empty()) {
        descend_places(works, places, 0, reaching, visit);
    }
}

} // namespace strata::works
