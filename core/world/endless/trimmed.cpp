#include "world/endless/trimmed.hpp"

#include <set>

#include "water/river_runs.hpp"

namespace strata {
namespace {

/// This many cells inland, little is left of the neighbour's ground.
constexpr float clear_of_the_border = 0.75F * Basin::overlap;

void drop_border_ponds(Waterways& waterways, const Basin& basin) {
    const Grid<float> inland = basin.inland_of(waterways.terrain->grid.region());
    const std::span<float> levels = waterways.lake_levels.samples();
    // A lake is known by its level.
    std::set<float> kept;
    for (std::size_t cell = 0; cell < levels.size(); ++cell) {
        if (levels[cell] > 0 && inland.samples()[cell] > clear_of_the_border) {
            kept.insert(levels[cell]);
        }
    }
    std::ranges::replace_if(
        levels, [&](float level) { return !kept.contains(level); }, 0.0F);
}

std::vector<Reach> reaches_shown(const Waterways& waterways, const Basin& basin) {
    const std::vector<Reach>& all = waterways.rivers.reaches();
    const std::vector<int> below = reaches_below(all, basin.grid.frame.size);
    const auto inland = [&](const RiverPoint& at) { return basin.inland_at(at.x, at.y); };
    const auto goes_astray = [&](int reach) {
        const RiverPoint& end = all[reach].to;
        const bool ends_in_a_lake = below[reach] < 0 && end.level > waterways.terrain->sea_level;
        return inland(end) < (ends_in_a_lake ? clear_of_the_border : -Basin::overlap / 2);
    };
    enum class Fate : std::uint8_t { open, shown, lost };
    std::vector<Fate> fates(all.size());
    for (int first = 0; first < std::ssize(all); ++first) {
        if (inland(all[first].from) < clear_of_the_border) {
            continue;
        }
        std::vector<int> way;
        int reach = first;
        for (; reach >= 0 && fates[reach] == Fate::open && !goes_astray(reach);
             reach = below[reach]) {
            fates[way.emplace_back(reach)] = Fate::lost;
        }
        if (reach < 0 || fates[reach] == Fate::shown) {
            std::ranges::for_each(way, [&](int safe) { fates[safe] = Fate::shown; });
        }
    }
    std::vector<Reach> shown;
    for (std::size_t reach = 0; reach < all.size(); ++reach) {
        if (fates[reach] == Fate::shown) {
            shown.push_back(all[reach]);
        }
    }
    return shown;
}

} // namespace

Waterways trimmed(Waterways waterways, const Basin& basin) {
    drop_border_ponds(waterways, basin);
    waterways.rivers = {waterways.terrain->grid, reaches_shown(waterways, basin)};
    return waterways;
}

} // namespace strata
