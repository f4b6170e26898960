// Scatter rules: where their objects stand, and how they are written.

#include <complex>
#include <numbers>

#include "products/level/objects.hpp"
#include "recipe/lists/level_sections.hpp"
#include "support/export_support.hpp"

namespace strata::test {
namespace {

using PlacedObjects = std::vector<PlacedObject>;

PlacedObjects in_order(PlacedObjects objects) {
    std::ranges::sort(objects, {},
                      [](const auto& one) { return std::tuple(one.rule, one.x, one.z); });
    return objects;
}

/// Round a map of this size, if it is given.
double least_gap(const PlacedObjects& objects, double around_x = 1e9, double around_z = 1e9) {
    double least = 1e9;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            least =
                std::min(least, std::hypot(std::remainder(objects[i].x - objects[j].x, around_x),
                                           std::remainder(objects[i].z - objects[j].z, around_z)));
        }
    }
    return least;
}

class Objects : public Exporting {
protected:
    Objects() { recipe.scatter = {{.name = "Pine", .spacing = 7}}; }

    [[nodiscard]] PlacedObjects placed(const Region& region = {0, 0, width, height}) const {
        return in_order(World(recipe).objects(region));
    }

    /// The rows without the heading, in order.
    [[nodiscard]] std::vector<std::string> rows(std::string_view name) const {
        std::vector<std::string> lines = split(read_file(scratch / name), "\n");
        EXPECT_EQ(lines.front(), "name,x,y,z,rotation,scale");
        lines = {lines.begin() + 1, lines.end() - 1};
        std::ranges::sort(lines);
        return lines;
    }
};

TEST_F(Objects, KeepTheirSpacingAlsoAcrossTheSeams) {
    recipe.sea_bands = 0;
    EXPECT_GE(least_gap(placed()), 7);
    EXPECT_GT(placed().size(), 0.45 * 480 * 300 / 49);
    recipe.world.wrap = Wrap::both;
    const PlacedObjects here = placed();
    EXPECT_GE(least_gap(here, 480, 300), 7);
    const PlacedObjects next_door = placed({-width, height, width, height});
    ASSERT_EQ(next_door.size(), here.size());
    EXPECT_NEAR(next_door[9].x + 480, here[9].x, 1e-9);
    EXPECT_EQ(next_door[9].rotation, here[9].rotation);
}

TEST(BlueNoise, HasLittlePowerAtLowFrequencies) {
    const std::vector<BluePoint> points =
        blue_noise({{100, 100}, Wrap::both}, 2, 7, {0, 0, 100, 100});
    double power = 0;
    for (int wave = 0; wave < 64; ++wave) {
        const std::array<int, 2> cycles = {wave % 8 + 1, wave / 8};
        std::complex<double> sum;
        for (const BluePoint& point : points) {
            sum += std::polar(1.0,
                              std::numbers::pi / 50 * (cycles[0] * point.x + cycles[1] * point.y));
        }
        power += std::norm(sum) / static_cast<double>(points.size()) / 64;
    }
    EXPECT_LT(power, 0.25); // White noise has 1.
}

TEST_F(Objects, AreTheSameInAnyPiecesAtAnyScale) {
    recipe.rivers.density = 1;
    recipe.erosion.resolution = 48;
    recipe.scatter.push_back({.name = "Reed",
                              .slope = {0, 40},
                              .water_distance = {0, 30},
                              .spacing = 3,
                              .clumping = 0.8,
                              .clump_size = 50});
    const World world(recipe);
    PlacedObjects pieces;
    for (int piece = 0; piece < 12; ++piece) {
        std::ranges::copy(
            world.objects({piece % 4 * 36, piece / 4 * 30, 36, 30, 3}, {.threads = 1}),
            std::back_inserter(pieces));
    }
    EXPECT_GT(std::ranges::count(pieces, 1, &PlacedObject::rule), 100);
    EXPECT_TRUE(in_order(pieces) == placed());
}

TEST_F(Objects, FarApartStandOnTheSameGroundAsAmongOthers) {
    recipe.scatter = {{.name = "Tower", .slope = {0, 60}, .spacing = 400}};
    const Region wide{0, 0, 400, 400};
    const PlacedObjects alone = placed(wide);
    recipe.scatter.push_back({.name = "Pine", .spacing = 50});
    PlacedObjects among = placed(wide);
    std::erase_if(among, [](const PlacedObject& object) { return object.rule == 1; });
    EXPECT_GT(alone.size(), 10);
    EXPECT_TRUE(among == alone);
}

