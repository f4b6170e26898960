#include "features/builder.hpp"

#include "base/parallel.hpp"
#include "features/laying.hpp"

namespace strata::works {
namespace {

/// A road's way does not depend on other roads, so that moving one does not move them all.
bool bars_routes(const Work& work) {
    return work.feature->is_area() || work.feature->is_water();
}

bool changes_route(const Works& changed, const Route& route) {
    return std::ranges::any_of(changed, [&](const auto& work) {
        // In sixteen parts, since one ball round it all would hold far more.
        const Region all = grown(route.searched, 1);
        const Size part{all.width / 4 + 2, all.height / 4 + 2};
        for (int i = 0; bars_routes(*work) && i < 16; ++i) {
            const Region one = piece_of(all, i % 4 * all.width / 4, i / 4 * all.height / 4,
                                        part.width, part.height);
            const MapPoint middle{(one.map_x(0) + one.map_x(one.width - 1)) / 2,
                                  (one.map_y(0) + one.map_y(one.height - 1)) / 2};
            if (work->touches(work->space.place(middle), work->space.around(one).radius)) {
                return true;
            }
        }
        return false;
    });
}

bool changes_ground_of(const Works& changed, const Work& work) {
    return std::ranges::any_of(changed, [&](const auto& other) {
        return other->kind() != Feature::Kind::border && work.meets(*other);
    });
}

/// The works so far, with their bounds side by side, since each feature goes through them all.
class LaidWorks {
public:
    void add(const std::shared_ptr<const Work>& work) {
        all.push_back(work);
        bounds_.push_back(work->bounds());
        if (bars_routes(*work)) {
            barriers.push_back(work);
        }
    }

    /// Those that may reach the ground within some metres of a line, or inside it.
    [[nodiscard]] Works near(std::span<const MapPoint> line, double metres,
                             const Space& space) const {
        const auto [west, east] = std::ranges::minmax(line, {}, &MapPoint::x);
        const auto [north, south] = std::ranges::minmax(line, {}, &MapPoint::y);
        const Ball ball = space.around({std::llround(west.x) - 1, std::llround(north.y) - 1,
                                        static_cast<int>(east.x - west.x) + 4,
                                        static_cast<int>(south.y - north.y) + 4});
        Works found;
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (space.within(ball.middle, bounds_[i].middle,
                             2 * (ball.radius + metres + bounds_[i].radius))) {
                found.push_back(all[i]);
            }
        }
        return found;
    }

    Works all;
    Works barriers;

private:
    std::vector<Ball> bounds_;
};

} // namespace

void Builder::forget_latest() {
    latest_ = Land(latest_.space);
    latest_changed_ = true;
}

std::shared_ptr<const Earthworks> Builder::build(std::span<const Shared<Feature>> features,
                                                 const Land::Sampler& frozen,
                                                 const Land::Sampler& latest, const Job& job) {
    const Works& old = last_->works;
    // How many features are the same from the start, and from the end.
    std::size_t head = 0;
    std::size_t tail = 0;
    const std::size_t both = std::min(old.size(), features.size());
    const auto is_same = [&](const Work& work, const Shared<Feature>& feature) {
        return work.feature == feature && !(latest_changed_ && feature->on_latest_ground);
    };
    for (; head < both && is_same(*old[head], features[head]); ++head) {
    }
    for (; head + tail < both && is_same(*old.rbegin()[tail], features.rbegin()[tail]); ++tail) {
    }
    if (head == old.size() && head == features.size()) {
        return last_;
    }

    frozen_.sample = frozen;
    latest_.sample = latest;
    LaidWorks laid;
    std::for_each(old.begin(), old.begin() + head, [&](const auto& work) { laid.add(work); });
    Routes routes(routes_.begin(), routes_.begin() + head);
    Works changed(old.begin() + head, old.end() - tail);
    for (std::size_t i = head; i < features.size(); ++i) {
        check_cancel(job);
        const Feature& feature = *features[i].content;
        Land& land = feature.on_latest_ground ? latest_ : frozen_;
        const bool is_known = i + tail >= features.size();
        const std::size_t known = i + old.size() - features.size();
        auto route = is_known ? routes_[known] : nullptr;
        if (feature.finds_its_way() && (!route || changes_route(changed, *route))) {
            route = std::make_shared<Route>(find_route(features[i], land, laid.barriers, job));
        }
        auto work = is_known ? old[known] : nullptr;
        if (!work || route != routes_[known] || changes_ground_of(changed, *work)) {
            const auto line = route ? route->line : line_on_map(feature, land.space.frame);
            const auto fresh = std::make_shared<const Work>(
                lay(features[i], line, land, laid.near(line, feature.width, land.space)));
            if (!work || fresh->stations != work->stations || fresh->faults != work->faults) {
                changed.push_back(fresh);
                if (work) {
                    changed.push_back(work);
                }
                work = fresh;
            }
        }
        laid.add(work);
        routes.push_back(route);
    }
    const auto made = std::make_shared<Earthworks>();
    made->works = std::move(laid.all);
    made->streams = streams_.among(made->works, changed, last_->streams);
    routes_ = std::move(routes);
    latest_changed_ = false;
    return last_ = made;
}

} // namespace strata::works
