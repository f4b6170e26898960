#include <gmock/gmock.h>

#include "products/map.hpp"
#include "recipe/fields.hpp"
#include "strata/world.hpp"
#include "support/support.hpp"
#include "world/explain.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

/// Uses every step between the noise and the biomes that needs no bake.
Recipe warped_island() {
    return recipe_with({"world.size=96x96", "world.depth=5", "height.noise=simplex",
                        "height.growth=geometric", "height.cell=2", "height.normalize=true",
                        "height.contrast=2", "height.warp=15", "height.island=0.7",
                        "height.ridges=0.8", "height.curve=0.4", "height.terraces=20",
                        "height.thresholds=share", "temperature.latitude=0.5",
                        "temperature.lapse=0.4", "biome.Desert.moisture=dry,damp"});
}

TEST(World, NamesEveryIndexAndSaysWhereTheWaterStands) {
    const World world(
        recipe_with({"world.size=160x120", "world.depth=5", "rivers.density=0.6",
                     "world.depth_adds=coarse", "height.thresholds=share", "bands.height.mid=0.25"},
                    "continents"));
    const Region all{0, 0, 160, 120};
    const Grid<float> ground = world.field(Field::height, all);
    const Grid<float> surface = world.surface(all);
    const Grid<std::uint8_t> biomes = world.biomes(all);
    int sea = 0;
    int lake = 0;
    for (int i = 0; i < all.width * all.height; ++i) {
        const std::string& name = world.legend().at(biomes.samples()[i]).name;
        ASSERT_EQ(surface.samples()[i] > ground.samples()[i], name == "Lake" || name == "River");
        lake += name == "Lake" ? 1 : 0;
        sea += surface.samples()[i] < world.sea_level() ? 1 : 0;
    }
    EXPECT_GT(lake, 0);
    EXPECT_EQ(sea, 160 * 120 / 4);
}

TEST(World, TwoRulesForOneBiomeShareItsIndex) {
    Recipe recipe = recipe_with({"world.size=40x30"});
    const Region all{0, 0, 40, 30};
    const Grid<std::uint8_t> before = World(recipe).biomes(all);
    Biome hot_water = recipe.biomes[0];
    hot_water.accepts.temperature = {"hot"};
    recipe.biomes.insert(recipe.biomes.begin(), hot_water);
    EXPECT_EQ(World(recipe).biomes(all), before);

    const auto desert = std::ranges::find(before.samples(), 3) - before.samples().begin();
    const Explanation why = explain(*Planner().plan(recipe), desert % 40, desert / 40);
    EXPECT_EQ(why.biome, 3);
    EXPECT_EQ(why.rule, 4);
}

long count_of(const Grid<std::uint8_t>& biomes, int biome) {
    return std::ranges::count(biomes.samples(), biome);
}

TEST(Biomes, FollowEveryRowOfTheClassicTable) {
    const auto plan = Planner().plan(Recipe());
    const auto biome = [&](float height, float temperature) {
        Grid<float> heights(1, 1);
        Grid<float> temperatures(1, 1);
        heights(0, 0) = height;
        temperatures(0, 0) = temperature;
        Grid<std::uint8_t> out(1, 1);
        plan->classifier.classify({&heights, &temperatures}, out, {});
        return plan->legend[out(0, 0)].name;
    };
    // Each value is its band's start, which belongs to that band.
    const auto row = [&](float height) {
        return std::array{biome(height, 0), biome(height, 0.38F), biome(height, 0.6F)};
    };
    EXPECT_THAT(row(0), testing::ElementsAre("Ice", "Water", "Water"));
    EXPECT_THAT(row(0.42F), testing::ElementsAre("Ice desert", "Meadow", "Desert"));
    EXPECT_THAT(row(0.68F), testing::ElementsAre("Ice desert", "Meadow", "Meadow"));
    EXPECT_EQ(biome(std::nextafter(0.42F, 0.0F), 1), "Water");
}

TEST(Pieces, FourOf128EqualOneOf256) {
    const World world(preset("continents"));
    const Grid<float> whole = world.field(Field::height, {0, 0, 256, 256});
    for (const int y : {0, 128}) {
        for (const int x : {0, 128}) {
            EXPECT_EQ(world.field(Field::height, {x, y, 128, 128}), crop(whole, x, y, 128, 128));
        }
    }
}