TEST_F(Objects, KeepToTheirBiomeSlopeWaterAndRanges) {
    const Grid<std::uint8_t> biome = biomes({0, 0, width + 1, height + 1});
    const std::size_t everywhere = placed().size();
    const World world(recipe);
    const auto index = static_cast<std::uint8_t>(
        biome(int(std::lround(placed()[0].x / 10)), int(std::lround(placed()[0].z / 10))));
    recipe.scatter[0].biomes = {world.legend()[index].name};
    recipe.scatter[0].slope = {10, 50};
    recipe.scatter[0].scale = {2, 3};
    recipe.scatter[0].rotation = {-10, 10};
    const PlacedObjects some = placed();
    EXPECT_THAT(some.size(), testing::AllOf(testing::Gt(10), testing::Lt(everywhere)));
    const auto at = [&](const char* map, const PlacedObject& object) {
        return world.values(
            map, {std::llround(object.x * 100), std::llround(object.z * 100), 1, 1, 1000})(0, 0);
    };
    for (const PlacedObject& object : some) {
        ASSERT_EQ(biome(int(std::lround(object.x / 10)), int(std::lround(object.z / 10))), index);
        ASSERT_NEAR(at("slope", object) * 90, 30, 20.1);
        ASSERT_NEAR(object.y, at("height", object) * 100, 8);
        ASSERT_GE(object.y, world.sea_level() * 100);
        ASSERT_NEAR(object.scale, 2.5, 0.5);
        ASSERT_NEAR(object.rotation, 0, 10);
    }
    recipe.scatter = {{.name = "Reed", .water_distance = {20, 40}, .spacing = 7}};
    EXPECT_GT(placed().size(), 10);
    for (const PlacedObject& object : placed()) {
        ASSERT_NEAR(at("coast", object) * 240, 30, 12);
    }
}

TEST_F(Objects, DensityAndClumpsOnlyTakeSomeAway) {
    recipe.sea_bands = 0;
    const PlacedObjects all = placed();
    const auto is_part = [&](const PlacedObjects& some) {
        return std::ranges::includes(all, some, {}, &PlacedObject::x, &PlacedObject::x);
    };
    const auto emptiest_square = [](const PlacedObjects& some) {
        std::array<int, 40> counts{};
        for (const PlacedObject& object : some) {
            ++counts[int(object.x / 60) + 8 * int(object.z / 60)];
        }
        return std::ranges::min(counts);
    };
    recipe.scatter[0].density = 0.5;
    EXPECT_NEAR(1.0 * placed().size() / all.size(), 0.5, 0.05);
    EXPECT_TRUE(is_part(placed()));
    EXPECT_GT(emptiest_square(placed()), 5);
    recipe.scatter[0] = {.name = "Pine", .spacing = 7, .clumping = 1, .clump_size = 120};
    EXPECT_TRUE(is_part(placed()));
    EXPECT_GT(placed().size(), all.size() / 5);
    EXPECT_LT(emptiest_square(placed()), 3);
}

