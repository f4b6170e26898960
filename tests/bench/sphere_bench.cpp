#include <fmt/format.h>

#include "base/simd.hpp"
#include "bench.hpp"
#include "noise/sample.hpp"
#include "strata/world.hpp"

namespace strata::bench {
namespace {

void add_sphere_noise(const std::string& kind, Noise noise, double warp, const std::string& simd) {
    add(fmt::format("sphere/noise/{}/strata/{}", kind, simd), [=](benchmark::State& state) {
        const Fbm fbm = make_fbm(
            {.seed = "Strata", .size = sphere_size, .depth = octaves, .wrap = Wrap::sphere},
            {.noise = noise,
             .interpolation = Interpolation::quintic,
             .cell = 2,
             .growth = Growth::geometric,
             .warp = warp,
             .warp_cell = coarsest_cell},
            "height");
        use_simd(simd);
        Grid<float> out;
        for ([[maybe_unused]] const auto round : state) {
            sample(fbm, {0, 0, sphere_size.width, sphere_size.height}, out, {1});
        }
        use_simd("best");
    });
}

/// The same land and the same bake grid, as a cylinder and as a sphere.
void add_sphere_bake(const std::string& wrap) {
    add(fmt::format("sphere/bake/{}", wrap), [=](benchmark::State& state) {
        Recipe recipe = preset("alpine");
        recipe.world.size = sphere_size;
        recipe.erosion.margin = 0;
        set_setting(recipe, "world.wrap", wrap);
        for ([[maybe_unused]] const auto round : state) {
            benchmark::DoNotOptimize(World(recipe, {1}).sea_level());
        }
    });
}

[[maybe_unused]] const bool sphere_registered = [] {
    for (const std::string simd : {"best", "avx2"}) {
        if (simd == "best" || std::ranges::count(simd_targets(), simd) != 0) {
            add_sphere_noise("perlin", Noise::perlin, 0, simd);
            add_sphere_noise("warped", Noise::perlin, warp_pixels, simd);
            add_sphere_noise("simplex", Noise::simplex, 0, simd);
            add_sphere_noise("cellular", Noise::cellular, 0, simd);
        }
    }
    add_sphere_bake("x");
    add_sphere_bake("sphere");
    return true;
}();

} // namespace
} // namespace strata::bench
