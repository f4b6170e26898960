#include <random>

#include <gtest/gtest.h>

#include "base/simd.hpp"
#include "noise/sample.hpp"

namespace strata {
namespace {

Grid<float> by_definition(const Fbm& fbm, const Region& region) {
    Grid<float> grid(region.width, region.height);
    for (int y = 0; y < region.height; ++y) {
        for (int x = 0; x < region.width; ++x) {
            grid(x, y) = fbm_at(fbm, region.map_x(x), region.map_y(y));
        }
    }
    return grid;
}

void expect_kernels_match(const Fbm& fbm, const Region& region) {
    const Grid<float> expected = by_definition(fbm, region);
    for (const std::string& target : simd_targets()) {
        use_simd(target);
        for (const int threads : {1, 8}) {
            Grid<float> sampled;
            sample(fbm, region, sampled, {.threads = threads});
            EXPECT_TRUE(sampled == expected) << target << " on " << threads << " threads";
        }
    }
    use_simd("best");
}

TEST(Kernels, MatchTheDefinitionOnRandomSettings) {
    std::mt19937 random(1);
    const auto pick = [&](int count) { return static_cast<int>(random() % count); };
    constexpr std::array<std::int64_t, 4> origins = {0, -70, 999'999'999'000, -30'000'000'000};
    constexpr std::array scales = {1.0, 1.0, 3.0, 1.0 / 64};
    for (int round = 0; round < 252; ++round) {
        SCOPED_TRACE(round);
        const WorldSettings world{.seed = std::to_string(round),
                                  .size = {1 + pick(150), 1 + pick(150)},
                                  .depth = 1 + pick(5),
                                  .wrap = Wrap(round / 7 % 3)};
        const NoiseSettings noise{.noise = Noise(round % 7),
                                  .interpolation = Interpolation(pick(4)),
                                  .cell = 0.25 + pick(40) * 0.125,
                                  .growth = Growth(pick(2)),
                                  .normalize = true,
                                  .contrast = 1.5,
                                  .fractal = Fractal(pick(3)),
                                  .warp = round / 21 % 2 * (1.0 + pick(300))};
        expect_kernels_match(
            make_fbm(world, noise, "height"),
            {origins[pick(4)], origins[pick(4)], 1 + pick(140), 1 + pick(80), scales[pick(4)]});
    }
}

TEST(Kernels, MatchTheDefinitionOnASphere) {
    std::mt19937 random(2);
    const auto pick = [&](int count) { return static_cast<int>(random() % count); };
    constexpr std::array<std::int64_t, 3> origins = {0, -70, 999'999'999'000};
    constexpr std::array widths = {1, 90, 2048, 1 << 20};
    for (int round = 0; round < 56; ++round) {
        SCOPED_TRACE(round);
        const WorldSettings world{.seed = std::to_string(round),
                                  .size = {widths[pick(4)], 1 + pick(150)},
                                  .depth = 1 + pick(4),
                                  .wrap = Wrap::sphere};
        const NoiseSettings noise{.noise = Noise(round % 7),
                                  .interpolation = Interpolation(round / 7 % 4),
                                  .cell = 0.25 + pick(40) * 0.125,
                                  .normalize = true,
                                  .fractal = Fractal(pick(3)),
                                  .warp = pick(2) * (1.0 + pick(300))};
        expect_kernels_match(make_fbm(world, noise, "height"),
                             {origins[pick(3)], origins[pick(3)], 1 + pick(round < 2 ? 900 : 90),
                              1 + pick(40), 1.0 / (1 + pick(3))});
    }
}

/// Samples then keep their cubes for many rows. The regions end in runs of every shape.
TEST(Kernels, MatchTheDefinitionInLargeCubes) {
    constexpr std::array<Region, 4> regions = {
        {{700, 300, 275, 35}, {-20, -30, 41, 70}, {1000, 500, 3, 200}, {5, 900, 600, 1}}};
    for (int round = 0; round < 24; ++round) {
        SCOPED_TRACE(round);
        const WorldSettings world{
            .seed = std::to_string(round), .size = {2048, 1024}, .depth = 3, .wrap = Wrap::sphere};
        const NoiseSettings noise{.noise = Noise(round % 3),
                                  .cell = 12,
                                  .growth = Growth::geometric,
                                  .lacunarity = 4,
                                  .normalize = true,
                                  .warp = round < 12 ? 0.0 : 30.0};
        expect_kernels_match(make_fbm(world, noise, "height"), regions[round % 4]);
    }
}

/// Blocks of samples then lie in one cell, in a few, or in just too many for a vector.
TEST(Kernels, MatchTheDefinitionUnderSmoothWarps) {
    std::mt19937 random(2);
    const auto pick = [&](int count) { return static_cast<int>(random() % count); };
    constexpr std::array<std::int64_t, 5> origins = {0, -70, (1LL << 33) - 40, 999'999'999'000,
                                                     -30'000'000'000};
    constexpr std::array scales = {1.0, 1.0, 0.3, 2.5, 40.0};
    constexpr std::array warps = {0.5, 12.0, 60.0, 4096.0};
    for (int round = 0; round < 144; ++round) {
        SCOPED_TRACE(round);
        const WorldSettings world{.seed = std::to_string(round),
                                  .size = {20 + pick(400), 20 + pick(400)},
                                  .depth = 4,
                                  .wrap = Wrap(round / 3 % 3)};
        const double warp = warps[round / 9 % 4];
        const NoiseSettings noise{.noise = Noise(round % 3),
                                  .interpolation = Interpolation(pick(4)),
                                  .cell = 0.25 * (1 + pick(40)),
                                  .growth = Growth::geometric,
                                  .lacunarity = 2.0 + pick(3),
                                  .normalize = true,
                                  .fractal = Fractal(pick(3)),
                                  .warp = warp,
                                  .warp_cell = warp * (4 + pick(12))};
        Region region{origins[pick(5)], origins[pick(5)], 1 + pick(100), 1 + pick(80),
                      scales[pick(5)]};
        region.scale_y = pick(2) * scales[pick(5)];
        expect_kernels_match(make_fbm(world, noise, "height"), region);
    }
}

/// Every sample is moved by the whole warp, and rounding decides which cell many of them end in.
TEST(Kernels, MatchTheDefinitionWhereAWarpEndsOnLatticeLines) {
    for (int cell = 5; cell <= 15; ++cell) {
        Fbm fbm = make_fbm({.depth = 1}, {.noise = Noise::perlin, .cell = 1.0 * cell, .warp = 4093},
                           "height");
        fbm.drift_x.bias = fbm.drift_y.bias = 100;
        for (int nudge = -3; nudge <= 3; ++nudge) {
            SCOPED_TRACE(testing::Message() << cell << " " << nudge);
            fbm.blend.layers[0].x.shift = fbm.blend.layers[0].y.shift = nudge * 0x1p-16;
            expect_kernels_match(fbm, {1, 2, 64, 20});
        }
    }
}

TEST(Kernels, MatchTheDefinitionWhereRoundingSpacesTheSamplesUnevenly) {
    constexpr std::int64_t far = 1'000'000'000'000;
    for (const Noise kind : {Noise::perlin, Noise::simplex}) {
        for (const double warp : {0.0, 0.2}) {
            expect_kernels_match(
                make_fbm({.depth = 3}, {.noise = kind, .cell = 0.3, .warp = warp}, "height"),
                {far * 50'000, -far * 70'000, 128, 128, 41.7});
        }
    }
}

/// At these places the choice of a triangle hangs on the last bit. Cells up to 32 repeat in a tile.
TEST(Kernels, MatchTheDefinitionOnTheEdgesOfTriangles) {
    constexpr std::array nudges = {0.0, 0x1p-25, 0x1p-24, 0x3p-25, -0x1p-25, -0x1p-24};
    for (const double cell : {1.0, 2.0, 32.0, 64.0}) {
        Fbm fbm = make_fbm({.depth = 1}, {.noise = Noise::simplex, .cell = cell}, "height");
        Layer& layer = fbm.blend.layers[0];
        layer.y.cell = 4;
        for (const double across : nudges) {
            for (const double down : nudges) {
                SCOPED_TRACE(testing::Message() << cell << " " << across << " " << down);
                layer.x.shift = across;
                layer.y.shift = down;
                expect_kernels_match(fbm, {-32, -5, 64, 10});
            }
        }
    }
}

TEST(Kernels, MatchTheDefinitionWhereTheSaltChanges) {
    constexpr std::int64_t boundary = 1 << 23;
    for (const Noise kind :
         {Noise::binary, Noise::perlin, Noise::simplex, Noise::cellular_border}) {
        for (const double warp : {0.0, 20.0}) {
            expect_kernels_match(make_fbm({.depth = 1}, {.noise = kind, .warp = warp}, "height"),
                                 {boundary - 192, -boundary - 30, 330, 70});
        }
    }
}

TEST(Kernels, MatchTheDefinitionAcrossPanels) {
    const Fbm fbm = make_fbm({.depth = 3}, {.noise = Noise::perlin}, "height");
    expect_kernels_match(fbm, {-5, -5, 4200, 3});
    expect_kernels_match(fbm, {-5, -5, 3, 4200});
}

} // namespace
} // namespace strata
