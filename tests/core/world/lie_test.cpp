#include <gtest/gtest.h>

#include "../water/land_support.hpp"
#include "planet/climate/rain_shadow.hpp"
#include "water/waterways.hpp"
#include "world/explain.hpp"

namespace strata::test {
namespace {

TEST(Lie, SnowLiesLowerInShadeAndInHollowsAndCrestsCountAsSteeper) {
    const Recipe recipe = shrunk("alpine", 8, 1);
    const auto plan = Planner().plan(recipe);
    const Region map = whole_map(recipe);
    Patch patch;
    const auto channel = [&](Channel which) { return *patch.channel(*plan, which, map, {}); };
    const Grid<float> height = channel(Channel::height);
    const Grid<float> banded = channel(Channel::banded_height);
    const Grid<float> slope = channel(Channel::slope);
    const Grid<float> steepness = channel(Channel::banded_slope);
    // The share of the samples for which each holds.
    const auto share = [&](auto measure, auto holds) {
        double count = 0;
        double held = 0;
        for (int y = 2; y + 2 < map.height; ++y) {
            for (int x = 2; x + 2 < map.width; ++x) {
                count += measure(x, y) ? 1 : 0;
                held += measure(x, y) && holds(x, y) ? 1 : 0;
            }
        }
        EXPECT_GT(count, 50);
        return held / count;
    };
    const auto bulge = [&](int x, int y) {
        return 4 * height(x, y) - height(x - 1, y) - height(x + 1, y) - height(x, y - 1) -
               height(x, y + 1);
    };
    const auto faces_north = [&](int x, int y) { return height(x, y + 2) - height(x, y - 2); };
    const auto colder = [&](int x, int y) { return banded(x, y) > height(x, y); };
    const auto steeper = [&](int x, int y) { return steepness(x, y) > slope(x, y); };
    // How much more often it holds where the measure is high than where it is low.
    const auto lead = [&](auto measure, float clear, auto holds) {
        return share([&](int x, int y) { return measure(x, y) > clear; }, holds) -
               share([&](int x, int y) { return measure(x, y) < -clear; }, holds);
    };
    EXPECT_GT(lead(faces_north, 0.05F, colder), 0.3);
    EXPECT_LT(lead(bulge, 0.02F, colder), -0.3);
    EXPECT_GT(lead(bulge, 0.02F, steeper), 0.6);
}

TEST(Lie, ADuneIsNoCrest) {
    Recipe recipe = shrunk("dunes", 8, 1);
    const Region map = whole_map(recipe);
    const auto plan = Planner().plan(recipe);
    Patch patch;
    const Grid<float> slope = *patch.channel(*plan, Channel::slope, map, {});
    const Grid<float> steepness = *patch.channel(*plan, Channel::banded_slope, map, {});
    const Grid<float> height = heights_in(*plan, map);
    recipe.erosion.sand = 0;
    const Grid<float> bare = heights_in(*Planner().plan(recipe), map);
    int tops = 0;
    for (std::size_t i = 0; i < slope.samples().size(); ++i) {
        if (height.samples()[i] > bare.samples()[i] + 0.015F) {
            ++tops;
            ASSERT_LT(steepness.samples()[i], slope.samples()[i] + 0.005);
        }
    }
    EXPECT_GT(tops, 200);
}

TEST(Lie, LeavesTheCoastAndAgreesInTheBiomesThePictureAndTheExplanation) {
    Recipe recipe = shrunk("island", 8, 2);
    recipe.shape.shelter = 1;
    recipe.rivers.lakes = 0;
    recipe.biomes.insert(recipe.biomes.begin() + 1,
                         {.name = "Mud", .color = {90, 60, 30}, .soil = Soil::sediment});
    const auto plan = Planner().plan(recipe);
    const Region map = whole_map(recipe);
    Patch patch;
    const auto height = patch.field(*plan, Field::height, map, {});
    const auto banded = patch.channel(*plan, Channel::banded_height, map, {});
    const auto deposit = patch.channel(*plan, Channel::deposit, map, {});
    const auto biomes = patch.biomes(*plan, map, {});
    const Picture picture = picture_of(*plan, map);
    int mud = 0;
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            ASSERT_EQ((*banded)(x, y) < plan->sea_level, (*height)(x, y) < plan->sea_level);
            ASSERT_EQ(picture(x, y).biome, (*biomes)(x, y));
            if (plan->legend[(*biomes)(x, y)].name == "Mud") {
                ASSERT_GT((*deposit)(x, y), 0.02F);
                ASSERT_TRUE(++mud > 3 || explain(*plan, x, y).rule == 1);
            }
        }
    }
    EXPECT_GT(mud, 10);
}

TEST(Lie, SoftLightKeepsTheColourOfSteepLand) {
    Recipe recipe = shrunk("alpine", 8, 1);
    recipe.relief = 5;
    recipe.rivers.density = 0;
    recipe.biomes = {{.name = "Grass", .color = {100, 160, 60}}};
    // Clipped light gives many samples the very same darkest colour.
    const auto darkest_samples = [&] {
        const Picture picture = picture_of(*Planner().plan(recipe), whole_map(recipe));
        const auto green = [](const Pixel& pixel) { return pixel.color.green; };
        return std::ranges::count(picture.samples(),
                                  green(std::ranges::min(picture.samples(), {}, green)), green);
    };
    EXPECT_LT(darkest_samples(), 100);
    recipe.shape.soft_light = false;
    EXPECT_GT(darkest_samples(), 500);
}

TEST(RainShadows, HaveNoSharpEdgeAlongTheWind) {
    const BakeGrid grid({{128, 128}, Wrap::none}, 128);
    Grid<float> ground(128, 128);
    for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; ++x) {
            ground(x, y) = x > 30 && x < 36 && y > 44 && y < 84 ? 0.9F : 0.2F;
        }
    }
    const auto largest_step = [&](double veer) {
        const Grid<float> wetting = cast_rain_shadows(grid, ground, 0, 270, veer, {}).wetting;
        EXPECT_LT(wetting(52, 64), wetting(52, 10) - 0.3F);
        float largest = 0;
        for (int y = 1; y < 128; ++y) {
            largest = std::max(largest, std::abs(wetting(52, y) - wetting(52, y - 1)));
        }
        return largest;
    };
    EXPECT_LT(largest_step(Climate().veer), 0.25F * largest_step(0));
}

} // namespace
} // namespace strata::test
