#include "world/endless/province.hpp"

#include <map>
#include <set>

#include "water/river_runs.hpp"

namespace strata {
namespace {

/// This many cells inland, little is left of the neighbour's ground.
constexpr float clear_of_the_border = 0.75F * Basin::overlap;

/// The levels of the lakes that reach the border, or lie wholly beside it. A level names a lake.
std::set<float> border_lakes(const Waterways& waterways, const Basin& basin) {
    const Grid<float> inland = basin.inland_of(waterways.terrain->grid.region());
    const std::span<const float> levels = waterways.lake_levels.samples();
    std::map<float, std::pair<float, float>> spans;
    for (std::size_t cell = 0; cell < levels.size(); ++cell) {
        if (const float in = inland.samples()[cell]; levels[cell] > 0) {
            auto& span = spans.try_emplace(levels[cell], in, in).first->second;
            span = {std::min(span.first, in), std::max(span.second, in)};
        }
    }
    std::set<float> found;
    for (const auto& [level, span] : spans) {
        if (span.first < 0 || span.second < clear_of_the_border) {
            found.insert(level);
        }
    }
    return found;
}

std::vector<Reach> reaches_shown(const Waterways& waterways, const Basin& basin,
                                 const std::set<float>& dropped) {
    const std::vector<Reach>& all = waterways.rivers.reaches();
    const std::vector<int> below = reaches_below(all, basin.grid.frame.size);
    const auto inland = [&](const RiverPoint& at) { return basin.inland_at(at.x, at.y); };
    // Only a border in the sea lets a river run on a little past it.
    const float farthest_out = basin.is_landlocked ? 0 : -Basin::overlap / 2;
    const auto goes_astray = [&](int reach) {
        const RiverPoint& end = all[reach].to;
        const bool ends_in_a_lake = below[reach] < 0 && end.level > waterways.terrain->sea_level;
        const BakeGrid& grid = waterways.terrain->grid;
        const float lake =
            waterways.lake_levels(static_cast<int>(std::lround(grid.x.locate(end.x))),
                                  static_cast<int>(std::lround(grid.y.locate(end.y))));
        const bool in_dropped_lake = dropped.contains(lake) || dropped.contains(end.level);
        return (ends_in_a_lake && in_dropped_lake) ||
               inland(end) < (ends_in_a_lake ? clear_of_the_border : farthest_out);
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
    const std::set<float> dropped = border_lakes(waterways, basin);
    waterways.rivers = {waterways.terrain->grid, reaches_shown(waterways, basin, dropped)};
    std::ranges::replace_if(
        waterways.lake_levels.samples(), [&](float level) { return dropped.contains(level); },
        0.0F);
    return waterways;
}

} // namespace strata
