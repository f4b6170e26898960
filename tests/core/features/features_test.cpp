// Each kind of feature keeps its promise on the samples themselves.

#include <random>

#include <fmt/format.h>

#include "base/simd.hpp"
#include "core/features/feature_support.hpp"
#include "core/water/land_support.hpp"
#include "features/course.hpp"
#include "products/level/objects.hpp"
#include "products/shapes/feature_shapes.hpp"
#include "recipe/lists/level_sections.hpp"
#include "strata/world.hpp"
#include "world/feature_cache.hpp"

namespace strata::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* square_path = "path='0.4,0.4 0.6,0.4 0.6,0.6 0.4,0.6'";

/// The steepest between points 4 m apart along its middle, off its bridges, in per cent.
double steepest_on_the_ground(Built& built, std::size_t index) {
    const works::Work& road = built.work(index);
    const auto line = works::subdivided(road.stations, road.space, 4 / road.space.pixel);
    double steepest = 0;
    for (std::size_t i = 0, j = 1; j < line.size(); ++j) {
        if (line[j].along - line[i].along < 2) {
            continue;
        }
        if (!line[i].over_water && !line[j].over_water) {
            const double rise = built.ground(line[j].point) - built.ground(line[i].point);
            steepest = std::max(steepest, 100 * std::abs(rise) / (line[j].along - line[i].along));
        }
        i = j;
    }
    return steepest;
}

TEST(Features, APadIsLevelAtAnyScaleAndItsBanksBlendIn) {
    Built bare(ridged_hillside());
    Built built(
        with_features(ridged_hillside(), {std::string("kind='pad'; level=140;") + square_path}));
    for (const double scale : {0.5, 1.0, 8.0}) {
        const auto first = static_cast<int>(std::ceil(0.4 * 128 * scale));
        const auto side = static_cast<int>(0.2 * 128 * scale);
        const auto [least, most] =
            std::ranges::minmax(built.water({first, first, side, side, scale}).ground.samples());
        EXPECT_EQ(least, most);
        EXPECT_NEAR(built.metres(least), 140, 0.001);
    }
    const Region across{0, 512, 1024, 1, 8};
    const Grid<float> row = built.water(across).ground;
    for (int x = 1; x < row.width(); ++x) {
        ASSERT_LT(std::abs(row(x, 0) - row(x - 1, 0)) * 600, 1.4) << x;
    }
    EXPECT_EQ(row(150, 0), bare.water(across).ground(150, 0));
    EXPECT_EQ(built.at(Channel::pad, {52, 52}), 1);
    EXPECT_EQ(built.at(Channel::pad, {51, 52}), 0);
}

TEST(Features, APadWithoutALevelCutsAsMuchAsItFills) {
    Built built(with_features(ridged_hillside(), {std::string("kind='pad';") + square_path}));
    EXPECT_NEAR(built.ground({64, 64}), Built(ridged_hillside()).ground({64, 60}), 1.5);
}

TEST(Features, ARoadKeepsItsWidthAndItsGradeAndIsLevelAcross) {
    Built built(with_features(ridged_hillside(),
                              {"kind='road'; width=7; grade=4; path='0.5,0.1 0.5,0.5 0.5,0.9'"}));
    EXPECT_THAT(built.warnings(), IsEmpty());
    EXPECT_THAT(steepest_on_the_ground(built, 0), AllOf(testing::Gt(3), testing::Le(4)));
    const Region across{0, 5000, 128 * 80, 1, 80};
    const auto mask = built.patch.channel(*built.plan, Channel::road, across, {})->samples();
    EXPECT_NEAR(std::ranges::count(mask, 1.0F), 70, 1);
    EXPECT_EQ(std::ranges::count(mask, 0.0F) + std::ranges::count(mask, 1.0F), across.width);
    for (double y = 15; y < 112; y += 1.7) {
        ASSERT_NEAR(built.ground({64 - 0.43, y}), built.ground({64 + 0.43, y}), 0.001);
        ASSERT_NEAR(built.ground({64 - 0.43, y}), built.ground({64, y}), 0.02);
    }
}

