// The channels that describe the ground, and biomes that are limited by slope.

#include <cmath>
#include <numbers>
#include <random>

#include <gmock/gmock.h>

#include "recipe/edits/biome_edits.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/validate.hpp"
#include "space/distance.hpp"
#include "support/support.hpp"
#include "water/waterways.hpp"
#include "world/explain.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

constexpr Region whole_isle{0, 0, 96, 64};
constexpr std::array ground_channels = {Channel::slope,   Channel::flow,  Channel::wear,
                                        Channel::deposit, Channel::coast, Channel::water_distance};

Recipe steep_isle(bool watered) {
    Recipe recipe = recipe_with(
        {"world.size=96x64", "world.width_metres=1000", "world.height_range_metres=600",
         "world.depth=5", "height.noise=perlin", "height.growth=geometric", "height.cell=2",
         "height.island=0.6", "bands.height.mid=0.35", "erosion.resolution=96"});
    recipe.erosion.strength = watered ? 0.6 : 0;
    recipe.rivers.density = watered ? 0.7 : 0;
    return recipe;
}

Recipe with_cliffs(Recipe recipe) {
    recipe.biomes.insert(recipe.biomes.begin(),
                         {"Cliff", {250, 0, 250}, {{"mid", "high"}, {}, {}}, {35, 90}});
    return recipe;
}

Grid<float> channel_in(const Plan& plan, Channel channel, const Region& region = whole_isle) {
    return *Patch().channel(plan, channel, region, {});
}

std::vector<float> listed(const Grid<float>& grid) {
    return {grid.samples().begin(), grid.samples().end()};
}

TEST(Slope, IsTheAngleOfTheHeightInMetres) {
    const auto plan = Planner().plan(steep_isle(true));
    const Grid<float> height = channel_in(*plan, Channel::height, grown(whole_isle, 1));
    const Grid<float> slope = channel_in(*plan, Channel::slope);
    for (int y = 0; y < 64; ++y) {
        for (int x = 0; x < 96; ++x) {
            const double rise = 600 * std::hypot(height(x + 2, y + 1) - height(x, y + 1),
                                                 height(x + 1, y + 2) - height(x + 1, y));
            const double degrees = std::atan2(rise, 2 * 1000 / 96.0) * 180 / std::numbers::pi;
            ASSERT_NEAR(slope(x, y) * 90, degrees, 0.002);
        }
    }
    EXPECT_GT(std::ranges::max(slope.samples()), 0.6);
}

TEST(Slope, IsTheSameAtEveryScale) {
    const auto plan = Planner().plan(steep_isle(true));
    const auto every = [&](int step, const Region& region) {
        return crop(channel_in(*plan, Channel::slope, region), 0, 0, 12, 8, step);
    };
    const Grid<float> expected = every(8, whole_isle);
    EXPECT_EQ(every(24, {0, 0, 288, 192, 3}), expected);
    EXPECT_EQ(every(6, {0, 0, 72, 48, 0.75}), expected);
    EXPECT_EQ(every(4, {0, 0, 48, 32, 0.5}), expected);
    EXPECT_EQ(every(1, {0, 0, 12, 8, 0.125}), expected);
}

TEST(Channels, JoinAndStayInRangeWithOrWithoutWater) {
    for (const bool watered : {false, true}) {
        const auto plan = Planner().plan(steep_isle(watered));
        for (const Channel channel : ground_channels) {
            for (const double scale : {1.0, 2.5, 0.3}) {
                const Grid<float> whole = channel_in(*plan, channel, {-5, -4, 90, 60, scale});
                EXPECT_THAT(listed(whole),
                            testing::Each(testing::AllOf(testing::Ge(0), testing::Le(1))));
                for (const int side : {1, 2, 3, 21}) {
                    EXPECT_EQ(channel_in(*plan, channel, {15, 6, side, side, scale}),
                              crop(whole, 20, 10, side, side));
                }
            }
        }
    }
}

TEST(Channels, RepeatOnAWrappedMap) {
    Recipe recipe = steep_isle(true);
    recipe.world.wrap = Wrap::both;
    const auto plan = Planner().plan(recipe);
    for (const Channel channel : ground_channels) {
        EXPECT_EQ(channel_in(*plan, channel, {-96, 64, 96, 64}), channel_in(*plan, channel));
    }
}

TEST(Channels, AreBakedOnlyWhenAskedFor) {
    Planner planner;
    Recipe recipe = steep_isle(false);
    EXPECT_THAT(planner.bakes_of(recipe), testing::IsEmpty());
    const auto plan = planner.plan(recipe);
    picture_of(*plan, whole_isle);
    EXPECT_FALSE(plan->ground.coast.bake->done());
    channel_in(*plan, Channel::coast);
    EXPECT_FALSE(plan->ground.flow.bake->done());
    recipe.climate.lapse = 0.5;
    EXPECT_TRUE(planner.plan(recipe)->ground.coast.bake->done());
}