TEST(Pieces, ThreeByThreeOfAWarpedIslandEqualTheWhole) {
    const World world(warped_island());
    for (const MapInfo& map : world.maps()) {
        if (map.kind == MapInfo::Kind::weights) {
            continue;
        }
        const Grid<Color> whole = world.colors(map.name, {0, 0, 96, 96});
        for (int piece = 0; piece < 9; ++piece) {
            const int x = piece % 3 * 32;
            const int y = piece / 3 * 32;
            EXPECT_EQ(world.colors(map.name, {x, y, 32, 32}), crop(whole, x, y, 32, 32))
                << map.name;
        }
    }
}

TEST(Pieces, AFinerScaleIsTheSameWorld) {
    const World world(warped_island());
    for (const Field field : all_fields) {
        EXPECT_EQ(crop(world.field(field, {0, 0, 288, 288, 3}), 0, 0, 96, 96, 3),
                  world.field(field, {0, 0, 96, 96}));
    }
}

TEST(Pieces, AWrappedIslandRepeats) {
    Recipe recipe = warped_island();
    recipe.world.wrap = Wrap::both;
    const auto plan = Planner().plan(recipe);
    EXPECT_EQ(picture_of(*plan, {-96, 192, 96, 96}), picture_of(*plan, {0, 0, 96, 96}));
}

TEST(Shares, HoldToThePixelForEverySeed) {
    for (int seed = 0; seed < 8; ++seed) {
        for (const auto& [share, pixels] : {std::pair{"0", 0}, {"0.3", 3600}, {"1", 12000}}) {
            const World world(
                recipe_with({"world.size=120x100", "world.seed=" + std::to_string(seed),
                             "height.noise=perlin", "height.thresholds=share",
                             "bands.height.high=1", std::string("bands.height.mid=") + share}));
            const Grid<std::uint8_t> biomes = world.biomes({0, 0, 120, 100});
            EXPECT_NEAR(count_of(biomes, 0) + count_of(biomes, 1), pixels,
                        pixels % 12000 == 0 ? 0 : 1);
        }
    }
}

TEST(Shares, HoldOnAHugeMapWhoseCellsAreWholePixels) {
    const World world(
        recipe_with({"world.size=16384x16384", "height.thresholds=share", "bands.height.mid=0.2"}));
    const Grid<std::uint8_t> biomes = world.biomes({5001, 7001, 1000, 1000});
    EXPECT_NEAR(count_of(biomes, 0) + count_of(biomes, 1), 200'000, 6'000);
}

TEST(Shares, SwitchingTheModeKeepsThePicture) {
    Planner planner;
    Recipe recipe = warped_island();
    const Grid<std::uint8_t> before = World(recipe).biomes({0, 0, 96, 96});
    for (const Thresholds mode : {Thresholds::value, Thresholds::share, Thresholds::value}) {
        for (const Field field : all_fields) {
            recipe.banding[field] = planner.converted(recipe, *planner.plan(recipe), field, mode);
        }
        EXPECT_EQ(recipe.banding.temperature.thresholds, mode);
        EXPECT_EQ(World(recipe).biomes({0, 0, 96, 96}), before);
    }
}

TEST(Stages, AThresholdMakesNoNoise) {
    Patch patch;
    const auto revisions = [&](const Recipe& recipe) {
        const auto plan = Planner().plan(recipe);
        return std::array{patch.biomes(*plan, {0, 0, 9, 9}, {}).revision,
                          patch.field(*plan, Field::height, {0, 0, 9, 9}, {}).revision};
    };
    const auto before = revisions(recipe_with({}));
    const auto after = revisions(recipe_with({"bands.height.mid=0.3"}));
    EXPECT_NE(after[0], before[0]);
    EXPECT_EQ(after[1], before[1]);
}

TEST(Explanation, EndsAtExactlyTheExportedValues) {
    const auto plan = Planner().plan(warped_island());
    const World world(plan->recipe);
    const Region region{-3, -2, 100, 100};
    for (const Field field : all_fields) {
        const Grid<float> values = world.field(field, region);
        for (int i = 0; i < 100; i += 9) {
            const FieldExplanation part = explain(*plan, i - 3, 99 - i - 2).fields[field];
            EXPECT_EQ(part.value, values(i, 99 - i));
            EXPECT_EQ(part.steps.back().value, part.value);
            const double contrast = plan->recipe.noise[field].contrast;
            EXPECT_NEAR(part.steps.front().value,
                        std::clamp(0.5 + (part.blend - 0.5) * contrast, 0.0, 1.0), 1e-5);
        }
    }
    const Explanation middle = explain(*plan, 48, 48);
    EXPECT_EQ(middle.biome, world.biomes(region)(51, 50));
    EXPECT_EQ(middle.fields.height.steps.size(), 5U);
    EXPECT_EQ(middle.fields.temperature.steps.back().name, "altitude");
}

} // namespace
} // namespace strata::test
