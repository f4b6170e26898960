#include "water/water.hpp"

#include <limits>

#include "space/both_sides.hpp"
#include "water/waterways.hpp"

namespace strata {
namespace {

constexpr float far_away = std::numeric_limits<float>::infinity();
/// Even at its edge, a river with a bed is deep enough to show in 16 bits.
constexpr float least_depth = 2e-5F;

struct LakeNear {
    /// 0 if none reaches the sample.
    float level = 0;
    /// How much of the four cells around the sample is lake.
    float share = 0;
};

/// The ground draws the shore; this only keeps a lake from leaking, through a dip between two
/// cells, into a square corner.
LakeNear lake_near(const float* upper, const float* lower, const Between& x, float down) {
    const float level = std::max(std::max(upper[x.first], upper[x.second]),
                                 std::max(lower[x.first], lower[x.second]));
    if (level == 0) {
        return {};
    }
    const auto share = [&](const float* row) {
        return (row[x.first] > 0 ? 1 - x.past : 0) + (row[x.second] > 0 ? x.past : 0);
    };
    const float both = share(upper) * (1 - down) + share(lower) * down;
    return {both > 0.1F ? level : 0, both};
}

} // namespace

Grid<std::uint8_t> sunken_samples(const Waterways& waterways, const Region& region,
                                  const Job& job) {
    if (waterways.sunken.samples().empty()) {
        return {};
    }
    const BakeGrid& grid = waterways.terrain->grid;
    const OnBothSides sides(grid.frame, region, [&](double turn) {
        std::vector<Between> columns;
        columns.reserve(region.width);
        for (int x = 0; x < region.width; ++x) {
            columns.emplace_back(grid.x, region.map_x(x) + turn);
        }
        return columns;
    });
    Grid<std::uint8_t> sunken(region.width, region.height);
    for_each_row(region.width, region.height, job, [&](int y) {
        const Between row(grid.y, region.map_y(y));
        const float* upper = waterways.sunken.row(row.first);
        const float* lower = waterways.sunken.row(row.second);
        std::ranges::transform(sides.of_row(region.map_y(y)), sunken.row(y), [&](const Between& x) {
            return upper[x.first] * upper[x.second] * lower[x.first] * lower[x.second] > 0;
        });
    });
    return sunken;
}

void Water::dry(const Grid<float>& height, const Job& job) {
    const int width = height.width();
    for (Grid<float>* grid : {&ground, &surface, &river, &bank}) {
        grid->resize(width, height.height());
    }
    sunken = {};
    for_each_row(width, height.height(), job, [&](int y) {
        std::copy_n(height.row(y), width, ground.row(y));
        std::copy_n(height.row(y), width, surface.row(y));
        std::fill_n(river.row(y), width, 0.0F);
        std::fill_n(bank.row(y), width, far_away);
    });
}

void Water::flood(const Waterways& waterways, const Region& region, const Job& job,
                  const RiverIndex* instead) {
    const Terrain& terrain = *waterways.terrain;
    const RiverIndex& rivers = instead != nullptr ? *instead : waterways.rivers;
    const OnBothSides sides(terrain.grid.frame, region, [&](double turn) {
        std::pair<std::vector<Between>, std::vector<RiverIndex::Spot>> made;
        for (int x = 0; x < region.width; ++x) {
            made.first.emplace_back(terrain.grid.x, region.map_x(x) + turn);
            made.second.push_back(rivers.column(region.map_x(x) + turn));
        }
        return made;
    });
    sunken = sunken_samples(waterways, region, job);
    const bool any_sunken = !sunken.samples().empty();
    const bool outlets_cut = waterways.model == RiverModel::balanced;
    for_each_row(region.width, region.height, job, [&](int y) {
        const auto& [columns, spots] = sides.of_row(region.map_y(y));
        const Between row(terrain.grid.y, region.map_y(y));
        const RiverIndex::Spot spot = rivers.row(region.map_y(y));
        const float* upper = waterways.lake_levels.row(row.first);
        const float* lower = waterways.lake_levels.row(row.second);
        float* heights = ground.row(y);
        for (int x = 0; x < region.width; ++x) {
            float& height = heights[x];
            const float sea_level = any_sunken && sunken(x, y) != 0 ? 0 : terrain.sea_level;
            const bool in_sea = height < sea_level;
            const auto [lake, share] =
                in_sea ? LakeNear{} : lake_near(upper, lower, columns[x], row.past);
            const bool under_water = in_sea || lake > height;
            if (lake > height) {
                surface(x, y) = lake;
            }
            if ((under_water && !rivers.has_beds() && !outlets_cut) ||
                !rivers.any_near(spots[x], spot)) {
                continue;
            }
            const RiverIndex::Nearest nearest = rivers.nearest(spots[x], spot);
            // A lake's tip may not lie across, or hang over, the river that has left it.
            const bool below_lake = outlets_cut && nearest.level < lake - 1e-6F &&
                                    nearest.bank < (share < 0.5F ? rivers.margin() : 0);
            if (under_water && !below_lake) {
                // The channel goes on, so that no bar closes the mouth.
                const float level = in_sea ? sea_level : lake;
                height = std::min(height, std::max(level - nearest.depth, 0.0F));
                surface(x, y) = in_sea ? height : lake;
            } else if (nearest.bank < rivers.margin()) {
                // The bed takes the river's level, so no bump of fine noise can dam it.
                const float up = std::max(nearest.bank / rivers.margin(), 0.0F);
                height = std::clamp(nearest.level + up * (2 - up) * (height - nearest.level),
                                    sea_level, 1.0F);
                surface(x, y) = height;
                river(x, y) = nearest.bank < 0 ? nearest.size : 0;
                // Where it starts in a lake, no land shows at its edge.
                bank(x, y) =
                    under_water && nearest.bank < 0 ? std::min(nearest.bank, -1.0F) : nearest.bank;
                if (rivers.has_beds() && nearest.bank < 0) {
                    height = std::max(height - std::max(nearest.depth, least_depth), 0.0F);
                }
            }
        }
    });
}

void Water::mark(Grid<std::uint8_t>& biomes, int river_index, int lake_index,
                 const Job& job) const {
    for_each_row(biomes.width(), biomes.height(), job, [&](int y) {
        const float* levels = surface.row(y);
        const float* beds = ground.row(y);
        const float* sizes = river.row(y);
        std::uint8_t* row = biomes.row(y);
        for (int x = 0, width = biomes.width(), stream = river_index, lake = lake_index; x < width;
             ++x) {
            const int dry_or_lake = levels[x] > beds[x] ? lake : row[x];
            row[x] = static_cast<std::uint8_t>(sizes[x] > 0 ? stream : dry_or_lake);
        }
    });
}

} // namespace strata