TEST(Channels, WearIsWhatErosionTookAndSedimentLiesOnGentlerGround) {
    Recipe recipe = steep_isle(false);
    const auto before = Planner().plan(recipe);
    EXPECT_THAT(listed(channel_in(*before, Channel::wear)), testing::Each(0));
    EXPECT_THAT(listed(channel_in(*before, Channel::deposit)), testing::Each(0));
    recipe.erosion.strength = 0.6;
    recipe.erosion.detail = 0; // Gullies are finer than the mask.
    const auto after = Planner().plan(recipe);
    const Grid<float> lost =
        difference(channel_in(*before, Channel::height), channel_in(*after, Channel::height), {});
    const Grid<float> wear = channel_in(*after, Channel::wear);
    const Grid<float> slope = channel_in(*after, Channel::slope);
    const Grid<float> deposit = channel_in(*after, Channel::deposit);
    std::array<double, 2> worn{};
    std::array<double, 2> buried{};
    for (std::size_t i = 0; i < lost.samples().size(); ++i) {
        const float depth = std::max(lost.samples()[i], 0.0F);
        ASSERT_NEAR(wear.samples()[i], depth / (depth + typical_wear), 0.05);
        worn = {worn[0] + wear.samples()[i], worn[1] + wear.samples()[i] * slope.samples()[i]};
        buried = {buried[0] + deposit.samples()[i],
                  buried[1] + deposit.samples()[i] * slope.samples()[i]};
    }
    EXPECT_LT(buried[1] / buried[0], worn[1] / worn[0]);
}

TEST(Channels, FlowGathersInTheRivers) {
    const auto plan = Planner().plan(steep_isle(true));
    const Grid<float> flow = channel_in(*plan, Channel::flow);
    const Grid<float> river = channel_in(*plan, Channel::river);
    const Grid<float> away = channel_in(*plan, Channel::water_distance);
    std::array<double, 2> sums{};
    std::array<int, 2> counts{};
    for (std::size_t i = 0; i < flow.samples().size(); ++i) {
        const bool wet = river.samples()[i] > 0;
        ASSERT_TRUE(!wet || away.samples()[i] == 0);
        if (wet || away.samples()[i] > 0) {
            sums[wet ? 1 : 0] += flow.samples()[i];
            ++counts[wet ? 1 : 0];
        }
    }
    EXPECT_GT(sums[1] / counts[1], 1.5 * sums[0] / counts[0]);
}

TEST(Channels, CoastIsTheWayToTheNearestSea) {
    const auto plan = Planner().plan(steep_isle(false));
    const Grid<float> height = channel_in(*plan, Channel::height);
    const Grid<float> coast = channel_in(*plan, Channel::coast);
    for (int x = 0; x < 96; ++x) {
        double nearest = 48;
        for (int i = 0; i < 96 * 64; ++i) {
            const int row = i / 96;
            if (height.samples()[i] < plan->sea_level) {
                nearest = std::min(nearest, std::hypot(i % 96 - x, row - 32));
            }
        }
        EXPECT_NEAR(coast(x, 32) * 48, nearest, 1e-3);
    }
    EXPECT_GT(coast(48, 32), 0.1);

    Recipe dry = steep_isle(false);
    dry.sea_bands = 0;
    EXPECT_THAT(listed(channel_in(*Planner().plan(dry), Channel::coast)), testing::Each(1));
}

TEST(Distance, GoesRoundTheSeams) {
    std::mt19937 random(3);
    const auto pick = [&](int count) { return static_cast<int>(random() % count); };
    for (int round = 0; round < 60; ++round) {
        const Size size{1 + pick(20), 1 + pick(20)};
        const BakeGrid grid({size, Wrap(round % 3)}, std::max(size.width, size.height));
        const std::array<Size, 2> places = {
            {{pick(size.width), pick(size.height)}, {pick(size.width), pick(size.height)}}};
        Grid<std::uint8_t> marks(size.width, size.height);
        for (const Size place : places) {
            marks(place.width, place.height) = 1;
        }
        const Grid<float> found = distance_to_marks(grid, marks, {});
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const auto way = [&](Size to) {
                    return std::hypot(grid.x.shortest(static_cast<float>(to.width - x)),
                                      grid.y.shortest(static_cast<float>(to.height - y)));
                };
                ASSERT_FLOAT_EQ(found(x, y), std::min(way(places[0]), way(places[1])));
            }
        }
    }
}

