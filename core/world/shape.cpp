#include "world/shape.hpp"

#include "world/each_sample.hpp"

namespace strata {
namespace {

float smoothstep(float a) {
    return fade(Interpolation::cubic, std::min(std::max(a, 0.0F), 1.0F));
}

} // namespace

void apply_island(Grid<float>& height, const Region& region, const Frame& frame, double amount,
                  const Job& job) {
    const auto bump = [](float centred) { return 1 - centred * centred; };
    std::vector<float> columns(region.width);
    std::vector<float> rows(region.height);
    for (int x = 0; x < region.width; ++x) {
        columns[x] = bump(frame.across(region.map_x(x)));
    }
    for (int y = 0; y < region.height; ++y) {
        rows[y] = bump(frame.down(region.map_y(y)));
    }
    const auto strength = static_cast<float>(amount);
    change_each(height, job,
                [=, across = columns.data(), down = rows.data()](float h, int x, int y) {
                    const float island = smoothstep(across[x] * down[y]) * (0.2F + 0.8F * h);
                    return h + strength * (island - h);
                });
}

Fbm make_ridge_noise(const Recipe& recipe) {
    constexpr int depth = 6;
    WorldSettings world = recipe.world;
    world.depth = depth;
    return make_fbm(world,
                    {.noise = Noise::perlin,
                     .interpolation = Interpolation::quintic,
                     .cell = recipe.shape.ridge_cell / (1 << (depth - 1)),
                     .growth = Growth::geometric,
                     .persistence = 0.48,
                     .normalize = true,
                     .contrast = 1.5,
                     .offset = -0.17,
                     .fractal = Fractal::ridged,
                     .warp = std::min(recipe.shape.ridge_cell / 4, 4096.0),
                     .warp_cell = recipe.shape.ridge_cell},
                    "ridges");
}

void apply_ridges(Grid<float>& height, const Grid<float>& ridge_noise, const Shape& shape,
                  const Job& job) {
    const auto strength = static_cast<float>(shape.ridges);
    const auto lowland = static_cast<float>(shape.lowland);
    const float headroom = 1 - lowland;
    change_each(height, job, [=, &ridge_noise](float h, int x, int y) {
        const float altitude = (h - lowland) / headroom;
        const float crest = ridge_noise(x, y);
        const float mountain = lowland + headroom * (0.3F * altitude + 0.7F * crest * crest + 0.1F);
        return h + strength * smoothstep(altitude * 1.8F) * (mountain - h);
    });
}

void apply_curve(Grid<float>& height, const Shape& shape, const Job& job) {
    const auto strength = static_cast<float>(shape.curve);
    const auto lowland = static_cast<float>(shape.lowland);
    change_each(height, job, [=](float h, int, int) {
        const float rise = h - lowland;
        const float share_of_range = rise / (rise > 0 ? 1 - lowland : -lowland);
        return lowland + rise * (1 - strength + strength * share_of_range);
    });
}

void apply_terraces(Grid<float>& height, int steps, const Job& job) {
    const auto count = static_cast<float>(steps);
    change_each(height, job, [=](float h, int, int) {
        const auto step = static_cast<float>(static_cast<int>(h * count));
        const float riser = smoothstep((h * count - step - 0.5F) * 2.5F + 0.5F);
        return (step + riser) / count;
    });
}

} // namespace strata
