#include <gtest/gtest.h>

#include "land_support.hpp"
#include "products/map.hpp"
#include "recipe/parameters/parameter.hpp"
#include "support/support.hpp"
#include "water/waterways.hpp"
#include "world/explain.hpp"
#include "world/planner.hpp"

namespace strata {
namespace {

using test::recipe_with;

Recipe river_world(int seed, double erosion) {
    Recipe recipe =
        recipe_with({"world.size=128x96", "world.depth=6", "height.noise=perlin", "height.cell=2",
                     "height.growth=geometric", "height.normalize=true", "height.contrast=1.8",
                     "rivers.density=0.4", "rivers.lakes=0.8", "erosion.resolution=128"});
    recipe.world.seed = std::to_string(seed);
    recipe.erosion.strength = erosion;
    return recipe;
}

Water water_of(const Plan& plan, const Region& region = {0, 0, 128, 96}) {
    return *Patch().water(plan, region, {});
}

int count_above_zero(const Grid<float>& grid) {
    return int(std::ranges::count_if(grid.samples(), [](float v) { return v > 0; }));
}

/// The share of river samples from which the water finds no way to the sea, a lake, the floor of
/// a closed basin or the edge without rising.
double stranded_share(const Plan& plan, const Water& water, double scale = 1) {
    const Grid<float>& closed = plan.waterways->closed;
    const BakeGrid& grid = plan.terrain->grid;
    const auto by_floor = [&](int x, int y) {
        const Between across(grid.x, x / scale);
        const Between down(grid.y, y / scale);
        return !closed.samples().empty() &&
               closed(across.first, down.first) + closed(across.second, down.first) +
                       closed(across.first, down.second) + closed(across.second, down.second) >
                   0;
    };
    const int width = water.river.width();
    const int height = water.river.height();
    Grid<int> reached(width, height);
    std::vector<std::pair<int, int>> open;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if ((water.river(x, y) == 0 &&
                 water.ground(x, y) < std::max(plan.sea_level, water.surface(x, y))) ||
                by_floor(x, y) || x == 0 || y == 0 || x == width - 1 || y == height - 1) {
                open.emplace_back(x, y);
                reached(x, y) = 1;
            }
        }
    }
    while (!open.empty()) {
        const auto [x, y] = open.back();
        open.pop_back();
        for (int k = 0; k < 9; ++k) {
            const int i = std::clamp(x + k % 3 - 1, 0, width - 1);
            const int j = std::clamp(y + k / 3 - 1, 0, height - 1);
            if (reached(i, j) == 0 && water.river(i, j) > 0 &&
                water.surface(i, j) >= water.surface(x, y)) {
                reached(i, j) = 1;
                open.emplace_back(i, j);
            }
        }
    }
    double stranded = 0;
    for (std::size_t i = 0; i < reached.samples().size(); ++i) {
        stranded += water.river.samples()[i] > 0 && reached.samples()[i] == 0 ? 1 : 0;
    }
    return stranded / count_above_zero(water.river);
}

TEST(Rivers, FallAndWidenAlongEveryReach) {
    for (int seed = 0; seed < 12; ++seed) {
        Recipe recipe = river_world(seed, seed % 2 * 0.6);
        recipe.rivers.evaporation = seed % 3 == 0 ? 1 : 0;
        const auto plan = Planner().plan(recipe);
        ASSERT_GT(plan->waterways->rivers.reaches().size(), 100U);
        bool widens = false;
        for (const auto& [from, to] : plan->waterways->rivers.reaches()) {
            ASSERT_GE(from.level, to.level);
            // A river narrows only where it seeps away.
            ASSERT_TRUE(from.radius <= to.radius || !plan->waterways->closed.samples().empty());
            ASSERT_LE(from.size, to.size);
            widens = widens || from.radius < to.radius;
        }
        EXPECT_TRUE(widens);
    }
}

TEST(Rivers, RunDownhillToTheSeaALakeOrTheEdgeInTheExportedMaps) {
    for (int seed = 0; seed < 16; ++seed) {
        Recipe recipe = river_world(seed, seed % 2 * 0.6);
        recipe.erosion.resolution = seed % 4 < 2 ? 128 : 50;
        recipe.sea_bands = seed % 3 == 0 ? 0 : 1;
        const auto plan = Planner().plan(recipe);
        EXPECT_EQ(stranded_share(*plan, water_of(*plan)), 0) << seed;
    }
}

TEST(Rivers, OfThePresetsRunDownhillToOpenWaterWithBedsTapersAndIce) {
    for (const char* name : {"island", "alpine", "fjords", "canyon"}) {
        for (int seed = 0; seed < 4; ++seed) {
            const Recipe recipe = test::shrunk(name, 8, seed);
            const auto plan = Planner().plan(recipe);
            const Water water = water_of(*plan, test::whole_map(recipe, 1 + seed % 2));
            EXPECT_EQ(stranded_share(*plan, water, 1 + seed % 2), 0) << name << seed;
        }
    }
}

