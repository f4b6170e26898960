#include <fmt/format.h>

#include "base/simd.hpp"
#include "bench.hpp"
#include "noise/sample.hpp"

namespace strata::bench {
namespace {

/// Quintic, as the peers' Perlin noise is.
NoiseSettings octaves_of(Noise noise, double warp = 0) {
    return {.noise = noise,
            .interpolation = Interpolation::quintic,
            .cell = 2,
            .growth = Growth::geometric,
            .warp = warp,
            .warp_cell = coarsest_cell};
}

void add_noise(const std::string& kind, const NoiseSettings& noise, const std::string& simd,
               int threads) {
    add(fmt::format("noise/{}/strata/{}/{}", kind, simd, threads), [=](benchmark::State& state) {
        use_simd(simd);
        Grid<float> out(side, side);
        for ([[maybe_unused]] const auto round : state) {
            sample(make_fbm({.depth = octaves}, noise, "height"), {0, 0, side, side}, out,
                   {threads});
        }
        use_simd("best");
    });
}

[[maybe_unused]] const bool noises_registered = [] {
    for (const auto& [kind, noise] : {std::pair{"perlin", octaves_of(Noise::perlin)},
                                      {"value", octaves_of(Noise::value)},
                                      {"binary", octaves_of(Noise::binary)},
                                      {"classic", NoiseSettings{}},
                                      {"simplex", octaves_of(Noise::simplex)},
                                      {"cellular", octaves_of(Noise::cellular)},
                                      {"cellular_border", octaves_of(Noise::cellular_border)},
                                      {"cellular_value", octaves_of(Noise::cellular_value)},
                                      {"warped", octaves_of(Noise::perlin, warp_pixels)}}) {
        add_noise(kind, noise, "best", 1);
        if (std::ranges::count(simd_targets(), "avx2") != 0) {
            add_noise(kind, noise, "avx2", 1);
        }
    }
    add_noise("perlin", octaves_of(Noise::perlin), "best", 2);
    return true;
}();

} // namespace
} // namespace strata::bench
