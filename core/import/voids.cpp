#include "import/voids.hpp"

#include <algorithm>
#include <cmath>

#include "space/distance.hpp"

namespace strata {
namespace {

bool is_void(float value) {
    return std::isnan(value);
}

/// Each cell is the mean of the ground in four.
Grid<float> halved_ground(const Grid<float>& fine) {
    Grid<float> coarse((fine.width() + 1) / 2, (fine.height() + 1) / 2);
    for (int y = 0; y < coarse.height(); ++y) {
        for (int x = 0; x < coarse.width(); ++x) {
            float sum = 0;
            float count = 0;
            for (int corner = 0; corner < 4; ++corner) {
                const float value = fine(std::min(2 * x + corner % 2, fine.width() - 1),
                                         std::min(2 * y + corner / 2, fine.height() - 1));
                sum += is_void(value) ? 0 : value;
                count += is_void(value) ? 0 : 1;
            }
            coarse(x, y) = count > 0 ? sum / count : NAN;
        }
    }
    return coarse;
}

float highest_of(const Grid<float>& metres) {
    float highest = 0;
    for (const float value : metres.samples()) {
        highest = std::max(highest, value);
    }
    return highest;
}

/// Voids that touch, also by a corner, and the ground round them.
struct VoidStretch {
    std::vector<int> cells;
    bool meets_edge = false;
    std::int64_t rim = 0;
    std::int64_t low_rim = 0;
};

VoidStretch stretch_from(int start, const Grid<float>& metres, float low, std::vector<bool>& seen) {
    const int width = metres.width();
    VoidStretch stretch{{start}};
    seen[start] = true;
    for (std::size_t next = 0; next < stretch.cells.size(); ++next) {
        for (int around = 0; around < 9; ++around) {
            const int x = stretch.cells[next] % width + around % 3 - 1;
            const int y = stretch.cells[next] / width + around / 3 - 1;
            if (x < 0 || y < 0 || x == width || y == metres.height()) {
                stretch.meets_edge = true;
            } else if (!is_void(metres(x, y))) {
                ++stretch.rim;
                stretch.low_rim += std::abs(metres(x, y)) <= low ? 1 : 0;
            } else if (const int cell = y * width + x; !seen[cell]) {
                seen[cell] = true;
                stretch.cells.push_back(cell);
            }
        }
    }
    return stretch;
}

} // namespace

// A coast has cliffs too, so a quarter of the rim is enough. A small hole in low land, as a
// building leaves in a laser survey, is no sea.
std::int64_t flood_coastal_voids(Grid<float>& metres) {
    const float low = std::clamp(highest_of(metres) / 10, 5.0F, 50.0F);
    const std::span<float> all = metres.samples();
    std::vector<bool> seen(all.size());
    std::int64_t count = 0;
    for (int start = 0; start < std::ssize(all); ++start) {
        if (seen[start] || !is_void(all[start])) {
            continue;
        }
        const VoidStretch stretch = stretch_from(start, metres, low, seen);
        if (4 * stretch.low_rim >= stretch.rim &&
            (stretch.meets_edge || 100 * stretch.cells.size() >= all.size())) {
            count += std::ssize(stretch.cells);
            for (const int cell : stretch.cells) {
                all[cell] = 0;
            }
        }
    }
    return count;
}

// A void takes the height of a coarser grid, on which it is smaller. Then it settles between its
// neighbours, so that no step is left at its edge.
std::int64_t fill_voids(Grid<float>& values) {
    const std::int64_t count = std::ranges::count_if(values.samples(), is_void);
    if (count == 0) {
        return 0;
    }
    Grid<float> coarse = halved_ground(values);
    fill_voids(coarse);
    const int width = values.width();
    const int height = values.height();
    std::vector<bool> voids(values.samples().size());
    std::transform(values.samples().begin(), values.samples().end(), voids.begin(), is_void);
    const auto each_void = [&](auto height_at) {
        for (int y = 0, cell = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x, ++cell) {
                if (voids[cell]) {
                    values(x, y) = height_at(x, y);
                }
            }
        }
    };
    each_void([&](int x, int y) { return coarse(x / 2, y / 2); });
    for (int round = 0; round < 8; ++round) {
        each_void([&](int x, int y) {
            return (values(std::max(x - 1, 0), y) + values(std::min(x + 1, width - 1), y) +
                    values(x, std::max(y - 1, 0)) + values(x, std::min(y + 1, height - 1))) /
                   4;
        });
    }
    return count;
}

float dig_sea_floor(Grid<float>& metres, const Job& job) {
    const std::span<float> all = metres.samples();
    const auto is_below = [](float value) { return value < 0; };
    if (std::ranges::count(all, 0.0F) <= std::ranges::count_if(all, is_below)) {
        return 0;
    }
    Grid<std::uint8_t> land(metres.width(), metres.height());
    std::ranges::transform(all, land.samples().begin(), [](float value) { return value > 0; });
    const int side = std::max(metres.width(), metres.height());
    const Grid<float> offshore =
        distance_to_marks({{{metres.width(), metres.height()}, Wrap::none}, side}, land, job);
    const float farthest = std::ranges::max(offshore.samples());
    // A few cells at 0 m are just the lowest ground.
    if (farthest < 3) {
        return 0;
    }
    const auto depth_at = [deep = std::clamp(highest_of(metres) / 4, 10.0F, 500.0F),
                           shelf = static_cast<float>(side) / 12](float cells) {
        return deep * (cells - 0.5F) / (cells - 0.5F + shelf);
    };
    std::ranges::transform(all, offshore.samples(), all.begin(), [&](float value, float cells) {
        return value > 0 ? value : std::min(value, -depth_at(cells));
    });
    return depth_at(farthest);
}

} // namespace strata
