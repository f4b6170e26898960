#include <numeric>
#include <random>
#include <tuple>

#include <gmock/gmock.h>

#include "base/parallel.hpp"
#include "export/raster.hpp"
#include "products/shapes/shapes.hpp"
#include "recipe/features.hpp"
#include "strata/export.hpp"
#include "strata/world.hpp"
#include "support/support.hpp"
#include "water/river_runs.hpp"
#include "water/waterways.hpp"
#include "world/endless/province.hpp"
#include "world/patch.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

/// A preset, at a quarter of its size.
Recipe small_endless(int seed = 0, std::string_view from = "endless") {
    Recipe recipe = recipe_with({"world.wrap=endless", "world.size=256x256", "erosion.strength=0.6",
                                 "erosion.resolution=128", "rivers.density=0.5"},
                                from);
    recipe.world.seed = std::to_string(seed);
    recipe.world.depth -= 2;
    recipe.noise.height.warp /= 4;
    recipe.noise.height.warp_cell /= 4;
    recipe.shape.ridge_cell /= 4;
    recipe.shape.least_sea /= 16;
    return recipe;
}

/// At home, a million pixels out, or a billion.
std::int64_t some_pixel(std::mt19937& random, int round) {
    const std::int64_t reach = std::array{500, 1'000'000, 1'000'000'000}[round % 3];
    return (random() % 2 == 0 ? reach : -reach) + static_cast<int>(random() % 500);
}

Region somewhere(std::mt19937& random, int round, int side) {
    return {some_pixel(random, round), some_pixel(random, round), side, side};
}

TEST(EndlessWorld, ChunksJoinInAnyOrderOnAnyThread) {
    std::mt19937 random(28);
    for (int round = 0; round < 6; ++round) {
        const Recipe recipe = small_endless(round, round < 4 ? "endless" : "alpine");
        const double scale = std::array{1.0, 0.73, 1.0, 1.6}[round % 4];
        const Region place = somewhere(random, round, 210);
        const Region whole{std::llround(place.x * scale), std::llround(place.y * scale), 210, 210,
                           scale};
        const std::array maps = {"height", "surface", "moisture", "flow", "coast"};
        const World one(recipe);
        std::vector<Grid<float>> values;
        values.reserve(maps.size());
        for (const char* map : maps) {
            values.push_back(one.values(map, whole));
        }
        const Grid<Color> colors = one.colors("shaded", whole);

        std::array<int, 9> chunks = {0, 1, 2, 3, 4, 5, 6, 7, 8};
        std::shuffle(chunks.begin(), chunks.end(), random);
        const std::array edges = {0, 1 + static_cast<int>(random() % 30), 131, 210};
        const World other(recipe);
        parallel_for(9, {.threads = 3}, [&](int index) {
            const int left = edges[chunks[index] % 3];
            const int top = edges[chunks[index] / 3];
            const int width = edges[chunks[index] % 3 + 1] - left;
            const int height = edges[chunks[index] / 3 + 1] - top;
            const Region chunk = piece_of(whole, left, top, width, height);
            for (std::size_t map = 0; map < maps.size(); ++map) {
                EXPECT_TRUE(other.values(maps[map], chunk) ==
                            crop(values[map], left, top, width, height))
                    << maps[map] << " in round " << round;
            }
            EXPECT_TRUE(other.colors("shaded", chunk) == crop(colors, left, top, width, height))
                << "round " << round;
        });
    }
}

TEST(EndlessWorld, EveryPlaceIsInAProvince) {
    std::mt19937 random(1);
    for (int round = 0; round < 12; ++round) {
        Recipe recipe = small_endless(round, std::array{"endless", "alpine", "classic"}[round / 4]);
        recipe.world.size = {100 + static_cast<int>(random() % 200), 64};
        recipe = without_bakes(recipe);
        const Region region = somewhere(random, round, 150);
        Grid<float> deepest(150, 150);
        std::ranges::fill(deepest.samples(), -9);
        for (const auto& province : Planner().plan(recipe)->provinces->surveyed(region, {})) {
            const Grid<float> inland = province->basin->inland_of(province->local(region));
            std::ranges::transform(deepest.samples(), inland.samples(), deepest.row(0),
                                   std::ranges::max);
        }
        EXPECT_GT(std::ranges::min(deepest.samples()), -Basin::overlap / 2) << "round " << round;
    }
}

/// Whether the world has sea or a lake within three pixels of a place on a province's map.
bool is_by_still_water(const Plan& plan, const Province& province, const RiverPoint& at) {
    Patch patch;
    const Region around{province.x + std::llround(at.x) - 3, province.y + std::llround(at.y) - 3, 7,
                        7};
    const Water& water = *patch.water(plan, around, {});
    for (std::size_t i = 0; i < 49; ++i) {
        const float surface = water.surface.samples()[i];
        if (surface < plan.sea_level ||
            (surface > water.ground.samples()[i] && water.river.samples()[i] == 0)) {
            return true;
        }
    }
    return false;
}

TEST(EndlessWorld, RiversRunDownToTheSeaOrALake) {
    std::mt19937 random(2);
    int mouths = 0;
    int landlocked = 0;
    std::array<int, 2> baked_and_shown{};
    for (int round = 0; round < 18; ++round) {
        // `alpine` has no sea at all.
        Recipe recipe =
            small_endless(round, std::array{"endless", "continents", "alpine"}[round / 6]);
        recipe.rivers.evaporation = 0;
        const auto plan = Planner().plan(recipe);
        const auto province = plan->provinces->over(somewhere(random, round, 1), {}).front();
        landlocked += province->basin->is_landlocked ? 1 : 0;
        const std::vector<Reach>& reaches = province->waterways->rivers.reaches();
        const std::vector<int> below = reaches_below(reaches, {256, 256});
        for (std::size_t i = 0; i < reaches.size(); ++i) {
            const RiverPoint& end = reaches[i].to;
            ASSERT_LE(end.level, reaches[i].from.level + 1e-6F) << "round " << round;
            if (below[i] < 0) {
                ++mouths;
                EXPECT_TRUE(is_by_still_water(*plan, *province, end))
                    << "round " << round << " at " << end.x << "," << end.y;
            }
        }
        const Grid<float>& lakes = province->waterways->lake_levels;
        const Grid<float> inland =
            province->basin->inland_of(province->model.terrain->grid.region());
        for (std::size_t cell = 0; cell < lakes.samples().size(); ++cell) {
            ASSERT_FALSE(lakes.samples()[cell] > 0 && inland.samples()[cell] < 0)
                << "round " << round;
        }
        const auto is_inside = [&](const Reach& reach) {
            return province->basin->inland_at(reach.from.x, reach.from.y) > Basin::overlap;
        };
        baked_and_shown[0] += static_cast<int>(
            std::ranges::count_if(province->model.waterways->rivers.reaches(), is_inside));
        baked_and_shown[1] += static_cast<int>(std::ranges::count_if(reaches, is_inside));
    }
    EXPECT_GT(mouths, 150);
    EXPECT_GE(landlocked, 6);
    // Few were left out for meeting a border, even on so coarse a grid.
    EXPECT_GT(baked_and_shown[1], 0.9 * baked_and_shown[0]);
}

TEST(EndlessWorld, NoStepShowsAtABorder) {
    std::mt19937 random(3);
    // Within the blend, and on the hills beside it.
    std::array<std::vector<float>, 2> bends;
    for (int round = 0; round < 6; ++round) {
        const auto plan = Planner().plan(small_endless(round));
        const Region region = somewhere(random, round, 200);
        Patch patch;
        const Grid<float>& heights = *patch.field(*plan, Field::height, region, {});
        for (const auto& province : plan->provinces->over(region, {})) {
            const Grid<float> inland = province->basin->inland_of(province->local(region));
            for (int y = 1; y < 199; ++y) {
                for (int x = 1; x < 199; ++x) {
                    if (heights(x, y) > plan->sea_level && inland(x, y) > 0 && inland(x, y) < 8) {
                        bends[inland(x, y) < 3 ? 0 : 1].push_back(
                            std::abs(heights(x - 1, y) + heights(x + 1, y) + heights(x, y - 1) +
                                     heights(x, y + 1) - 4 * heights(x, y)));
                    }
                }
            }
        }
    }
    const auto quantile = [&](int where, double share) {
        std::ranges::sort(bends[where]);
        return bends[where].at(static_cast<std::size_t>(share * bends[where].size()));
    };
    for (const double share : {0.5, 0.99}) {
        EXPECT_LT(quantile(0, share), 2 * quantile(1, share));
        EXPECT_GT(quantile(0, share), 0.7 * quantile(1, share));
    }
}

TEST(EndlessWorld, DropsOldProvincesAndMakesThemAgainAlike) {
    Recipe recipe = small_endless();
    const auto plan = Planner().plan(recipe);
    const Provinces& provinces = *plan->provinces;
    const Region start{30'000, 30'000, 40, 40};
    const Grid<float> before = *Patch().field(*plan, Field::height, start, {});
    const std::weak_ptr<const Province> first = provinces.over(start, {}).front();
    for (int step = 1; step <= 2 * provinces.usual_room(); ++step) {
        EXPECT_FALSE(provinces.is_ready(piece_of(start, 400 * step, 0, 40, 40)));
        ASSERT_LE(provinces.kept(), provinces.usual_room());
    }
    EXPECT_TRUE(first.expired());
    EXPECT_TRUE(*Patch().field(*plan, Field::height, start, {}) == before);
}

TEST(EndlessWorld, ALongExportNeedsFewProvincesAtOnce) {
    const auto plan = Planner().plan(small_endless());
    const Region strip{5000, 0, 2, 160, 0.125};
    double most = 0;
    const auto count = [&](const Stripe& stripe) {
        most = std::max(
            most, plan->provinces->count_near(piece_of(strip, 0, stripe.top, 2, stripe.rows)));
    };
    write_stripes({.raster = {*plan, Map("height"), strip, Encoding::grey8}, .deliver = count}, {});
    EXPECT_GT(most, 0);
    EXPECT_LE(most, plan->provinces->count_near(strip) / 2);
}

TEST(EndlessWorld, PreparesGroundAhead) {
    const World world(small_endless());
    const Region ahead{-1'000'000'000, 77'000, 65, 65};
    EXPECT_FALSE(world.prepare(ahead));
    wait_until([&] { return world.prepare(ahead); });
    EXPECT_TRUE(world.surface(ahead) == World(small_endless()).surface(ahead));
    // It may go while it is at work.
    EXPECT_FALSE(World(small_endless()).prepare({5000, 0, 900, 900}));
    EXPECT_TRUE(World(preset("classic")).prepare(ahead));
}

TEST(EndlessWorld, AFarChunkWaitsForNoSlowBakeAtHome) {
    Recipe recipe = small_endless(0, "alpine");
    recipe.erosion.resolution = 256;
    EXPECT_EQ(Planner().plan(recipe)->provinces->kept(), 0);
}

TEST(EndlessWorld, AFarChunkHasItsObjectsAndItsRivers) {
    const auto plan = Planner().plan(small_endless(1));
    const World world(plan->recipe);
    const Region whole{1'000'000'000, -1'000'000'000, 200, 200};
    const Region west = piece_of(whole, 0, 0, 90, 200);
    const Region east = piece_of(whole, 90, 0, 110, 200);
    EXPECT_GT(world.objects(whole).size(), 1000);
    EXPECT_EQ(world.objects(west).size() + world.objects(east).size(), world.objects(whole).size());

    const auto pieces_of_river = [&](const Region& region) {
        std::size_t count = 0;
        for (const MapShape& river : rivers_starting_in(*plan, area_of(region))) {
            count += river.course.size() - 1;
            EXPECT_TRUE(area_of(region).holds(river.lines[0].front()));
        }
        return count;
    };
    EXPECT_GT(pieces_of_river(whole), 200);
    EXPECT_EQ(pieces_of_river(west) + pieces_of_river(east), pieces_of_river(whole));
}

TEST(EndlessWorld, ItsStreamsEndAtADrawnLakeAndObjectsKnowItsShore) {
    Recipe recipe = small_endless();
    Planner planner;
    const auto wild = planner.plan(recipe);
    // Over the corner at which four provinces meet, and past the home map's edge.
    const Box lake{64, 64, 256, 128};
    add_feature(recipe,
                {Feature::Kind::lake, {{0.25, 0.25}, {1.25, 0.25}, {1.25, 0.75}, {0.25, 0.75}}});
    const auto built = planner.plan(recipe);
    EXPECT_GT(rivers_starting_in(*wild, lake.grown(-4)).size(), 10U);
    EXPECT_EQ(rivers_starting_in(*built, lake.grown(-4)).size(), 0U);
    const Box north{64, -100, 256, 100};
    EXPECT_EQ(rivers_starting_in(*built, north).size(), rivers_starting_in(*wild, north).size());

    const auto farthest_from_water = [](const Plan& plan) {
        Patch patch;
        return std::ranges::max(
            patch.channel(plan, Channel::water_distance, {70, 70, 180, 116}, {})->samples());
    };
    Patch().channel(*built, Channel::water_distance, {5000, 70, 8, 8}, {});
    EXPECT_FALSE(built->ground.water_distance.bake->done()) << "a far chunk waited for home";
    EXPECT_GT(farthest_from_water(*wild), 0.05F);
    EXPECT_EQ(farthest_from_water(*built), 0);
}

TEST(EndlessWorld, ItsStreamsLeaveTheirBedsForADrawnRiver) {
    Recipe recipe = small_endless();
    add_feature(recipe, {.kind = Feature::Kind::river,
                         .path = {{0.1, 0.1}, {0.9, 0.3}, {0.1, 0.6}, {0.9, 0.9}},
                         .width = 120,
                         .bank = 1});
    const Region home{0, 0, 512, 512, 2};
    const World wild(small_endless());
    const Grid<float> before = wild.values("river", home);
    const Grid<float> after = wild.edited(recipe).values("river", home);
    const auto has_dried = [](float was, float is) { return was > 0 && is == 0 ? 1 : 0; };
    EXPECT_GT(std::inner_product(before.samples().begin(), before.samples().end(), after.row(0), 0,
                                 std::plus(), has_dried),
              100);
}

TEST(EndlessWorld, RunsShareTheirProvincesThroughAFolder) {
    const Scratch scratch;
    Recipe recipe = small_endless();
    recipe.erosion.resolution = 200;
    const auto heights = [&](const std::filesystem::path& bake) {
        export_map(recipe, {.map = "surface", .region = Region{9000, 9000, 30, 30}, .bake = bake},
                   scratch / "a.npy");
        return read_file(scratch / "a.npy");
    };
    const std::string alone = heights({});
    EXPECT_EQ(heights(scratch / "bakes"), alone);
    const std::filesystem::path file = *std::filesystem::directory_iterator(scratch / "bakes");
    const auto written = std::filesystem::last_write_time(file);
    EXPECT_EQ(heights(scratch / "bakes"), alone);
    EXPECT_EQ(std::filesystem::last_write_time(file), written);

    recipe.world.seed = "another";
    const std::string another = heights({});
    EXPECT_EQ(heights(scratch / "bakes"), another);
    EXPECT_THAT(error_of([&] { heights(file); }), HasSubstr("keeps its bakes in a folder"));
}

TEST(EndlessWorld, RefusesWhatItCannotMake) {
    const World world(small_endless());
    const auto refusal = [&](const Region& region) {
        return error_of([&] { std::ignore = world.field(Field::height, region); });
    };
    EXPECT_THAT(refusal({3'000'000'000, 0}), HasSubstr("pixels from the home map"));
    EXPECT_THAT(refusal({0, 0, 100, 100, 1e-3}), HasSubstr("make it in parts"));
    EXPECT_THAT(error_of([&] {
                    std::ignore = world.colors("ink", {250, 0, 20, 20});
                }),
                HasSubstr("home map"));
}

TEST(EndlessWorld, HasNoMiddleAndNoPoles) {
    Recipe shaped = small_endless();
    shaped.shape.island = 1;
    shaped.shape.sea_margin = 0.2;
    shaped.climate.latitude = 1;
    const Region home{0, 0, 64, 64, 0.25};
    EXPECT_TRUE(World(shaped).biomes(home) == World(small_endless()).biomes(home));
}

TEST(PlainMap, HasNoStreaksPastItsEdge) {
    // In a streak, two columns bend alike.
    const auto likeness = [](const std::string& model) {
        const World world(
            recipe_with({"world.size=512x512", "world.depth=8", "erosion.model=" + model,
                         "erosion.resolution=256", "erosion.detail=0.01"},
                        "alpine"));
        const Grid<float> band = world.field(Field::height, {513, 0, 6, 512});
        std::array<double, 3> sums{};
        for (int y = 1; y < 511; ++y) {
            const auto bend = [&](int x) {
                return band(x, y - 1) + band(x, y + 1) - 2.0 * band(x, y);
            };
            sums = {sums[0] + bend(0) * bend(5), sums[1] + bend(0) * bend(0),
                    sums[2] + bend(5) * bend(5)};
        }
        return sums[0] / std::sqrt(sums[1] * sums[2]);
    };
    EXPECT_GT(likeness("streams"), 0.8) << "format 1 keeps its own";
    EXPECT_LT(likeness("sediment"), 0.6);
}

TEST(LargeMap, HasNoRiverAKilometreWide) {
    const auto widest = [](int side) {
        Recipe recipe = recipe_with({"erosion.resolution=64"}, "island");
        recipe.world.size = {side, side};
        recipe.world.width_metres = side;
        recipe.world.depth = 14;
        recipe.banding.height = {{{"sea", 0}, {"land", 0.2}}};
        recipe.biomes = {{"All"}};
        recipe.materials.clear();
        recipe.scatter.clear();
        const auto plan = Planner().plan(recipe);
        float radius = 0;
        for (const Reach& reach : reaches_of(*plan)) {
            radius = std::max(radius, reach.to.radius);
        }
        return 2 * radius;
    };
    EXPECT_THAT(widest(65'536), testing::AllOf(testing::Gt(30), testing::Lt(300)));
}

} // namespace
} // namespace strata::test
