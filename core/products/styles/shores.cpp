#include "products/styles/shores.hpp"

#include <array>
#include <cstring>
#include <vector>

#include "base/wide_loops.hpp"

namespace strata {
namespace {

/// How far from a wet sample towards its dry neighbour the water ends.
float water_ends(const Block& block, float sea_level, int x, int y, int right, int down) {
    const float depth = block.depth(x, y);
    // Erosion leaves a kink at the shore, so the bed's own slope finds it best.
    if (const float fall = block.depth(x - right, y - down) - depth; fall > depth) {
        return depth / fall;
    }
    const float above = block.height(x + right, y + down) - std::max(block.height(x, y), sea_level);
    return depth / (depth + std::abs(above));
}

/// Where the shore crosses the sides of the square from sample (x, y) on, relative to that sample.
/// Returns how often.
int crossings(const Block& block, float sea_level, int x, int y, std::array<Heading, 4>& found) {
    constexpr std::array<int, 5> across = {0, 1, 1, 0, 0};
    constexpr std::array<int, 5> down = {0, 0, 1, 1, 0};
    const auto wet = [&](int corner) {
        return block.depth(x + across[corner], y + down[corner]) > 0;
    };
    int count = 0;
    for (int side = 0; side < 4; ++side) {
        if (wet(side) != wet(side + 1)) {
            const int from = wet(side) ? side : side + 1;
            const int to = 2 * side + 1 - from;
            const int right = across[to] - across[from];
            const int below = down[to] - down[from];
            const float way =
                water_ends(block, sea_level, x + across[from], y + down[from], right, below);
            found[count++] = {static_cast<float>(across[from]) + way * static_cast<float>(right),
                              static_cast<float>(down[from]) + way * static_cast<float>(below)};
        }
    }
    return count;
}

/// Calls `visit(x, y)` for each square within `reach` of the block that has wet and dry corners.
void for_each_shore_square(const Block& block, int reach, auto visit) {
    const int corners = block.region.width + 2 * reach;
    std::vector<std::uint8_t> upper(corners);
    std::vector<std::uint8_t> lower(corners);
    std::vector<std::uint8_t> crossed(corners - 1);
    for (int y = -reach; y < block.region.height + reach; ++y) {
        const float* depths = block.depth.row(y) - reach;
        std::transform(depths, depths + corners, lower.begin(),
                       [](float depth) { return depth > 0; });
        const std::uint8_t* above = upper.data();
        const std::uint8_t* below = lower.data();
        std::uint8_t* marks = crossed.data();
        for (int x = 0; x < corners - 1; ++x) {
            marks[x] =
                (above[x] ^ above[x + 1]) | (above[x] ^ below[x]) | (below[x] ^ below[x + 1]);
        }
        // The first row has none above it.
        for (int x = 0; y > -reach && x < corners - 1; ++x) {
            const void* next = std::memchr(marks + x, 1, crossed.size() - x);
            if (next == nullptr) {
                break;
            }
            x = static_cast<int>(static_cast<const std::uint8_t*>(next) - marks);
            visit(x - reach, y - 1);
        }
        std::swap(upper, lower);
    }
}

} // namespace

int shore_margin(float reach) {
    return static_cast<int>(std::ceil(reach)) + 2;
}

Grid<float> shore_distances(const Block& block, float sea_level) {
    const int width = block.region.width;
    const int height = block.region.height;
    const int reach = shore_margin(block.shore_reach) - 2;
    // Squared, until the end.
    Grid<float> distances(width, height);
    std::ranges::fill(distances.samples(), block.shore_reach * block.shore_reach);
    const auto approach = [&](int left, int top, Heading from, Heading to) {
        const Heading way{to.x - from.x, to.y - from.y};
        const float per_length = 1 / (way.x * way.x + way.y * way.y + 1e-12F);
        for (int y = std::max(top - reach + 1, 0); y <= std::min(top + reach, height - 1); ++y) {
            const float down = static_cast<float>(y - top) - from.y;
            float* row = distances.row(y);
            for (int x = std::max(left - reach + 1, 0); x <= std::min(left + reach, width - 1);
                 ++x) {
                const float right = static_cast<float>(x - left) - from.x;
                const float along = saturate((right * way.x + down * way.y) * per_length);
                const Heading off{right - along * way.x, down - along * way.y};
                row[x] = limited(off.x * off.x + off.y * off.y, 0, row[x]);
            }
        }
    };
    std::array<Heading, 4> found{};
    for_each_shore_square(block, reach, [&](int x, int y) {
        for (int end = crossings(block, sea_level, x, y, found); end > 0; end -= 2) {
            approach(x, y, found[end - 2], found[end - 1]);
        }
    });
    for_each_wide_row(width, height, {.threads = 1}, [&](int y) {
        std::transform(distances.row(y), distances.row(y) + width, block.depth.row(y),
                       distances.row(y), [](float squared, float depth) {
                           return std::sqrt(squared) * (depth > 0 ? -1.0F : 1.0F);
                       });
    });
    return distances;
}

Grid<float> river_distances(const Block& block, float share, float more) {
    Grid<float> distances(block.region.width, block.region.height);
    std::ranges::fill(distances.samples(), block.shore_reach);
    const auto columns = static_cast<float>(block.region.scale);
    const auto rows = static_cast<float>(block.region.rows_a_pixel());
    const float scale = std::max(columns, rows);
    const float narrowest = block.coarse.narrowest_river;
    const auto radius_of = [&](const RiverPoint& point) {
        const float size =
            (point.radius - narrowest) / (block.coarse.widest_river - narrowest + 1e-6F);
        const float grown_up = 0.32F + 0.68F * std::sqrt(size) * (0.5F + 0.5F * size);
        return (share * point.radius * scale + more / 2) * grown_up;
    };
    const auto approach = [&](const Reach& reach, Block::Anchor start) {
        const float across = (reach.to.x - reach.from.x) * columns;
        const float down = (reach.to.y - reach.from.y) * rows;
        const float first = radius_of(reach.from);
        const float last = radius_of(reach.to);
        const float around = std::max(first, last) + block.shore_reach;
        const Block::Box box{std::min(across, 0.0F) - around, std::min(down, 0.0F) - around,
                             std::max(across, 0.0F) + around, std::max(down, 0.0F) + around};
        block.for_each_in(start, box, [&](int x, int y, float right, float below) {
            const ToStroke way(right, below, across, down);
            const float radius = first + way.along * (last - first);
            // A river that is thinner than a sample covers none of it wholly.
            const float edge = std::max(way.distance - radius, 0.5F - 2 * std::min(radius, 0.5F) -
                                                                   std::max(radius - 0.5F, 0.0F));
            distances(x, y) = std::min(distances(x, y), edge);
        });
    };
    block.for_each_near(
        block.coarse.rivers, [](const Reach& reach) { return reach.from; },
        (block.coarse.river_extent * scale + more + block.shore_reach + 1) /
            std::min(columns, rows),
        approach);
    return distances;
}

} // namespace strata