TEST(Features, ARoadThatIsTooShortSaysByHowMuch) {
    Built built(with_features(ridged_hillside(),
                              {"kind='road'; name='Steep'; path='0.25,0.5 0.5,0.5 0.75,0.5'"}));
    EXPECT_THAT(built.warnings(),
                ElementsAre(AllOf(HasSubstr("the road \"Steep\" climbs 120 m in 512 m"),
                                  HasSubstr("23.4% steep and not 10%"), HasSubstr("688 m more"))));
}

TEST(Features, ARoadWithTwoEndsTurnsBackOnItselfToClimb) {
    Built built(with_features(ridged_hillside(), {"kind='road'; grade=7; path='0.1,0.5 0.9,0.5'"}));
    EXPECT_THAT(built.warnings(), IsEmpty());
    EXPECT_LE(steepest_on_the_ground(built, 0), 7.1);
    const std::vector<works::Station>& line = built.work(0).stations;
    EXPECT_EQ(line.front().point, (MapPoint{12.8, 64}));
    EXPECT_GT(line.back().along, 192 / 0.07);
    EXPECT_LT(line.back().along, 1.7 * 192 / 0.07);
    Built bare(ridged_hillside());
    for (const works::Station& station : line) {
        ASSERT_NEAR(built.metres(station.level), bare.ground(station.point), 12);
    }
}

TEST(Features, ARoadMeetsAnEarlierPadAndRoadAtTheirLevels) {
    Built built(with_features(ridged_hillside(),
                              {std::string("kind='pad';") + square_path,
                               "kind='road'; path='0.45,0.05 0.5,0.3 0.5,0.5'",
                               "kind='road'; grade=30; path='0.3,0.1 0.5,0.2 0.7,0.25'"}));
    EXPECT_THAT(built.warnings(), IsEmpty());
    const auto [least, most] =
        std::ranges::minmax(built.water({205, 205, 102, 102, 4}).ground.samples());
    EXPECT_EQ(least, most);
    EXPECT_LE(steepest_on_the_ground(built, 1), 10.1);
}

