#include "water/water.hpp"

#include <limits>

#include "space/both_sides.hpp"
#include "water/waterways.hpp"

namespace strata {
namespace {

constexpr float far_away = std::numeric_limits<float>::infinity();
/// Even at its edge, a river with a bed is deep enough to show in 16 bits.
constexpr float least_depth = 2e-5F;
/// Rivers are found for blocks of samples, which are no larger than this either way.
constexpr int block_side = 32;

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

/// The columns or the rows of a region, among the cells of the bake and the bins of the rivers.
struct WaterAxis {
    std::vector<Between> cells;
    std::vector<RiverIndex::Spot> spots;

    /// Cuts the samples from `first` to `end` into runs that lie in one bin.
    [[nodiscard]] std::vector<std::span<const RiverIndex::Spot>> runs(int first, int end) const {
        std::vector<std::span<const RiverIndex::Spot>> all;
        for (int next = first + 1; first < end; ++next) {
            if (next == end || next - first == block_side || spots[next].bin != spots[first].bin) {
                all.emplace_back(&spots[first], next - first);
                first = next;
            }
        }
        return all;
    }
};

/// Lays lakes and rivers on some rows that lie on the same side of a pole.
class Flooding {
public:
    Flooding(Water& water, const Waterways& waterways, const RiverIndex& rivers,
             const WaterAxis& columns, const WaterAxis& rows)
        : water_(water), lakes_(waterways.lake_levels), rivers_(rivers), columns_(columns),
          rows_(rows), sea_level_(waterways.terrain->sea_level),
          outlets_cut_(waterways.model == RiverModel::balanced) {}

    void add_lakes(int top, int bottom) const {
        constexpr int run = 64;
        for (int left = 0, width = water_.ground.width(); left < width; left += run) {
            const int right = std::min(left + run, width);
            int first = lakes_.width();
            int last = 0;
            for (const Between& x : std::span(columns_.cells).subspan(left, right - left)) {
                first = std::min({first, x.first, x.second});
                last = std::max({last, x.first, x.second});
            }
            for (int y = top; y < bottom; ++y) {
                if (!any_lake(first, last, rows_.cells[y])) {
                    continue;
                }
                for (int x = left; x < right; ++x) {
                    if (const float lake = lake_at(x, y).level; lake > water_.ground(x, y)) {
                        water_.surface(x, y) = lake;
                    }
                }
            }
        }
    }

    void add_rivers(int top, int bottom) const {
        std::vector<RiverIndex::Nearest> found(block_side * block_side);
        const auto column_runs = columns_.runs(0, water_.ground.width());
        for (const std::span down : rows_.runs(top, bottom)) {
            for (const std::span across : column_runs) {
                if (!rivers_.any_near(across[0], down[0])) {
                    continue;
                }
                rivers_.nearest(across, down, found.data());
                const auto left = static_cast<int>(across.data() - columns_.spots.data());
                const auto upper = static_cast<int>(down.data() - rows_.spots.data());
                const RiverIndex::Nearest* nearest = found.data();
                for (int y = upper; y < upper + std::ssize(down); ++y) {
                    for (int x = left; x < left + std::ssize(across); ++x, ++nearest) {
                        if (nearest->bank < rivers_.margin()) {
                            add_river(x, y, *nearest);
                        }
                    }
                }
            }
        }
    }

private:
    [[nodiscard]] bool any_lake(int first, int last, const Between& y) const {
        const float* upper = lakes_.row(y.first);
        const float* lower = lakes_.row(y.second);
        int found = 0;
        for (int x = first; x <= last; ++x) {
            found |= static_cast<int>(std::max(upper[x], lower[x]) > 0);
        }
        return found != 0;
    }

    [[nodiscard]] float sea_level_at(int x, int y) const {
        return water_.is_sunken(x, y) ? 0 : sea_level_;
    }

