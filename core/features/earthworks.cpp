#include "features/earthworks.hpp"

#include <fmt/format.h>

#include "features/laying.hpp"

namespace strata {

void Earthworks::apply(Water& water, const Region& region, const Job& job) const {
    works::reshape(water, region, works, job);
}

works::Works Earthworks::of_kinds(std::initializer_list<Feature::Kind> kinds) const {
    works::Works found;
    std::ranges::copy_if(works, std::back_inserter(found),
                         [&](const auto& work) { return std::ranges::count(kinds, work->kind()); });
    return found;
}

void Earthworks::mask(Feature::Kind kind, double softness, const Region& region, Grid<float>& out,
                      const Job& job) const {
    const auto mark = [=, cover = out.row(0)](std::size_t i, const works::Place& place,
                                              std::span<const works::Near> near) {
        for (const auto& [work, pieces] : near) {
            const double off = work->edge(place, pieces, softness / 2).distance;
            const double share = softness > 0 ? std::min(0.5 - off / softness, 1.0)
                                 : off <= 0   ? 1
                                              : 0;
            cover[i] = std::max(cover[i], static_cast<float>(share));
        }
    };
    works::for_each_sample_near(of_kinds({kind}), region, {false, softness / 2}, job, mark);
}

Earthworks::Finished Earthworks::finished(std::size_t index) const {
    const works::Work& work = *works[index];
    const works::Space& space = work.space;
    Finished result{work.stations, work.faults};
    works::Works later;
    std::copy_if(works.begin() + static_cast<std::ptrdiff_t>(index) + 1, works.end(),
                 std::back_inserter(later), [&](const auto& other) {
                     return work.kind() == Feature::Kind::road &&
                            (other->feature->is_area() || other->feature->is_water()) &&
                            work.meets(*other);
                 });
    if (later.empty()) {
        return result;
    }
    std::vector<works::Station> line =
        works::subdivided(work.stations, space, work.feature->width / 2 / space.pixel);
    std::vector<works::Place> places(line.size());
    std::ranges::transform(line, places.begin(),
                           [&](const works::Station& one) { return space.place(one.point); });
    double broken = 0;
    const auto check = [&](std::size_t i, const works::Place& place,
                           std::span<const works::Near> near) {
        const auto level = static_cast<float>(line[i].level);
        works::Spot spot{level, level};
        bool by_water = false;
        for (const auto& [other, pieces] : near) {
            const works::Pull pull = other->pull(place, pieces);
            works::reshape(spot, *other, pull);
            by_water |= other->feature->is_water() && (pull.cut > 0 || pull.edge.distance < 0);
        }
        const double rise = (spot.surface - level) * space.range;
        line[i].over_water |= by_water && (rise < -0.05 || spot.surface > spot.ground);
        broken = std::max(broken, by_water ? rise : std::abs(rise));
    };
    works::for_each_place_near(later, places, {}, check);
    result.stations = works::thinned(line, space, work.feature->width / 1000);
    if (broken > 0.5) {
        result.faults.push_back(
            fmt::format("is {} off the ground that a later feature leaves; put it after that one",
                        works::metres_text(broken)));
    }
    return result;
}

} // namespace strata