TEST(Features, ARoadBridgesRiversAndLeavesTheirWaterAlone) {
    Built bare(small_eroded_island());
    Built built(with_features(small_eroded_island(), {"kind='road'; path='0.25,0.55 0.72,0.72'"}),
                Planner());
    const Region whole{200, 450, 600, 450};
    const Water& before = bare.water(whole);
    const Water& after = built.water(whole);
    const auto road = built.patch.channel(*built.plan, Channel::road, whole, {})->samples();
    int crossed = 0;
    for (std::size_t i = 0; i < road.size(); ++i) {
        ASSERT_EQ(after.river.samples()[i], before.river.samples()[i]);
        if (before.river.samples()[i] > 0) {
            ASSERT_LE(after.surface.samples()[i], before.surface.samples()[i]);
            crossed += road[i] > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(crossed, 0);
    EXPECT_LE(steepest_on_the_ground(built, 0), 10.2);
    for (const works::Station& at :
         works::subdivided(built.work(0).stations, built.work(0).space, 0.5)) {
        if (built.at(Channel::river, at.point) > 0) {
            ASSERT_TRUE(at.over_water);
            ASSERT_GE(built.metres(at.level), built.surface(at.point));
        }
    }
}

TEST(Features, ARiverThatComesAfterARoadGetsABridge) {
    const Built built(
        with_features(ridged_hillside(), {"kind='road'; path='0.5,0.1 0.5,0.5 0.5,0.9'",
                                          "kind='river'; path='0.9,0.56 0.1,0.56'"}));
    const std::vector<FeatureShape> shapes = features_within(*built.plan, {0, 0, 128, 128});
    ASSERT_EQ(shapes.size(), 3U);
    ASSERT_EQ(shapes[1].shape.kind, MapShape::Kind::bridge);
    EXPECT_LT(shapes[1].shape.lines[0].front().y, 0.56 * 128 - 0.75);
    EXPECT_GT(shapes[1].shape.lines[0].back().y, 0.56 * 128 + 0.75);
}

TEST(Features, ARiverRunsDownhillThroughRidgesBetweenBanks) {
    Built built(
        with_features(ridged_hillside(), {"kind='river'; width=10; path='0.6,0.1 0.5,0.9'"}));
    EXPECT_THAT(built.warnings(), IsEmpty());
    EXPECT_EQ(built.plan->legend[built.plan->river_index()].name, "River");
    double before = 1e9;
    for (double share = 0; share <= 1; share += 1.0 / 300) {
        const MapPoint place = MapPoint{76.8, 12.8} + MapPoint{-12.8, 102.4} * share;
        const double level = built.surface(place);
        ASSERT_LE(level, before + 1e-4);
        ASSERT_GT(built.at(Channel::river, place), 0);
        ASSERT_LT(built.ground(place), before = level);
        if (share > 0.2) {
            ASSERT_GT(built.at(Channel::river, place + MapPoint{0.6, 0}), 0);
            ASSERT_EQ(built.at(Channel::river, place + MapPoint{0.66, 0}), 0);
            ASSERT_GT(built.ground(place - MapPoint{0.95, 0.12}), level);
        }
    }
}

TEST(Features, ARiverThatIsDrawnUphillSaysSo) {
    const Built built(with_features(ridged_hillside(), {"kind='river'; path='0.25,0.5 0.75,0.5'"}));
    EXPECT_THAT(built.warnings(),
                ElementsAre(HasSubstr("feature 1 ends 120 m higher than it starts")));
}

TEST(Features, StreamsEndInADrawnRiver) {
    Built built(
        with_features(small_eroded_island(),
                      {"kind='river'; width=30; path='0.72,0.45 0.72,0.62 0.6,0.74 0.3,0.72'"}));
    const works::Streams& streams = built.plan->earthworks->streams;
    ASSERT_THAT(streams.gone, testing::Not(IsEmpty()));
    const works::Work& river = built.work(0);
    std::vector<int> pieces(river.stations.size() - 1);
    std::iota(pieces.begin(), pieces.end(), 0);
    const auto is_in_it = [&](const RiverPoint& point) {
        const works::Edge edge = river.edge(river.space.place({point.x, point.y}), pieces, 0);
        return edge.distance < 0 && edge.along < river.stations.back().along - 100;
    };
    int entering = 0;
    for (const Reach& reach : streams.left->reaches()) {
        EXPECT_FALSE(is_in_it(reach.from));
        entering += is_in_it(reach.to) ? 1 : 0;
    }
    EXPECT_GT(entering, 0);
}

TEST(Features, ALakeHasItsOutlineItsLevelAndARim) {
    Built built(with_features(ridged_hillside(),
                              {std::string("kind='lake'; level=130; depth=5;") + square_path}));
    const Water& water = built.water({0, 0, 256, 256, 2});
    for (int y = 90; y < 166; ++y) {
        for (int x = 90; x < 166; ++x) {
            const int out = std::max(std::abs(x - 128), std::abs(y - 128));
            ASSERT_EQ(water.surface(x, y) > water.ground(x, y), out <= 25);
            if (out <= 25) {
                ASSERT_NEAR(built.metres(water.surface(x, y)), 130, 0.001);
            } else if (out == 26) {
                ASSERT_GT(built.metres(water.ground(x, y)), 130);
            }
        }
    }
    EXPECT_LE(built.ground({64, 64}), 125.001);
    EXPECT_EQ((*built.patch.biomes(*built.plan, {64, 64}, {}))(0, 0), built.plan->lake_index());
}

TEST(Features, ALevelBeyondTheHeightsSaysByHowMuch) {
    const Built built(
        with_features(ridged_hillside(), {std::string("kind='pad'; level=1000;") + square_path}));
    EXPECT_THAT(built.warnings(), ElementsAre(HasSubstr(fmt::format("lies {:.0f} m below its level",
                                                                    1000 - built.metres(1)))));
}

TEST(Features, ABorderChangesNoGroundAndShowsInEveryStyle) {
    const World bare(ridged_hillside());
    const World built(with_features(ridged_hillside(), {"kind='border'; path='0.1,0.5 0.9,0.5'"}));
    const Region region{40, 56, 48, 16};
    EXPECT_TRUE(built.field(Field::height, region) == bare.field(Field::height, region));
    for (const char* map : {"shaded", "satellite", "atlas", "ink"}) {
        EXPECT_FALSE(built.colors(map, region) == bare.colors(map, region)) << map;
    }
}

TEST(Features, ObjectsAndMaterialsRespectThem) {
    Recipe recipe =
        with_features(ridged_hillside(), {std::string("kind='pad';") + square_path,
                                          "kind='road'; width=3; path='0.2,0.1 0.2,0.5 0.2,0.9'"});
    recipe.scatter = {{.name = "Tree", .spacing = 9}};
    recipe.materials = {{"Grass"}, {"ROAD", {0, 0, 0}}, {"Earth", {0x96, 0x6c, 0x46}}};
    const World built(recipe);
    recipe.features = {};
    const auto is_built_on = [](const PlacedObject& at) {
        return std::max(std::abs(at.x - 512), std::abs(at.z - 512)) < 102.4 ||
               (std::abs(at.x - 204.8) < 1.5 && std::abs(at.z - 512) < 409);
    };
    const Region whole{0, 0, 128, 128};
    EXPECT_GT(std::ranges::count_if(World(recipe).objects(whole), is_built_on), 100);
    EXPECT_EQ(std::ranges::count_if(built.objects(whole), is_built_on), 0);
    EXPECT_EQ(built.indices("material", {205, 512, 1, 1, 8})(0, 0), 1);
    EXPECT_EQ(built.indices("material", {512, 512, 1, 1, 8})(0, 0), 2);
}

TEST(Features, CrossASeamAndKeepTheirWidthNearAPole) {
    Built wrapped(with_features(
        recipe_with({"world.size=64x64", "world.wrap=both", "world.width_metres=640"}),
        {"kind='pad'; level=20; path='0.9,0.9 1.1,0.9 1.1,1.1 0.9,1.1'"}));
    for (const MapPoint corner : {MapPoint{1, 1}, {63, 1}, {1, 63}, {63, 63}, {-127, 129}}) {
        EXPECT_NEAR(wrapped.ground(corner), 20, 0.001);
    }
    EXPECT_EQ(features_within(*wrapped.plan, {0, 0, 64, 64}).size(), 4U);

    Built planet(with_features(
        recipe_with({"world.size=360x180", "world.wrap=sphere", "world.width_metres=36000"}),
        {"kind='road'; width=50; path='1,0.05 1,0.3 1,0.5'"}));
    for (const double latitude : {0.0, 60.0, 80.0}) {
        const double half = 0.25 / cos_degrees(latitude);
        const MapPoint middle{-0.5, 89.5 - latitude};
        EXPECT_EQ(planet.at(Channel::road, middle + MapPoint{0.98 * half, 0}), 1);
        EXPECT_EQ(planet.at(Channel::road, middle + MapPoint{360 - 0.98 * half, 0}), 1);
        EXPECT_EQ(planet.at(Channel::road, middle + MapPoint{1.02 * half, 0}), 0);
    }
}

TEST(Features, AreTheSameOnEveryInstructionSet) {
    for (const std::string wrap : {"both", "sphere"}) {
        const Recipe recipe = with_features(
            recipe_with({"world.size=96x48", "world.wrap=" + wrap, "world.width_metres=960"}),
            {"kind='pad'; path='0.9,0.4 1.1,0.4 1.1,0.6 0.9,0.6'",
             "kind='road'; path='0.7,0.2 1.05,0.3 1.3,0.7'",
             "kind='river'; path='0.2,0.2 0.4,0.5 0.6,0.8'"});
        const auto heights = [&] { return heights_in(*Planner().plan(recipe), {-3, 0, 101, 48}); };
        const Grid<float> best = heights();
        for (const std::string& target : simd_targets()) {
            use_simd(target);
            EXPECT_TRUE(heights() == best) << wrap << target;
        }
        use_simd("best");
    }
}

// A planner that has seen other recipes must give what a new one gives, and the part that the
// window repaints must hold every sample that changed.
TEST(Features, AnEditBakesNothingAndChangesOnlyItsOwnPart) {
    std::mt19937 random(3);
    const auto share = [&] { return static_cast<double>(random() % 1000) / 1000; };
    const auto any_feature = [&] {
        Feature feature{static_cast<Feature::Kind>(random() % 5)};
        const Fractions middle{0.3 + 0.4 * share(), 0.3 + 0.4 * share()};
        feature.path.resize(feature.least_points() + random() % 2);
        for (Fractions& point : feature.path) {
            point = {middle.x + 0.12 * share(), middle.y + 0.12 * share()};
        }
        feature.round = random() % 2 == 0;
        return feature;
    };
    Recipe recipe = small_eroded_island();
    for (int i = 0; i < 10; ++i) {
        add_feature(recipe, any_feature());
    }
    Planner planner;
    std::shared_ptr<const Plan> before = planner.plan(recipe);
    Planner other(planner.bakery());
    const Region whole{0, 0, 256, 256, 0.25};
    for (int edit = 0; edit < 6; ++edit) {
        replace_feature(recipe, random() % 10, any_feature());
        ASSERT_TRUE(all_done(planner.bakes_of(recipe)));
        const auto after = planner.plan(recipe);
        const Picture now = picture_of(*after, whole);
        other.plan(small_eroded_island());
        const auto fresh = other.plan(recipe);
        ASSERT_TRUE(*Patch().field(*after, Field::height, whole, {}) ==
                    *Patch().field(*fresh, Field::height, whole, {}));
        const works::Streams& streams = after->earthworks->streams;
        ASSERT_EQ(streams.gone, fresh->earthworks->streams.gone);
        const auto level = [](const Reach& reach) { return reach.from.level; };
        ASSERT_TRUE(std::ranges::equal(streams.reaches, fresh->earthworks->streams.reaches, {},
                                       level, level));
        const Picture then = picture_of(*before, whole);
        const Region part = rebuilt_part(*before, *after, whole).value();
        EXPECT_LT(part.width, whole.width);
        for (int y = 0; y < whole.height; ++y) {
            for (int x = 0; x < whole.width; ++x) {
                ASSERT_TRUE(now(x, y) == then(x, y) || (x >= part.x && x < part.x + part.width &&
                                                        y >= part.y && y < part.y + part.height));
            }
        }
        before = after;
    }
}

TEST(Features, StayPutUnderAStrokeAfterAFreezeUnlessTheyFollowIt) {
    Recipe recipe = with_features(ridged_hillside(),
                                  {std::string("kind='pad';") + square_path,
                                   "kind='pad'; ground='latest'; path='0.4,0.8 0.6,0.8 0.5,0.9'"});
    recipe.drawing.frozen = 0;
    Planner planner;
    const auto level = [&](std::size_t pad) {
        return planner.plan(recipe)->earthworks->works[pad]->stations[0].level;
    };
    const std::array before = {level(0), level(1)};
    add_stroke(recipe.drawing,
               {.brush = Brush::lower, .radius = {0.2, 0.2}, .path = {{0.5, 0.4}, {0.5, 0.9}}});
    EXPECT_EQ(level(0), before[0]);
    EXPECT_LT(level(1), before[1]);
}

TEST(Features, BadOnesAreRefusedByName) {
    const auto refusal = [](const std::string& table) {
        return error_of([&] { with_features(Recipe(), {table}); });
    };
    EXPECT_THAT(refusal("kind='canal'; path='0,0 1,1'"),
                HasSubstr("pad, road, river, lake or border"));
    EXPECT_THAT(refusal("kind='pad'; path='0,0 1,1 0,0'"), HasSubstr("needs 3 different points"));
    EXPECT_THAT(refusal("kind='pad'; width=3; path='0,0 1,1 1,0'"),
                HasSubstr("line 3: a pad has no width"));
    EXPECT_THAT(refusal("kind='road'; grade=0; path='0,0 1,1'"), HasSubstr("grade is 0"));
    EXPECT_THAT(refusal("kind='road'; path='0,0 1,nan'"), HasSubstr("nan"));
    std::string zigzag;
    for (int i = 0; i < 60; ++i) {
        zigzag += "0,0 1,1 ";
    }
    EXPECT_THAT(refusal("kind='border'; path='" + zigzag + "'"), HasSubstr("119 maps long"));

    Recipe recipe;
    Feature dense{Feature::Kind::border, std::vector<Fractions>(most_points_a_feature)};
    dense.path.back() = {1, 1};
    for (std::size_t i = 0; i < most_feature_points / most_points_a_feature; ++i) {
        add_feature(recipe, dense);
    }
    const Recipe full = recipe;
    EXPECT_THAT(error_of([&] { add_feature(recipe, dense); }), HasSubstr("300000 points in all"));
    EXPECT_TRUE(recipe == full);
}

} // namespace
} // namespace strata::test