    [[nodiscard]] LakeNear lake_at(int x, int y) const {
        const Between& row = rows_.cells[y];
        return water_.ground(x, y) < sea_level_at(x, y)
                   ? LakeNear{}
                   : lake_near(lakes_.row(row.first), lakes_.row(row.second), columns_.cells[x],
                               row.past);
    }

    void add_river(int x, int y, const RiverIndex::Nearest& nearest) const {
        float& height = water_.ground(x, y);
        const float sea_level = sea_level_at(x, y);
        const bool in_sea = height < sea_level;
        const auto [lake, share] = lake_at(x, y);
        const bool under_water = in_sea || lake > height;
        if (under_water && !rivers_.has_beds() && !outlets_cut_) {
            return;
        }
        // A lake's tip may not lie across, or hang over, the river that has left it.
        const bool below_lake = outlets_cut_ && nearest.level < lake - 1e-6F &&
                                nearest.bank < (share < 0.5F ? rivers_.margin() : 0);
        if (under_water && !below_lake) {
            // The channel goes on, so that no bar closes the mouth.
            const float level = in_sea ? sea_level : lake;
            height = std::min(height, std::max(level - nearest.depth, 0.0F));
            water_.surface(x, y) = in_sea ? height : lake;
            return;
        }
        // The bed takes the river's level, so no bump of fine noise can dam it.
        const float up = std::max(nearest.bank / rivers_.margin(), 0.0F);
        height =
            std::clamp(nearest.level + up * (2 - up) * (height - nearest.level), sea_level, 1.0F);
        water_.surface(x, y) = height;
        water_.river(x, y) = nearest.bank < 0 ? nearest.size : 0;
        // Where it starts in a lake, no land shows at its edge.
        water_.bank(x, y) =
            under_water && nearest.bank < 0 ? std::min(nearest.bank, -1.0F) : nearest.bank;
        if (rivers_.has_beds() && nearest.bank < 0) {
            height = std::max(height - std::max(nearest.depth, least_depth), 0.0F);
        }
    }

    Water& water_;
    const Grid<float>& lakes_;
    const RiverIndex& rivers_;
    const WaterAxis& columns_;
    const WaterAxis& rows_;
    float sea_level_;
    bool outlets_cut_;
};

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
        grid->resize_for_overwrite(width, height.height());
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
    const BakeGrid& grid = waterways.terrain->grid;
    const RiverIndex& rivers = instead != nullptr ? *instead : waterways.rivers;
    const OnBothSides sides(grid.frame, region, [&](double turn) {
        WaterAxis columns;
        for (int x = 0; x < region.width; ++x) {
            columns.cells.emplace_back(grid.x, region.map_x(x) + turn);
            columns.spots.push_back(rivers.column(region.map_x(x) + turn));
        }
        return columns;
    });
    WaterAxis rows;
    for (int y = 0; y < region.height; ++y) {
        rows.cells.emplace_back(grid.y, region.map_y(y));
        rows.spots.push_back(rivers.row(region.map_y(y)));
    }
    // A band ends with a bin, so that its blocks are as large as they can be.
    const auto side = [&](int y) { return &sides.of_row(region.map_y(y)); };
    const int batch = std::max(32768 / region.width, 8);
    std::vector<int> tops = {0};
    for (int y = 1; y < region.height; ++y) {
        const int wanted = rows.spots[y].bin == rows.spots[y - 1].bin ? 2 * batch : batch;
        if (y - tops.back() >= wanted || side(y) != side(y - 1)) {
            tops.push_back(y);
        }
    }
    tops.push_back(region.height);
    sunken = sunken_samples(waterways, region, job);
    parallel_for(static_cast<int>(tops.size()) - 1, job, [&](int band) {
        const Flooding flooding(*this, waterways, rivers, *side(tops[band]), rows);
        flooding.add_lakes(tops[band], tops[band + 1]);
        flooding.add_rivers(tops[band], tops[band + 1]);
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
