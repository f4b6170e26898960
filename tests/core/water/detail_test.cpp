#include <cmath>

#include <gtest/gtest.h>

#include "base/simd.hpp"
#include "land_support.hpp"
#include "water/waterways.hpp"

namespace strata::test {
namespace {

/// Dry samples that lie below all eight around them.
int dry_pits(const Plan& plan, const Region& region) {
    const Water water = *Patch().water(plan, region, {});
    int pits = 0;
    for (int y = 1; y + 1 < region.height; ++y) {
        for (int x = 1; x + 1 < region.width; ++x) {
            const float here = water.surface(x, y);
            bool is_pit = here >= plan.sea_level && here == water.ground(x, y);
            for (int k = 0; k < 9 && is_pit; ++k) {
                is_pit = k == 4 || water.surface(x + k % 3 - 1, y + k / 3 - 1) > here;
            }
            pits += is_pit && water.river(x, y) == 0 ? 1 : 0;
        }
    }
    return pits;
}

TEST(Gullies, LeaveFewPitsAtAnyScaleSizeAndWrap) {
    int with_gullies = 0;
    int with_noise = 0;
    for (int seed = 0; seed < 6; ++seed) {
        Recipe recipe = shrunk("island", 8, seed);
        recipe.world.wrap = static_cast<Wrap>(seed % 3);
        recipe.erosion.resolution = seed < 3 ? 128 : 70;
        const Region region = whole_map(recipe, std::array{2.0, 2.7}[seed % 2]);
        with_gullies += dry_pits(*Planner().plan(recipe), region);
        recipe.erosion.detail = 0;
        with_noise += dry_pits(*Planner().plan(recipe), region);
    }
    EXPECT_GT(with_noise, 300);
    EXPECT_LT(20 * with_gullies, with_noise);
}

TEST(Gullies, RunDownhillAndSpareFlatsAndTheCoast) {
    for (int seed = 0; seed < 3; ++seed) {
        Recipe recipe = shrunk("island", 8, seed);
        recipe.erosion = {.strength = 0.65,
                          .slump = 0.7,
                          .resolution = 128,
                          .margin = 0,
                          .model = ErosionModel::streams};
        recipe.noise.height.persistence = 0.53;
        recipe.shape.curve = 0.8;
        recipe.rivers.density = 0;
        const Region region{240, 240, 280, 280, 6};
        const auto plan = Planner().plan(recipe);
        const Grid<float> cut = heights_in(*plan, region);
        recipe.erosion.detail = 1e-9;
        const Grid<float> base = heights_in(*Planner().plan(recipe), region);
        double along = 0;
        double across = 0;
        for (int y = 1; y < region.height; ++y) {
            for (int x = 1; x < region.width; ++x) {
                const double east = base(x, y) - base(x - 1, y);
                const double south = base(x, y) - base(x, y - 1);
                const double more_east = cut(x, y) - cut(x - 1, y) - east;
                const double more_south = cut(x, y) - cut(x, y - 1) - south;
                const double slope = std::hypot(east, south) + 1e-9;
                along += std::abs(more_east * east + more_south * south) / slope;
                across += std::abs(more_east * south - more_south * east) / slope;
                ASSERT_EQ(cut(x, y) < plan->sea_level, base(x, y) < plan->sea_level);
                ASSERT_LT(std::abs(cut(x, y) - base(x, y)), 12 * slope + 1e-3);
            }
        }
        EXPECT_GT(across, 1.3 * along) << seed;
    }
}

TEST(Gullies, JoinTileAndAreTheSameInMoreDetail) {
    for (const Wrap wrap : {Wrap::none, Wrap::x, Wrap::both}) {
        Recipe recipe = shrunk("fjords", 16, 2);
        recipe.world.wrap = wrap;
        recipe.erosion.resolution = 50;
        const auto plan = Planner().plan(recipe);
        const auto surface = [&](const Region& at) {
            return Patch().water(*plan, at, {})->surface;
        };
        const Grid<float> fine = surface({-40, -40, 200, 160, 4});
        EXPECT_EQ(surface({-3, 9, 1, 70, 4}), crop(fine, 37, 49, 1, 70));
        EXPECT_EQ(surface({50, -7, 91, 33, 4}), crop(fine, 90, 33, 91, 33));
        EXPECT_EQ(surface({-10, -10, 50, 40}), crop(fine, 0, 0, 50, 40, 4));
        if (wrap != Wrap::none) {
            EXPECT_EQ(surface({4 * 64 - 40, wrap == Wrap::both ? 4 * 48 - 40 : -40, 200, 160, 4}),
                      fine);
        }
    }
}

TEST(Gullies, AreTheSameOnEveryInstructionSetAndNumberOfThreads) {
    const Recipe recipe = shrunk("island", 8, 5);
    const Region region{150, 150, 200, 200, 4};
    const Grid<float> best = heights_in(*Planner().plan(recipe, {.threads = 3}), region);
    for (const std::string& target : simd_targets()) {
        use_simd(target);
        EXPECT_EQ(heights_in(*Planner().plan(recipe, {.threads = 1}), region), best) << target;
    }
    use_simd("best");
}

// A single sample runs every step, and a larger region only those that show.
TEST(Gullies, FadeIntoTheNoiseBeyondTheEdgesAsTheyDoSampleBySample) {
    for (const ErosionModel model : {ErosionModel::sediment, ErosionModel::streams}) {
        Recipe recipe = shrunk("alpine", 16, 2);
        recipe.erosion.model = model;
        const auto plan = Planner().plan(recipe);
        const auto [width, height] = recipe.world.size;
        const Region region{-4, -4, width / 4 + 9, height / 4 + 9, 0.25};
        const Grid<float> heights = heights_in(*plan, region);
        for (int y = 0; y < region.height; ++y) {
            for (int x = 0; x < region.width; ++x) {
                ASSERT_EQ(heights(x, y), heights_in(*plan, piece_of(region, x, y, 1, 1))(0, 0));
            }
        }
    }
}

TEST(Gullies, CopeWithFlatDrownedAndThinMaps) {
    for (const char* size : {"1x1", "1x40", "40x1", "2x2", "40x30", "1048576x3"}) {
        for (const char* wrap : {"none", "x", "both"}) {
            for (const char* setting :
                 {"height.contrast=0", "height.offset=-1", "erosion.layers=3"}) {
                const auto plan = Planner().plan(recipe_with(
                    {std::string("world.size=") + size, std::string("world.wrap=") + wrap, setting,
                     "erosion.resolution=24", "height.thresholds=value", "erosion.margin=0.1",
                     "temperature.thresholds=value"},
                    "fjords"));
                const Grid<float> height = heights_in(*plan, {-3, -3, 20, 20});
                ASSERT_TRUE(
                    std::ranges::all_of(height.samples(), [](float v) { return v >= 0 && v <= 1; }))
                    << size << ' ' << wrap << ' ' << setting;
            }
        }
    }
}

/// How much more erosion took from the ground 6 pixels in than from the border, in metres.
double rim_of(const Recipe& recipe) {
    const auto plan = Planner().plan(recipe);
    const Grid<float>& carving = plan->terrain->carving;
    const auto ring = [&](int in) {
        const int right = carving.width() - 1 - in;
        const int bottom = carving.height() - 1 - in;
        double sum = 0;
        for (int x = in; x < right; ++x) {
            sum += carving(x, in) + carving(x + 1, bottom);
        }
        for (int y = in; y < bottom; ++y) {
            sum += carving(in, y + 1) + carving(right, y);
        }
        return sum / (2 * (right + bottom - 2 * in));
    };
    return (ring(0) - ring(6)) * recipe.world.height_range_metres;
}

TEST(Erosion, LeavesNoRimIfItGoesOnPastTheEdge) {
    constexpr int seeds = 8;
    double with_margin = 0;
    double without = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        Recipe recipe = shrunk("alpine", 4, seed);
        recipe.rivers.density = 0;
        recipe.banding.height.thresholds = Thresholds::value;
        with_margin += rim_of(recipe) / seeds;
        recipe.erosion.margin = 0;
        without += rim_of(recipe) / seeds;
    }
    EXPECT_LT(3 * std::abs(with_margin), without);
}

/// The dry land's rises in a pixel, sorted.
std::vector<float> sorted_slopes(const Recipe& recipe) {
    const auto plan = Planner().plan(recipe);
    const Grid<float> height = heights_in(*plan, whole_map(recipe));
    std::vector<float> slopes;
    for (int y = 1; y < height.height(); ++y) {
        for (int x = 1; x < height.width(); ++x) {
            if (height(x, y) >= plan->sea_level) {
                slopes.push_back(
                    std::hypot(height(x, y) - height(x - 1, y), height(x, y) - height(x, y - 1)));
            }
        }
    }
    std::ranges::sort(slopes);
    return slopes;
}

TEST(RockLayers, MakeBenchesAndCliffsOfEvenSlopes) {
    for (int seed = 0; seed < 3; ++seed) {
        Recipe recipe = shrunk("canyon", 8, seed);
        const auto contrast = [&] {
            const std::vector<float> slopes = sorted_slopes(recipe);
            return slopes[slopes.size() * 9 / 10] / slopes[slopes.size() / 4];
        };
        const float layered = contrast();
        recipe.erosion.hardness = 0;
        EXPECT_GT(layered, 1.5 * contrast()) << seed;
    }
}

TEST(Presets, IslandHasRoomToWalk) {
    for (int seed = 0; seed < 4; ++seed) {
        const Recipe recipe = shrunk("island", 4, seed);
        const std::vector<float> slopes = sorted_slopes(recipe);
        const double tangent = slopes[slopes.size() / 2] * recipe.world.height_range_metres *
                               recipe.world.size.width / recipe.world.width_metres;
        EXPECT_LT(tangent, 0.4) << seed; // 22°
    }
}

TEST(Relief, ByTheLandLightsItAlikeWhateverTheNoiseSays) {
    const auto brightness = [](double contrast, double relief) {
        Recipe recipe = shrunk("island", 8, 0);
        recipe.noise.height.contrast = contrast;
        recipe.relief = relief;
        double sum = 0;
        const Picture picture = picture_of(*Planner().plan(recipe), {32, 32, 64, 64});
        for (const Pixel& pixel : picture.samples()) {
            sum += pixel.color.green;
        }
        return sum;
    };
    for (const double contrast : {0.0, 0.05, 1.1, 4.0}) {
        const double lit = brightness(contrast, 1) / brightness(contrast, 0);
        EXPECT_GT(lit, 0.85) << contrast;
        EXPECT_LT(lit, 0.995) << contrast;
    }
}

} // namespace
} // namespace strata::test
