// The steps that bring in what water did to the whole map.

#include "base/wide_loops.hpp"
#include "steps/step.hpp"
#include "water/erosion/weathering.hpp"
#include "water/gullies.hpp"
#include "water/waterways.hpp"

namespace strata {
namespace {

void add_to_land(Grid<float>& height, const Resampler& change, float sea_level, const Job& job) {
    for_each_wide_row(height.width(), height.height(), job, [&](int y) {
        const std::span row(height.row(y), height.width());
        std::ranges::transform(row, change.row(y), row.begin(), [=](float h, float added) {
            const float lowest = sea_level + (h - sea_level) / 64;
            return h < sea_level ? h : std::min(std::max(h + added, lowest), 1.0F);
        });
    });
}

} // namespace

void DropSpecks::apply(Grid<float>& height, const Site& site) const {
    const Resampler change(terrain->grid, terrain->tidying, site.region);
    for_each_row(height.width(), height.height(), site.job, [&](int y) {
        const std::span row(height.row(y), height.width());
        std::ranges::transform(row, change.row(y), row.begin(), [](float h, float added) {
            return std::min(std::max(h + added, 0.0F), 1.0F);
        });
    });
}

void Carve::apply(Grid<float>& height, const Site& site) const {
    add_to_land(height, {terrain->grid, terrain->carving, site.region}, terrain->shore, site.job);
}

void Silt::apply(Grid<float>& height, const Site& site) const {
    const Terrain& terrain = *waterways->terrain;
    // Where some land lies below the sea level, that level is no limit.
    add_to_land(height, {terrain.grid, waterways->silt, site.region},
                waterways->sunken.samples().empty() ? terrain.sea_level : 0, site.job);
}

void Weathered::apply(Grid<float>& height, const Site& site) const {
    weather(height, *soils, crags, static_cast<float>(amount), site.region, site.job);
}

void Amplify::apply(Grid<float>& height, const Site& site) const {
    const BakeGrid& grid = land->grid;
    const Gullies gullies(*land, site.region, static_cast<float>(amount),
                          {2.8F, 1.27F, 0.58F, 0.26F});
    std::vector<float> presence(height.width());
    for (int x = 0; x < height.width(); ++x) {
        presence[x] = grid.x.presence(site.region.map_x(x));
    }
    for_each_row(height.width(), height.height(), site.job, [&](int y) {
        const float row_presence = grid.y.presence(site.region.map_y(y));
        if (row_presence == 0) {
            return;
        }
        std::vector<float> gullied(height.width());
        gullies.write_row(y, gullied.data());
        float* row = height.row(y);
        for (std::size_t x = 0; x < gullied.size(); ++x) {
            const float share = presence[x] * row_presence;
            const float kept = share == 1 ? 0 : row[x];
            row[x] = std::min(std::max(gullied[x] * share + kept * (1 - share), 0.0F), 1.0F);
        }
    });
}

} // namespace strata
