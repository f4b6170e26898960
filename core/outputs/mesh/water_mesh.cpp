#include "outputs/mesh/water_mesh.hpp"

#include <algorithm>

#include "water/waterways.hpp"

namespace strata {

MeshWater::MeshWater(const Raster& raster, const MeshGround& ground, const Job& job)
    : ground_(ground), size_{raster.region.width, raster.region.height},
      sea_level_(ground.metres(raster.plan.sea_level)), depths_(size_.width + 2, size_.height + 2),
      levels_(size_.width + 2, size_.height + 2) {
    if (!raster.plan.has_rivers()) {
        return;
    }
    if (const auto& waterways = raster.plan.waterways) {
        sunken_ = sunken_samples(*waterways, raster.region, job);
    }
    // A river with no depth would flicker against its bed, so it lies this far above it.
    const float film = ground.metres(0.0005F);
    const PaddedValues surface(raster, Map("surface"), part_of(job, 0, 0.5));
    const PaddedValues river(raster, Map("river"), part_of(job, 0.5, 1));
    for (int y = -1; y <= size_.height; ++y) {
        for (int x = -1; x <= size_.width; ++x) {
            const float bed = ground.height(x, y);
            const float top =
                std::max(ground.metres(surface(x, y)), river(x, y) > 0 ? bed + film : bed);
            levels_(x + 1, y + 1) = top > bed ? top : 0;
            depths_(x + 1, y + 1) = top - bed;
        }
    }
}

float MeshWater::level(int x, int y) const {
    if (depth(x, y) > 0) {
        return levels_(x + 1, y + 1);
    }
    float beside = 0;
    for (int i = 0; i < 9; ++i) {
        beside = std::max(beside, levels_(x + i % 3, y + i / 3));
    }
    // Where the bank is lower than the water, the water comes down to it and does not hang.
    return std::min(beside, std::max(ground_.height(x, y), is_sunken(x, y) ? 0 : sea_level_));
}

std::vector<WaterQuad> MeshWater::sea_in_strips() const {
    const auto is_sea = [&](int x, int y) {
        return ground_.height(x, y) < sea_level_ && !is_sunken(x, y);
    };
    const auto corner = [&](int x, int y) { return ground_.place(x, y, sea_level_); };
    std::vector<WaterQuad> quads;
    for (int y = 0; y + 1 < size_.height; ++y) {
        for (int x = 0; x + 1 < size_.width; ++x) {
            const int left = x;
            while (x + 1 < size_.width &&
                   (is_sea(x, y) || is_sea(x + 1, y) || is_sea(x, y + 1) || is_sea(x + 1, y + 1))) {
                ++x;
            }
            if (x > left) {
                quads.push_back(
                    {corner(left, y), corner(x, y), corner(left, y + 1), corner(x, y + 1)});
            }
        }
    }
    return quads;
}

std::vector<WaterQuad> MeshWater::sea() const {
    if (std::ranges::count(sunken_.samples(), 1) > 0) {
        return sea_in_strips();
    }
    const auto corner = [&](int east, int south) {
        return ground_.place(east * (size_.width - 1), south * (size_.height - 1), sea_level_);
    };
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            if (ground_.height(x, y) < sea_level_) {
                return {{corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)}};
            }
        }
    }
    return {};
}

std::vector<WaterQuad> MeshWater::inland() const {
    const auto is_level = [](const WaterQuad& quad) {
        return std::ranges::all_of(quad, [&](const Float3& at) { return at[1] == quad[0][1]; });
    };
    const auto corner = [&](int x, int y) { return ground_.place(x, y, level(x, y)); };
    std::vector<WaterQuad> quads;
    for (int y = 0; y + 1 < size_.height; ++y) {
        for (int x = 0; x + 1 < size_.width; ++x) {
            if (depth(x, y) + depth(x + 1, y) + depth(x, y + 1) + depth(x + 1, y + 1) == 0) {
                continue;
            }
            const WaterQuad quad{corner(x, y), corner(x + 1, y), corner(x, y + 1),
                                 corner(x + 1, y + 1)};
            // A row of a lake is one quad.
            if (!quads.empty() && quads.back()[1] == quad[0] && is_level(quads.back()) &&
                is_level(quad)) {
                quads.back()[1] = quad[1];
                quads.back()[3] = quad[3];
            } else {
                quads.push_back(quad);
            }
        }
    }
    return quads;
}

} // namespace strata
