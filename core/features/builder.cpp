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
    const auto made = std::make_shared<Earthworks>();
    made->works.assign(old.begin(), old.begin() + head);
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
            Works barriers = made->works;
            std::erase_if(barriers, [](const auto& work) { return !bars_routes(*work); });
            route = std::make_shared<Route>(find_route(features[i], land, barriers, job));
        }
        auto work = is_known ? old[known] : nullptr;
        if (!work || route != routes_[known] || changes_ground_of(changed, *work)) {
            const auto fresh = std::make_shared<const Work>(
                lay(features[i], route ? route->line : line_on_map(feature, land.space.frame), land,
                    made->works));
            if (!work || fresh->stations != work->stations || fresh->faults != work->faults) {
                changed.push_back(fresh);
                changed.push_back(work ? work : fresh);
                work = fresh;
            }
        }
        made->works.push_back(work);
        routes.push_back(route);
    }
    made->streams = streams_.among(made->works, last_->streams);
    routes_ = std::move(routes);
    latest_changed_ = false;
    return last_ = made;
}

} // namespace strata::works
