#include "state/generator/roaming.hpp"

#include "world/draft.hpp"
#include "world/endless/province.hpp"

namespace strata {
namespace {

/// The first region's come first, from its middle outwards. There are no more than will be kept.
ProvinceList unbaked_in(const Provinces& provinces, const std::vector<Region>& sight,
                        const Job& job) {
    ProvinceList unbaked;
    double room = provinces.usual_room();
    for (const Region& region : sight) {
        if (const double count = provinces.count_near(region); count <= room) {
            ProvinceList seen = provinces.surveyed(region, job);
            room -= count;
            std::ranges::sort(seen, {}, [&](const auto& province) {
                const Region own = province->local(region);
                const double middle = province->basin->grid.x.length / 2;
                const MapPoint off{own.map_x(own.width / 2) - middle,
                                   own.map_y(own.height / 2) - middle};
                return off.dot(off);
            });
            std::ranges::copy_if(seen, std::back_inserter(unbaked),
                                 [](const auto& province) { return !all_done(province->bakes); });
        }
    }
    return unbaked;
}

} // namespace

std::shared_ptr<const Plan> Roaming::look(const std::shared_ptr<const Plan>& whole,
                                          const std::vector<Region>& sight, const Job& job) {
    const bool has_drafts = whole->provinces && whole->provinces->source().draft;
    if (!has_drafts) {
        *this = {};
        return whole;
    }
    const ProvinceList unbaked =
        whole->draft == Draft::none ? unbaked_in(*whole->provinces, sight, job) : ProvinceList{};
    // A bake goes on while its province is in sight.
    const std::shared_ptr<const Province> before = next_;
    if (std::ranges::count(unbaked, next_) == 0) {
        next_ = unbaked.empty() ? nullptr : unbaked.front();
    }
    if (whole != whole_ || next_ != before) {
        const std::shared_ptr<Plan> plan = Drafter::so_far(*whole);
        plan->draft = next_ ? Draft::coarse : whole->draft;
        whole_ = whole;
        shown_ = plan;
    }
    return shown_;
}

Bakes Roaming::next() const {
    return next_ ? next_->bakes : Bakes{};
}

bool is_seen_from_afar(const Plan& plan, const Region& region) {
    constexpr double most_drafts = 48;
    return plan.provinces && plan.provinces->count_near(region) > most_drafts;
}

} // namespace strata
