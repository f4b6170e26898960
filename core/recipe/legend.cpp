#include "recipe/legend.hpp"

#include <algorithm>

#include "recipe/features.hpp"

namespace strata {

std::vector<LegendEntry> legend_of(const Recipe& recipe) {
    std::vector<LegendEntry> legend;
    for (const Biome& rule : recipe.biomes) {
        const LegendEntry entry = entry_of(rule);
        std::erase(legend, entry);
        legend.push_back(entry);
    }
    if (recipe.rivers.density > 0 || has_drawn_water(recipe)) {
        legend.push_back({"River", {0x38, 0x80, 0xb8}});
        legend.push_back({"Lake", {0x33, 0x78, 0xb0}});
    }
    return legend;
}

LegendIndex index_in(const std::vector<LegendEntry>& legend, const Biome& rule) {
    return LegendIndex(
        static_cast<int>(std::ranges::find(legend, entry_of(rule)) - legend.begin()));
}

} // namespace strata
