#include <gtest/gtest.h>

#include "land_support.hpp"
#include "recipe/fields.hpp"
#include "world/shares.hpp"

namespace strata::test {
namespace {

TEST(SoftLimits, KeepTheShareOfSeaUnderEveryFractal) {
    for (const char* fractal : {"billow", "ridged"}) {
        for (int seed = 0; seed < 4; ++seed) {
            Recipe recipe = recipe_with({std::string("height.fractal=") + fractal}, "tiles");
            recipe.world.seed = std::to_string(seed);
            const auto plan = Planner().plan(recipe);
            const Grid<float> height = heights_in(*plan, whole_map(recipe));
            EXPECT_NEAR(share_below(height.samples(), plan->sea_level), 0.3, 0.01) << fractal;
        }
    }
}

TEST(SoftLimits, LeaveTheMiddleAloneAndCutNothingFlat) {
    for (const Field field : all_fields) {
        Recipe recipe = recipe_with({"world.size=64x64", "world.depth=4"});
        recipe.noise[field] = {
            .noise = Noise::perlin, .cell = 3, .normalize = true, .contrast = 12};
        recipe.noise[field].soft_limits = 0;
        const auto values = [&] {
            return *Patch().field(*Planner().plan(recipe), field, whole_map(recipe), {});
        };
        const Grid<float> hard = values();
        recipe.noise[field].soft_limits = 0.2;
        const Grid<float> soft = values();
        ASSERT_GT(std::ranges::count(hard.samples(), 1.0F), 50);
        ASSERT_GT(std::ranges::count(hard.samples(), 0.0F), 50);
        for (std::size_t i = 0; i < hard.samples().size(); ++i) {
            ASSERT_TRUE(soft.samples()[i] > 0.005F && soft.samples()[i] < 0.995F);
            if (std::abs(hard.samples()[i] - 0.5F) < 0.3F) {
                ASSERT_NEAR(soft.samples()[i], hard.samples()[i], 1e-5);
            }
        }
    }
}

TEST(SoftLimits, HoldThroughRidgesAndErosion) {
    for (int seed = 0; seed < 4; ++seed) {
        Recipe recipe = shrunk("earth", 16, seed);
        recipe.noise.height.contrast = 9;
        recipe.shape.ridges = 1;
        const Grid<float> height = heights_in(*Planner().plan(recipe), whole_map(recipe, 2));
        EXPECT_LT(std::ranges::max(height.samples()), 1) << seed;
        EXPECT_GT(std::ranges::min(height.samples()), 0) << seed;
    }
}

TEST(SeaMargin, KeepsTheLandOfIslandPresetsOffEveryEdge) {
    for (const char* name : {"island", "archipelago"}) {
        for (int seed = 0; seed < 40; ++seed) {
            const Recipe recipe = shrunk(name, 16, seed);
            const auto plan = Planner().plan(recipe);
            const auto [width, height] = recipe.world.size;
            for (const Region& edge : {Region{0, 0, 3 * width, 1, 3},
                                       {0, 0, 1, 3 * height, 3},
                                       {0, 3 * height - 3, 3 * width, 3, 3},
                                       {3 * width - 3, 0, 3, 3 * height, 3}}) {
                const Grid<float> along = heights_in(*plan, edge);
                ASSERT_LT(std::ranges::max(along.samples()), plan->sea_level) << name << seed;
            }
        }
    }
}

TEST(Specks, OfSeaAndLandAreGoneWithAndWithoutErosion) {
    int found_without = 0;
    for (int seed = 0; seed < 12; ++seed) {
        Recipe recipe = shrunk("archipelago", 8, seed);
        recipe.erosion.detail = seed % 3 == 0 ? 0 : 0.6;
        recipe.erosion.strength = seed % 6 == 0 ? 0 : 0.6;
        recipe.noise.height.persistence = 0.75;
        recipe.banding.height.bands[1].start = 0.5;
        recipe.rivers.density = 0;
        const auto specks = [&](int island, int sea) {
            recipe.shape.least_island = island;
            recipe.shape.least_sea = sea;
            const auto plan = Planner().plan(recipe);
            const Grid<float> height = heights_in(*plan, whole_map(recipe));
            const float level = plan->sea_level;
            return std::ranges::count_if(patch_areas(height, [=](float h) { return h >= level; }),
                                         [](int area) { return area < 12; }) +
                   std::ranges::count_if(patch_areas(height, [=](float h) { return h < level; }),
                                         [](int area) { return area < 40; });
        };
        found_without += static_cast<int>(specks(0, 0));
        EXPECT_EQ(specks(12, 40), 0) << seed;
    }
    EXPECT_GT(found_without, 100);
}

TEST(PinnedSea, StaysAtItsHeightAndKeepsTheCoast) {
    for (const char* setting :
         {"height.island=0.3", "height.terraces=7", "world.height_range_metres=250",
          "bands.height.beach=0.4", "height.thresholds=value", "height.contrast=2"}) {
        Recipe recipe = recipe_with({"world.size=80x64", "world.depth=4", "erosion.strength=0",
                                     "rivers.density=0", "height.least_sea=0",
                                     "height.least_island=0", "height.sea_metres=0", setting},
                                    "island");
        const auto loose = Planner().plan(recipe);
        recipe.shape.sea_metres = 100;
        const auto pinned = Planner().plan(recipe);
        EXPECT_FLOAT_EQ(pinned->sea_level * float(recipe.world.height_range_metres), 100);
        const Grid<float> before = heights_in(*loose, whole_map(recipe));
        const Grid<float> after = heights_in(*pinned, whole_map(recipe));
        for (std::size_t i = 0; i < before.samples().size(); ++i) {
            ASSERT_EQ(loose->classifier.band(Field::height, before.samples()[i]),
                      pinned->classifier.band(Field::height, after.samples()[i]))
                << setting;
        }
    }
}

TEST(PinnedSea, KeepsThePictureWhenSharesBecomeValues) {
    Recipe recipe = shrunk("island", 16, 1);
    recipe.shape.sea_metres = 50;
    const auto shares = Planner().plan(recipe);
    recipe.banding.height = Planner().converted(recipe, *shares, Field::height, Thresholds::value);
    const auto values = Planner().plan(recipe);
    EXPECT_EQ(values->sea_level, shares->sea_level);
    EXPECT_NEAR(values->pin->from, shares->pin->from, 1e-6);
    for (std::size_t band = 0; band < recipe.banding.height.bands.size(); ++band) {
        EXPECT_NEAR(values->classifier.starts.height[band], shares->classifier.starts.height[band],
                    1e-6);
    }
}

} // namespace
} // namespace strata::test