TEST_F(Objects, GoOutAsATableWhoseTilesNeitherLoseNorRepeatAny) {
    recipe.scatter[0].name = "=Pine, \"old\"";
    save("a.csv", {.map = "objects"});
    const std::vector<std::string> whole = rows("a.csv");
    ASSERT_EQ(whole.size(), placed().size());
    const PlacedObject one = placed()[5];
    EXPECT_THAT(whole,
                testing::Contains(testing::AllOf(
                    testing::StartsWith(fmt::format(R"("'=Pine, ""old""",{:.3f},)", one.x)),
                    testing::EndsWith(fmt::format(",{:.3f},{:.1f},1.000", one.z, one.rotation)))));
    save("t.csv", {.map = "objects", .resolution = 49, .tiles = Size{3, 2}});
    std::vector<std::string> tiles;
    for (int tile = 0; tile < 6; ++tile) {
        std::ranges::copy(rows(fmt::format("t_x{}_y{}.csv", tile % 3, tile / 3)),
                          std::back_inserter(tiles));
    }
    std::ranges::sort(tiles);
    EXPECT_TRUE(tiles == whole);
    EXPECT_THAT(refusal("a.png", {.map = "objects"}), HasSubstr("every map but objects"));
}

TEST_F(Objects, GoWithEachTargetInItsOwnAxes) {
    const PlacedObject one = placed()[5];
    const auto has_row = [&](const char* target, const std::string& row) {
        save(target, {.target = target});
        EXPECT_THAT(rows(target + std::string("/objects.csv")),
                    testing::AllOf(testing::SizeIs(placed().size()),
                                   testing::Contains("\"Pine\"," + row + ",1.000")));
    };
    // It stands on each engine's own terrain, which has this many cells.
    const auto ground = [&](int across, int down) {
        const Grid<float> terrain =
            heights({0, 0, across + 1, down + 1, 1.0 * across / width, 0, 0, 1.0 * down / height});
        const double x = one.x / 480 * across;
        const double y = one.z / 300 * down;
        const auto along = [&](int row) {
            return std::lerp(terrain(int(x), row), terrain(int(x) + 1, row), x - int(x));
        };
        return 100 * std::lerp(along(int(y)), along(int(y) + 1), y - int(y));
    };
    has_row("godot", fmt::format("{:.3f},{:.3f},{:.3f},{:.1f}", one.x, one.y, one.z, one.rotation));
    has_row("unity", fmt::format("{:.3f},{:.3f},{:.3f},{:.1f}", one.x, ground(32, 32), 300 - one.z,
                                 -one.rotation));
    has_row("unreal", fmt::format("{:.1f},{:.1f},{:.1f},{:.1f}", one.x * 100, one.z * 100,
                                  ground(126, 126) * 100, -one.rotation));
    save("tiled", {.target = "tiled"});
    EXPECT_THAT(read_file(scratch / "tiled/map.tmx"),
                HasSubstr(fmt::format(R"(type="Pine" x="{:.2f}" y="{:.2f}")", one.x * 1.6 + 8,
                                      one.z * 1.6 + 8)));
    // With transitions, the ground of a sample is drawn at its tile's corner.
    EXPECT_THAT(read_file(save("a.tmx", {.transitions = true})),
                HasSubstr(fmt::format(R"(x="{:.2f}" y="{:.2f}")", one.x * 1.6, one.z * 1.6)));
}

TEST_F(Objects, TooManyAreRefusedOrLeftOutOfATargetWithAWarning) {
    recipe.scatter[0].spacing = 0.001;
    EXPECT_THAT(refusal("a.csv", {.map = "objects"}), HasSubstr("a wider spacing"));
    for (const char* target : {"unity", "tiled"}) {
        std::vector<std::string> warnings;
        export_map(recipe, {.target = target}, scratch / target, {}, warnings);
        EXPECT_THAT(warnings, ElementsAre(HasSubstr("objects are left out")));
    }
}

TEST(LevelRecipes, KeepEveryKeyAndFollowARenamedBiome) {
    Recipe recipe;
    EXPECT_THAT(recipe_to_text(recipe), testing::Not(HasSubstr("[[material]]")));
    recipe.materials = {{"Cliff \"é\"", {1, 2, 3}, {"Desert"}, 30.5, 0.25}};
    recipe.scatter = {{"Fir",
                       {4, 5, 6},
                       ObjectFigure::conifer,
                       {"Desert", "Lake"},
                       {1, 2},
                       {3, 4.5},
                       0.25,
                       0.5,
                       0.75,
                       9,
                       {0.5, 2},
                       {-5, 5}}};
    EXPECT_TRUE(recipe_from_text(recipe_to_text(recipe)) == recipe);
    set_setting(recipe, "biome.Desert.name", "Dunes");
    EXPECT_THAT(recipe.materials[0].biomes, ElementsAre("Dunes"));
    EXPECT_THAT(missing_biomes(recipe), testing::IsEmpty());
    recipe.scatter[0].biomes = {"Dune"};
    EXPECT_THAT(missing_biomes(recipe), ElementsAre(HasSubstr("did you mean \"Dunes\"")));
}

TEST(LevelRecipes, NameWhatIsWrong) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"spacing = 0", "spacing"},
        {"scale = [2, 1]", "the smaller first"},
        {"rotation = [1]", "two numbers"},
        {"figure = 'cow'", "tree, conifer, bush or rock"},
        {"clumpng = 1", "did you mean clumping"},
        {"water_distance = [nan, 1]", "water_distance"}};
    for (const auto& [line, cause] : cases) {
        const std::string text = "format = 1\n[[scatter]]\nname = 'A'\n" + line;
        EXPECT_THAT(error_of([&] { recipe_from_text(text); }), HasSubstr(cause));
    }
    Recipe recipe;
    recipe.materials.resize(9, {"Mud"});
    EXPECT_THAT(error_of([&] { recipe_to_text(recipe); }), HasSubstr("the limit is 8"));
}

TEST(LevelRecipes, LandPresetsNameOnlyBiomesThatTheyHave) {
    for (const char* name : {"island", "alpine", "archipelago", "continents", "desert", "earth",
                             "fjords", "canyon", "tiles"}) {
        EXPECT_FALSE(preset(name).scatter.empty()) << name;
        EXPECT_THAT(missing_biomes(preset(name)), testing::IsEmpty());
    }
}

} // namespace
} // namespace strata::test