// Plain steepest descent would draw nothing but straight lines on these two.
TEST(Rivers, WindEvenOnAPlaneAndOnAFlat) {
    for (const float tilt : {0.005F, 0.0F}) {
        Terrain terrain{.grid = {{{96, 96}, Wrap::none}, 96}, .stream = 1, .ground = {96, 96}};
        Grid<float> moisture(96, 96);
        for (int cell = 0; cell < 96 * 96; ++cell) {
            terrain.ground.samples()[cell] = 0.2F + tilt * float(cell % 96);
            moisture.samples()[cell] = 0.5F;
        }
        const Waterways bake =
            make_waterways(std::make_shared<Terrain>(terrain), moisture, {.density = 0.3}, {});
        const std::vector<Reach>& reaches = bake.rivers.reaches();
        const auto aligned = std::ranges::count_if(reaches, [](const Reach& reach) {
            const double angle = std::atan2(reach.to.y - reach.from.y, reach.to.x - reach.from.x);
            return std::abs(std::remainder(angle, std::atan(1.0))) < std::atan(1.0) / 20;
        });
        // A tenth of all directions lie this close to an axis or a diagonal.
        ASSERT_GT(reaches.size(), 500U);
        EXPECT_LT(double(aligned) / double(reaches.size()), 0.15);
    }
}

TEST(Rivers, AndLakesAgreeInTheLegendTheMapsThePictureAndTheExplanation) {
    const auto plan = Planner().plan(river_world(3, 0));
    ASSERT_EQ(plan->legend.size(), 7U);
    EXPECT_EQ(plan->legend[5].name, "River");
    EXPECT_EQ(plan->legend[6].name, "Lake");

    const Region region{0, 0, 128, 96};
    MapPatch patch;
    Picture picture;
    paint(Map("shaded"), {patch, *plan, region, {}}, picture);
    const Grid<float> river = *map_values(Map("river"), {patch, *plan, region, {}});
    const Grid<float> surface = *map_values(Map("surface"), {patch, *plan, region, {}});
    const Grid<float> height = *patch.field(*plan, Field::height, region, {});
    const Grid<std::uint8_t> biomes = *patch.biomes(*plan, region, {});
    std::array<int, 7> seen{};
    for (int y = 0; y < 96; ++y) {
        for (int x = 0; x < 128; ++x) {
            ASSERT_EQ(biomes(x, y) == 5, river(x, y) > 0);
            ASSERT_EQ(biomes(x, y) >= 5, surface(x, y) > height(x, y));
            ASSERT_EQ(picture(x, y).biome, biomes(x, y));
            if (++seen[biomes(x, y)] <= 5) {
                const Explanation why = explain(*plan, x, y);
                EXPECT_EQ(why.biome, biomes(x, y));
                EXPECT_EQ(why.river, river(x, y));
                EXPECT_EQ(why.surface, surface(x, y));
                EXPECT_EQ(why.fields.height.steps.back().value, height(x, y));
                EXPECT_EQ(why.fields.moisture.steps.back().name, "near water");
            }
        }
    }
    EXPECT_GT(seen[5], 20);
    EXPECT_GT(seen[6], 20);
}

TEST(Rivers, LeaveLakesLevelAtAnyScale) {
    const auto plan = Planner().plan(river_world(3, 0));
    const Water water = water_of(*plan, {0, 0, 320, 240, 2.5});
    const auto in_lake = [&](int x, int y) {
        return water.surface(x, y) > water.ground(x, y) && water.river(x, y) == 0;
    };
    int pairs = 0;
    for (int y = 0; y < 240; ++y) {
        for (int x = 1; x < 320; ++x) {
            if (in_lake(x, y) && in_lake(x - 1, y)) {
                ASSERT_EQ(water.surface(x, y), water.surface(x - 1, y));
                ++pairs;
            }
        }
    }
    EXPECT_GT(pairs, 100);
}

TEST(Rivers, MoistenTheLandNearThem) {
    Recipe recipe = river_world(1, 0);
    recipe.noise.moisture.contrast = 0;
    recipe.rivers.density = 0.05;
    const auto plan = Planner().plan(recipe);
    const Grid<float> moisture = *Patch().field(*plan, Field::moisture, {0, 0, 128, 96}, {});
    const Water water = water_of(*plan);
    ASSERT_GT(count_above_zero(water.river), 20);
    for (std::size_t i = 0; i < moisture.samples().size(); ++i) {
        ASSERT_TRUE(water.river.samples()[i] == 0 || moisture.samples()[i] > 0.51F);
    }
    EXPECT_EQ(std::ranges::min(moisture.samples()), 0.5F);
}

TEST(Rivers, GrowWithDensityWidthAndRain) {
    const auto river_samples = [](const char* key, double value) {
        Recipe recipe = river_world(2, 0);
        parameter(key).set(recipe, value);
        return count_above_zero(water_of(*Planner().plan(recipe)).river);
    };
    EXPECT_LT(river_samples("rivers.density", 0.2), river_samples("rivers.density", 0.7));
    EXPECT_LT(river_samples("rivers.width", 0), river_samples("rivers.width", 3));
    EXPECT_LT(river_samples("moisture.offset", -0.3), river_samples("moisture.offset", 0.3));
    EXPECT_EQ(river_samples("rivers.density", 0), 0);
}

TEST(Rivers, AreRefusedWhereTheLegendHasNoRoom) {
    Recipe recipe = river_world(0, 0);
    const auto fill_up_to = [&](std::size_t count) {
        while (recipe.biomes.size() < count) {
            recipe.biomes.push_back({std::to_string(recipe.biomes.size()), {}, {}});
        }
    };
    fill_up_to(253);
    EXPECT_EQ(Planner().plan(recipe)->legend.size(), 255U);
    fill_up_to(254);
    EXPECT_EQ(test::error_of([&] { Planner().plan(recipe); }),
              "there are 254 biomes, but with rivers.density above 0 the limit is 253, because "
              "rivers and lakes count as two more");
}

} // namespace
} // namespace strata
