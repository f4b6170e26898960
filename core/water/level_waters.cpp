#include "water/level_waters.hpp"

#include <cmath>
#include <utility>

namespace strata {
namespace {

bool lies_on_edge(const BakeGrid& grid, int cell) {
    return !grid.y.polar && grid.is_edge(cell % grid.x.count, cell / grid.x.count);
}

/// `start`, and the cells that join it for which `take` is true. That is true only once for each.
std::vector<int> patch_from(const BakeGrid& grid, int start, auto take) {
    std::vector<int> patch = {start};
    for (std::size_t next = 0; next < patch.size(); ++next) {
        grid.for_each_beside(patch[next], [&](int other) {
            if (take(other)) {
                patch.push_back(other);
            }
        });
    }
    return patch;
}

class Seas {
public:
    Seas(const BakeGrid& grid, const Grid<float>& ground, float sea_level)
        : grid_(grid), ground_(ground.samples()), sea_level_(sea_level), sea_of_(grid.cells(), -1) {
        std::size_t largest = 0;
        for (int start = 0; start < grid.cells(); ++start) {
            const auto take = [&](int cell) {
                const bool fresh = ground_[cell] < sea_level && sea_of_[cell] < 0;
                sea_of_[cell] = fresh ? static_cast<int>(seas_.size()) : sea_of_[cell];
                return fresh;
            };
            if (take(start)) {
                seas_.push_back({patch_from(grid, start, take)});
                largest = std::max(largest, seas_.back().cells.size());
            }
        }
        const bool has_edges = !grid.y.polar && !grid.y.wraps;
        for (Sea& sea : seas_) {
            sea.open = !has_edges && 8 * sea.cells.size() >= largest;
            for (const int cell : sea.cells) {
                sea.depth = std::max(sea.depth, sea_level - ground_[cell]);
                sea.open = sea.open || lies_on_edge(grid, cell);
            }
        }
    }

    /// A deep sea behind a thin, low bar has a strait that the cells are too coarse to show.
    void open_straits() {
        for (bool opened = true; std::exchange(opened, false);) {
            for (Sea& sea : seas_) {
                if (!sea.open && has_strait(sea)) {
                    sea.open = opened = true;
                }
            }
        }
    }

    [[nodiscard]] Grid<float> numbers() const {
        Grid<float> numbers;
        std::vector<int> front;
        float number = 0;
        for (const Sea& sea : seas_) {
            if (!sea.open) {
                numbers.resize(grid_.x.count, grid_.y.count);
                ++number;
                for (const int cell : sea.cells) {
                    numbers.samples()[front.emplace_back(cell)] = number;
                }
            }
        }
        for (int ring = 0; ring < 2; ++ring) {
            for (const int cell : std::exchange(front, {})) {
                grid_.for_each_beside(cell, [&](int other) {
                    if (sea_of_[other] < 0 && numbers.samples()[other] == 0) {
                        numbers.samples()[front.emplace_back(other)] = numbers.samples()[cell];
                    }
                });
            }
        }
        return numbers;
    }

private:
    struct Sea {
        std::vector<int> cells;
        float depth = 0;
        bool open = false;
    };

    [[nodiscard]] bool has_strait(const Sea& sea) {
        const int longest = std::max(grid_.resolution / 250, 2);
        const float highest_bar = sea_level_ + sea.depth / 10;
        seen_by_.resize(ground_.size());
        ++search_;
        bool found = false;
        // Each cell, and how many steps it lies from deep water. The way may pass other such seas.
        std::vector<std::pair<int, int>> front = {{sea.cells.front(), 0}};
        for (std::size_t next = 0; next < front.size() && !found; ++next) {
            const int steps = front[next].second;
            grid_.for_each_beside(front[next].first, [&](int other) {
                const Sea* met = sea_of_[other] >= 0 ? &seas_[sea_of_[other]] : nullptr;
                found = found || (met != nullptr && met->open);
                const int further = met != nullptr && 5 * met->depth >= sea.depth ? 0 : steps + 1;
                if (ground_[other] < highest_bar && further <= longest &&
                    (seen_by_[other].first != search_ || further < seen_by_[other].second)) {
                    seen_by_[other] = {search_, further};
                    front.emplace_back(other, further);
                }
            });
        }
        return found;
    }

    const BakeGrid& grid_;
    std::span<const float> ground_;
    float sea_level_;
    /// −1 on land.
    std::vector<int> sea_of_;
    std::vector<Sea> seas_;
    /// The last search to reach each cell, and in how few steps.
    std::vector<std::pair<int, int>> seen_by_;
    int search_ = 0;
};

/// Heights that differ by less are one level, but for rounding.
constexpr float level_slack = 1e-6F;

/// A plain or a terrace falls away on one side, and a lake only at its outlet.
bool lies_between_banks(const BakeGrid& grid, std::span<const float> ground,
                        const std::vector<int>& patch) {
    const float level = ground[patch.front()];
    int banks = 0;
    int others = 0;
    for (const int cell : patch) {
        const int x = cell % grid.x.count;
        const int y = cell / grid.x.count;
        others += lies_on_edge(grid, cell) ? 1 : 0;
        for (const auto& [right, down] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            // Resampling leaves a ripple at the foot of a bank, so it is judged farther out.
            if (std::abs(ground[grid.cell(x + right, y + down)] - level) > level_slack) {
                ++(ground[grid.cell(x + 4 * right, y + 4 * down)] > level ? banks : others);
            }
        }
    }
    return banks > 3 * others;
}

} // namespace

Grid<float> inland_seas(const BakeGrid& grid, const Grid<float>& ground, float sea_level) {
    Seas seas(grid, ground, sea_level);
    seas.open_straits();
    return seas.numbers();
}

Grid<float> surveyed_lakes(const BakeGrid& grid, const Grid<float>& ground,
                           const Grid<float>& moisture, double least_cells) {
    constexpr double desert = 0.12;
    const std::span<const float> heights = ground.samples();
    Grid<float> levels;
    std::vector<bool> seen(heights.size());
    for (int start = 0; start + 1 < grid.cells(); ++start) {
        const float level = heights[start];
        const auto take = [&](int cell) {
            const bool fresh = !seen[cell] && std::abs(heights[cell] - level) <= level_slack;
            seen[cell] = seen[cell] || fresh;
            return fresh;
        };
        if (std::abs(heights[start + 1] - level) > level_slack || !take(start)) {
            continue;
        }
        const std::vector<int> patch = patch_from(grid, start, take);
        const auto cells = static_cast<double>(patch.size());
        double wet = 0;
        for (const int cell : patch) {
            wet += moisture.samples()[cell];
        }
        if (cells >= least_cells && wet > desert * cells &&
            lies_between_banks(grid, heights, patch)) {
            levels.resize(grid.x.count, grid.y.count);
            for (const int cell : patch) {
                levels.samples()[cell] = level;
            }
        }
    }
    return levels;
}

} // namespace strata