TEST(SlopeLimits, PickTheBiomeAndItsSoftColourAndAreExplained) {
    Recipe recipe = with_cliffs(steep_isle(false));
    recipe.blend = 0.5;
    recipe.relief = 0;
    const auto plan = Planner().plan(recipe);
    const Grid<float> slope = channel_in(*plan, Channel::slope);
    const Grid<float> height = channel_in(*plan, Channel::height);
    const Picture picture = picture_of(*plan, whole_isle);
    int sheer = 0;
    for (int x = 0; x < 96; ++x) {
        const float degrees = slope(x, 30) * 90;
        const bool land = height(x, 30) >= plan->sea_level;
        const Explanation why = explain(*plan, x, 30);
        EXPECT_EQ(picture(x, 30).biome == 0, land && degrees >= 35);
        EXPECT_EQ(why.rule.value() == 0, land && degrees >= 35);
        EXPECT_FLOAT_EQ(why.slope, degrees);
        if (land && std::abs(degrees - 35) > 6) {
            EXPECT_EQ(picture(x, 30).color.green<40, degrees> 35) << degrees;
            sheer += degrees > 35 ? 1 : 0;
        }
    }
    EXPECT_GT(sheer, 3);
}

TEST(SlopeLimits, AreWrittenOnlyWhereUsedAndReadBack) {
    EXPECT_THAT(format_recipe(Recipe()), testing::Not(HasSubstr("slope")));
    Recipe recipe = with_cliffs(Recipe());
    EXPECT_THAT(format_recipe(recipe), HasSubstr("slope = [35, 90]\n"));
    recipe.biomes[0].slope = {0.1, 33.25};
    EXPECT_EQ(parse_recipe(format_recipe(recipe), "text"), recipe);
    for (const char* typed : {"35,90", "[35, 90]", " 35.0 , 90 "}) {
        EXPECT_EQ(recipe_with({std::string("biome.Water.slope=") + typed}).biomes[0].slope,
                  (Angles{35, 90}));
    }
    EXPECT_EQ(recipe_with({"biome.Water.slope=5,9", "biome.Water.slope="}), preset("classic"));

    const Recipe island =
        recipe_with({"biome.Crags.slope=30,90", "biome.Crags.moisture=dry"}, "island");
    for (const Biome& rule : island.biomes) {
        EXPECT_TRUE(rule.name != "Crags" ||
                    (rule.slope.least == 30) == rule.accepts.moisture.empty());
    }
}

TEST(SlopeLimits, AreRefusedWithTheirCause) {
    const auto read = [](const std::string& first, const std::string& second = "[0, 90]") {
        const std::string biome = "[[biome]]\nname = 'A'\ncolor = '#000000'\nslope = ";
        return error_of([&] { parse_recipe(biome + first + "\n" + biome + second, "a"); });
    };
    for (const char* bad :
         {"35", "[35]", "['a', 90]", "[40, 30]", "[5, 5]", "[-1, 9]", "[0, 91]", "[nan, 9]"}) {
        EXPECT_THAT(read(bad), testing::AllOf(HasSubstr("line 4"), HasSubstr("must be")));
    }
    EXPECT_THAT(read("[0, 30]", "[35, 90]"), HasSubstr("no biome accepts slope 30° to 35°"));
    EXPECT_EQ(read("[0, 35]", "[35, 90]"), "no error");
    EXPECT_THAT(error_of([] { recipe_with({"biome.Water.slope=35"}); }), HasSubstr("35,90"));

    Recipe many;
    for (int i = 1; i < 100; ++i) {
        many.biomes.push_back({"Step", {}, {}, {i / 2.0, 90}});
    }
    EXPECT_THAT(error_of([&] { validate(many); }), HasSubstr("99 different angles"));
}

TEST(SlopeLimits, ACellGivenAwayKeepsItsCliffs) {
    Recipe recipe = with_cliffs(Recipe());
    const BandChoice cell{1, 1, any_band};
    const auto name_at = [&](double degrees) {
        const BiomeTable table(recipe);
        return recipe.biomes[table.biome({1, 1, 0}, table.slope_class(degrees)).value()].name;
    };
    const int last = add_biome(recipe);
    const std::string added = recipe.biomes[last].name;
    const int rule = assign_biome(recipe, cell, last);
    EXPECT_EQ(name_at(34), added);
    EXPECT_EQ(name_at(35), "Cliff");
    assign_biome(recipe, cell, rule, 50);
    EXPECT_EQ(name_at(35), added);
}

} // namespace
} // namespace strata::test
