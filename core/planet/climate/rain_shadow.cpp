#include "planet/climate/rain_shadow.hpp"

#include <array>
#include <cmath>

#include "planet/climate/seasons.hpp"
#include "space/blur.hpp"
#include "space/sphere.hpp"

namespace strata {
namespace {

constexpr int shadow_cells = 128;
/// A shadow ends after a quarter of the map.
constexpr int shadow_steps = 16;
constexpr float cells_a_step = 2;

/// The height above the sea, evened out over each of the shadow's cells.
Grid<float> evened_relief(const BakeGrid& grid, const BakeGrid& from, const Grid<float>& ground,
                          float sea_level, const Job& job) {
    Grid<float> relief(grid.x.count, grid.y.count);
    const double third = 0.67 / grid.x.scale;
    parallel_for(grid.y.count, job, [&](int y) {
        for (int x = 0; x < grid.x.count; ++x) {
            float sum = 0;
            for (const double down : {-third, 0.0, third}) {
                for (const double across : {-third, 0.0, third}) {
                    const float height = between_cells(from, ground, x / grid.x.scale + across,
                                                       y / grid.y.scale + down);
                    sum += std::max(height - sea_level, 0.0F);
                }
            }
            relief(x, y) = sum / 9;
        }
    });
    return relief;
}

float gain_for(const Grid<float>& relief) {
    double land = 1e-9;
    double sum = 0;
    double squares = 0;
    for (const float height : relief.samples()) {
        land += height > 0 ? 1 : 0;
        sum += height;
        squares += double{height} * height;
    }
    const double variance = squares / land - (sum / land) * (sum / land);
    return static_cast<float>(1 / std::sqrt(std::max(variance, 1e-6)));
}

/// Open ground is a little wetter, so that the map as a whole does not dry out.
float wetting_of(Exposure exposure) {
    return (0.15F + 0.2F * eased(exposure.lift) - 0.55F * eased(exposure.shelter)).in[0];
}

/// The mean over winds from several sides, so that a shadow fans out and fades behind its range.
Grid<float> veering_wetting(const BakeGrid& cells, const Grid<float>& relief, double bearing,
                            double veer, const Job& job) {
    Grid<float> wetting(cells.x.count, cells.y.count);
    parallel_for(cells.y.count, job, [&](int y) {
        for (const int turn : {-3, -2, -1, 0, 1, 2, 3}) {
            const double from = bearing + veer * turn / 3;
            const auto right = static_cast<float>(cells_a_step * sin_degrees(from));
            const auto down = static_cast<float>(-cells_a_step * cos_degrees(from));
            const auto weight = static_cast<float>(4 - std::abs(turn)) / 16;
            // The nearest cells will do, as the mean of so many is smooth.
            std::array<const float*, shadow_steps + 2> rows{};
            std::array<int, shadow_steps + 2> moves{};
            for (int step = -1; step <= shadow_steps; ++step) {
                const auto back = static_cast<float>(step);
                rows[step + 1] =
                    relief.row(cells.y.at(y + static_cast<int>(std::lround(back * down))));
                moves[step + 1] = static_cast<int>(std::lround(back * right));
            }
            for (int x = 0; x < cells.x.count; ++x) {
                wetting(x, y) += weight * wetting_of(exposure_along(shadow_steps, [&](float back) {
                                     const int step = static_cast<int>(back) + 1;
                                     return rows[step][cells.x.at(x + moves[step])];
                                 }));
            }
        }
    });
    return blurred(wetting, 1, cells.frame.wrap, job);
}

} // namespace

float relief_gain(const BakeGrid& grid, const Grid<float>& ground, float sea_level,
                  const Job& job) {
    return gain_for(evened_relief({grid.frame, shadow_cells}, grid, ground, sea_level, job));
}

Shadows cast_rain_shadows(const BakeGrid& grid, const Grid<float>& ground, float sea_level,
                          double bearing, double veer, const Job& job, float gain) {
    Shadows shadows{{grid.frame, shadow_cells}};
    const BakeGrid& cells = shadows.grid;
    Grid<float> relief = evened_relief(cells, grid, ground, sea_level, job);
    gain = gain > 0 ? gain : gain_for(relief);
    for (float& height : relief.samples()) {
        height *= gain;
    }
    if (veer > 0) {
        shadows.wetting = veering_wetting(cells, relief, bearing, veer, job);
        return shadows;
    }
    const double step = cells_a_step / cells.x.scale;
    const double right = step * sin_degrees(bearing);
    const double down = -step * cos_degrees(bearing);
    shadows.wetting.resize(cells.x.count, cells.y.count);
    parallel_for(cells.y.count, job, [&](int y) {
        for (int x = 0; x < cells.x.count; ++x) {
            shadows.wetting(x, y) = wetting_of(exposure_along(shadow_steps, [&](float back) {
                return between_cells(cells, relief, x / cells.x.scale + back * right,
                                     y / cells.y.scale + back * down);
            }));
        }
    });
    return shadows;
}

} // namespace strata
