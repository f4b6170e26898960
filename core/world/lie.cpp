#include "world/lie.hpp"

#include <cmath>

#include "base/wide_loops.hpp"
#include "space/blur.hpp"

namespace strata {
namespace {

/// Loose ground of this depth hides the rock.
constexpr float covering_depth = 0.003F;

} // namespace

Lie SurveyLie::bake(const Job& job) const {
    const BakeGrid& grid = terrain->grid;
    const Wrap wrap = grid.frame.wrap;
    const auto cells = static_cast<float>(grid.resolution);
    const int near = std::max(grid.resolution / 128, 2);
    Lie lie{.grid = grid, .crest = 0.9F * static_cast<float>(near) / cells};
    // A cubic overshoots, but never to twice the most of its cells.
    lie.is_salty = waterways && std::ranges::any_of(waterways->closed.samples(), [](float salt) {
                       return salt_soil(2 * salt) > 0;
                   });
    Grid<float> ground = copy_of(terrain->ground, job);
    lie.loose = terrain->sediment.samples().empty() ? Grid<float>(grid.x.count, grid.y.count)
                                                    : copy_of(terrain->sediment, job);
    for_each_wide_row(grid.x.count, grid.y.count, job, [&](int y) {
        for (int x = 0; x < grid.x.count; ++x) {
            const float silt = waterways ? waterways->silt(x, y) : 0;
            ground(x, y) += silt;
            const float depth = std::max(lie.loose(x, y) + silt, 0.0F);
            lie.loose(x, y) = depth / (depth + covering_depth);
        }
    });
    lie.loose = blurred(lie.loose, near / 2, wrap, job);
    lie.around = blurred(ground, near, wrap, job);
    ground = blurred(ground, (near + 2) / 3, wrap, job);
    lie.shade.resize_for_overwrite(ground.width(), ground.height());
    lie.relief.resize_for_overwrite(ground.width(), ground.height());
    for_each_row(grid.x.count, grid.y.count, job, [&](int y) {
        const double row = y / grid.y.scale;
        const float across = grid.frame.squeeze(row).east * cells / 2;
        // In the tropics the sun shines on both sides, and at a pole too.
        const auto north = static_cast<float>(
            (has_equator ? std::clamp(-3 * grid.frame.down(row), -1.0F, 1.0F) : 1) *
            grid.clear_of_poles(row));
        grid.walk_row(y, [&, in = ground.row(0)](int cell, int, const BakeGrid::Neighbours& n) {
            // In height ranges a map's length.
            const float east = (in[n[0]] - in[n[1]]) * across;
            const float south = (in[n[2]] - in[n[3]]) * cells / 2;
            const float square = east * east + south * south;
            lie.shade.samples()[cell] = north * south / std::sqrt(square + 4);
            lie.relief.samples()[cell] = 0.03F * std::sqrt(square);
        });
    });
    lie.relief = blurred(lie.relief, 2 * near, wrap, job);
    if (soils && !soils->sand.samples().empty()) {
        std::ranges::transform(lie.relief.samples(), soils->sand.samples(), lie.relief.row(0),
                               [](float relief, float dunes) {
                                   return relief * std::max(1 - dunes / covering_depth, 0.0F);
                               });
    }
    return lie;
}

} // namespace strata
