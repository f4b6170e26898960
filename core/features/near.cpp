#include "features/near.hpp"

#include "base/parallel.hpp"

namespace strata::works {
namespace {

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

std::vector<Near> gathered(const Candidates& works, const Ball& ball, Reaching reaching) {
    std::vector<Near> all;
    for (const Work* work : works) {
        work->gather(ball, reaching, all.emplace_back(Near{work}).pieces);
    }
    return all;
}

struct SampleSearch {
    const Space& space;
    const Region& whole;
    Reaching reaching;
    const Visit& visit;

    [[nodiscard]] Candidates near(const auto& works, const Region& part) const {
        const MapPoint first{part.map_x(0), part.map_y(0)};
        const MapPoint last{part.map_x(part.width - 1), part.map_y(part.height - 1)};
        return touching(works, space.place(first + (last - first) * 0.5), space.around(part).radius,
                        reaching);
    }

    void descend(const Candidates& wider, const Region& part) const {
        const Candidates works = near(wider, part);
        if (works.empty()) {
            return;
        }
        if (part.width > 8 && part.width >= part.height) {
            const int half = part.width / 2;
            descend(works, piece_of(part, 0, 0, half, part.height));
            descend(works, piece_of(part, half, 0, part.width - half, part.height));
        } else if (part.height > 8) {
            const int half = part.height / 2;
            descend(works, piece_of(part, 0, 0, part.width, half));
            descend(works, piece_of(part, 0, half, part.width, part.height - half));
        } else {
            const std::vector<Near> all = gathered(works, space.around(part), reaching);
            for (int y = 0; y < part.height; ++y) {
                const std::int64_t row = (part.y - whole.y + y) * whole.width + part.x - whole.x;
                for (int x = 0; x < part.width; ++x) {
                    visit(static_cast<std::size_t>(row + x),
                          space.place({part.map_x(x), part.map_y(y)}), all);
                }
            }
        }
    }
};

void descend_places(const auto& wider, std::span<const Place> places, std::size_t first,
                    Reaching reaching, const Visit& visit) {
    const Space& space = wider.front()->space;
    const std::size_t half = places.size() / 2;
    double squared = 0;
    for (const Place& place : places) {
        const Vector3 way = space.way(places[half].at, place.at);
        squared = std::max(squared, way.dot(way));
    }
    const Ball ball{places[half].at, std::sqrt(squared) + 0.01 * space.pixel};
    const Candidates works = touching(wider, places[half], ball.radius, reaching);
    if (works.empty()) {
        return;
    }
    if (places.size() > 12) {
        descend_places(works, places.first(half), first, reaching, visit);
        descend_places(works, places.subspan(half), first + half, reaching, visit);
        return;
    }
    const std::vector<Near> all = gathered(works, ball, reaching);
    for (std::size_t i = 0; i < places.size(); ++i) {
        visit(first + i, places[i], all);
    }
}

} // namespace

void for_each_sample_near(const Works& works, const Region& region, Reaching reaching,
                          const Job& job, const Visit& visit) {
    constexpr int side = 128;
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
        search.descend(near, piece_of(region, left, top, std::min(side, region.width - left),
                                      std::min(side, region.height - top)));
    });
}

void for_each_place_near(const Works& works, std::span<const Place> places, Reaching reaching,
                         const Visit& visit) {
    if (!works.empty() && !places.empty()) {
        descend_places(works, places, 0, reaching, visit);
    }
}

} // namespace strata::works
