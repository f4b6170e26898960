// Resolutions, tiles, the maps that only files have, and the engines' folders.

#include <numeric>

#include "outputs/engines/targets.hpp"
#include "support/export_support.hpp"

namespace strata::test {
namespace {

using Export = Exporting;

TEST_F(Export, AnyResolutionShowsTheSameLand) {
    recipe.world.size = {1000, 1000};
    const auto raw = [&](int resolution) {
        return numbers_in<std::uint16_t>(
            read_file(save("a.r16", {.map = "height", .resolution = resolution})));
    };
    const std::vector<std::uint16_t> coarse = raw(129);
    const std::vector<std::uint16_t> fine = raw(2049);
    ASSERT_EQ(coarse.size(), 129 * 129);
    ASSERT_EQ(fine.size(), 2049 * 2049);
    for (int i = 0; i < 129 * 129; ++i) {
        ASSERT_EQ(coarse[i], fine[16 * (i / 129 * 2049 + i % 129)]) << i;
    }
    EXPECT_EQ(coarse.back(), grey_image(heights({1000, 1000, 1, 1}), 65535).at(0, 0));
}

TEST_F(Export, TilesArePiecesOfTheWholeAndShareTheirEdges) {
    const std::string maps = "height,shaded,normal,splat.1";
    ExportOptions options{.map = maps, .bits = 16, .resolution = 98, .soft_borders = 2};
    save("whole.png", options);
    options.tiles = {3, 2};
    save("tile.png", options);
    constexpr std::array lefts = {0, 32, 64, 97};
    constexpr std::array tops = {0, 30, 61};
    for (const std::string map : {"height", "shaded", "normal", "splat_1"}) {
        const Image whole = read_image(scratch / ("whole_" + map + ".png"));
        for (int tile = 0; tile < 6; ++tile) {
            const int x = tile % 3;
            const int y = tile / 3;
            EXPECT_EQ(read_image(scratch / fmt::format("tile_{}_x{}_y{}.png", map, x, y)),
                      crop(whole, lefts[x], tops[y], lefts[x + 1] - lefts[x] + 1,
                           tops[y + 1] - tops[y] + 1))
                << map << tile;
        }
    }
}

TEST_F(Export, TilesDoNotOverlapWithoutAResolution) {
    save("a.png", {.map = "height", .tiles = Size{3, 2}, .tile = 5});
    EXPECT_THAT(scratch.names(), ElementsAre("a_x2_y1.png"));
    EXPECT_EQ(read_image(scratch / "a_x2_y1.png"), grey_image(heights({32, 15, 16, 15}), 65535));
}

TEST_F(Export, NormalsLeanDownhillInBothConventions) {
    const Image opengl = read_image(save("gl.png", {.map = "normal", .scale = 2}));
    const Image directx = read_image(save("dx.png", {.map = "normal.directx", .scale = 2}));
    const Grid<float> ground = heights({-1, -1, 2 * width + 2, 2 * height + 2, 2});
    for (int y = 0; y < opengl.height; ++y) {
        for (int x = 0; x < opengl.width; ++x) {
            // 100 m of height over the 10 m between a sample's neighbours.
            const double east = (ground(x, y + 1) - ground(x + 2, y + 1)) * 10;
            const double north = (ground(x + 1, y + 2) - ground(x + 1, y)) * 10;
            const double gain = 127.5 / std::hypot(east, north, 1.0);
            ASSERT_NEAR(opengl.at(x, y, 0), 127.5 + east * gain, 0.501);
            ASSERT_NEAR(opengl.at(x, y, 1), 127.5 + north * gain, 0.501);
            ASSERT_NEAR(opengl.at(x, y, 2), 127.5 + gain, 0.501);
            ASSERT_EQ(directx.at(x, y, 0), opengl.at(x, y, 0));
            ASSERT_NEAR(directx.at(x, y, 1), 127.5 - north * gain, 0.501);
        }
    }
}

TEST_F(Export, WrappedMapsMeetThemselves) {
    recipe.world.wrap = Wrap::both;
    save("a.png",
         {.map = "height,normal,weight.1", .bits = 16, .resolution = 65, .soft_borders = 3});
    for (const char* name : {"a_height.png", "a_normal.png", "a_weight_1.png"}) {
        const Image image = read_image(scratch / name);
        ASSERT_EQ(image.height, 41);
        EXPECT_EQ(crop(image, 0, 0, 1, 41), crop(image, 64, 0, 1, 41)) << name;
        EXPECT_EQ(crop(image, 0, 0, 65, 1), crop(image, 0, 40, 65, 1)) << name;
    }
}

TEST_F(Export, SplatWeightsAreATentAroundEachSampleAndSumTo255) {
    for (const int reach : {0, 1, 4}) {
        // Wider than the pieces that soft borders are made in.
        const Region region{-3, 2, 2060, 3};
        save("a.png", {.map = "splat,weight.5", .region = region, .soft_borders = 1.0 * reach});
        const Image first = read_image(scratch / "a_splat_1.png");
        const Image second = read_image(scratch / "a_splat_2.png");
        const Image fifth = read_image(scratch / "a_weight_5.png");
        const Grid<std::uint8_t> around = biomes(grown(region, reach));
        const int side = 2 * reach + 1;
        const auto tent = [&](int i) { return (reach + 1 - std::abs(i - reach)) / (reach + 1.0); };
        for (int i = 0; i < region.width * region.height; ++i) {
            const int x = i % region.width;
            const int y = i / region.width;
            std::array<double, 8> expected{};
            for (int k = 0; k < side * side; ++k) {
                expected[around(x + k % side, y + k / side)] +=
                    255 * tent(k % side) * tent(k / side) / ((reach + 1) * (reach + 1));
            }
            int sum = 0;
            for (int biome = 0; biome < 8; ++biome) {
                const int weight = (biome < 4 ? first : second).at(x, y, biome % 4);
                ASSERT_NEAR(weight, expected[biome], expected[biome] == 0 ? 0 : 0.999);
                sum += weight;
            }
            ASSERT_EQ(sum, 255);
            ASSERT_EQ(fifth.at(x, y), second.at(x, y, 0));
        }
    }
}

TEST_F(Export, WidestSoftBorderStillSumsTo255) {
    save("a.npy", {.map = "splat", .region = Region{0, 0, 1, 1}, .soft_borders = 128});
    const auto weights = numbers_in<std::uint8_t>(read_file(scratch / "a_1.npy").substr(128) +
                                                  read_file(scratch / "a_2.npy").substr(128));
    EXPECT_EQ(std::accumulate(weights.begin(), weights.end(), 0), 255);
    EXPECT_LT(std::ranges::max(weights), 200);
}

TEST_F(Export, RiversAndLakesHaveWeightsAndTilesOfTheirOwn) {
    recipe.rivers.density = 1;
    recipe.erosion.resolution = 64;
    ExportOptions options{.map = "weight", .resolution = 97, .soft_borders = 1};
    save("a.png", options);
    ASSERT_EQ(scratch.names().size(), 7);
    std::vector<int> sums(97 * 61);
    for (const std::string& name : scratch.names()) {
        std::ranges::transform(sums, read_image(scratch / name).samples, sums.begin(), std::plus());
    }
    EXPECT_THAT(sums, testing::Each(255));
    const Image rivers = read_image(scratch / "a_6.png");
    EXPECT_GT(std::ranges::max(rivers.samples), 0);

    options.tiles = {2, 2};
    options.tile = 3;
    save("b.png", options);
    EXPECT_EQ(read_image(scratch / "b_6_x1_y1.png"), crop(rivers, 48, 30, 49, 31));
    save("a.tmx");
    EXPECT_THAT(read_file(scratch / "a_tileset.tsx"), HasSubstr("id=\"6\" type=\"Lake\""));
}

using Targets = Exporting;

TEST_F(Targets, UnityTilesFitTheMapAndCountFromTheSouth) {
    recipe.world.size = {48, 32};
    const std::string note = save_for({.tiles = Size{3, 2}, .target = "unity"});
    expect_lines(note, {"Resolution 33", "X 160, Y 100, Z 160", "x2: Position X 320",
                        "y0: Position Z 160", "y1: Position Z 0"});
    const Region last{62, 31, 32, 32, 31.0 / 16};
    EXPECT_EQ(read_image(scratch / "normal_x2_y1.png"),
              read_image(save("a.png", {.map = "normal", .scale = last.scale, .region = last})));
}

TEST_F(Targets, TiledKeepsTilesThatWerePaintedOverButRenewsItsOwn) {
    const auto tiles = scratch / "map_tileset.png";
    save_for({.target = "tiled"});
    recipe.biomes[0].color = {1, 2, 3};
    save_for({.target = "tiled"});
    EXPECT_EQ(read_image(tiles).at(0, 0, 2), 3);

    // One painting program keeps the recipe in the file, and another drops it.
    const std::string with_recipe = read_file(save("a.png", {.region = Region{0, 0, 80, 16}}));
    for (const std::string& art : {with_recipe, read_file(save("a.jpg"))}) {
        write_file(tiles, art);
        save_for({.target = "tiled"});
        EXPECT_TRUE(read_file(tiles) == art);
    }
    recipe.biomes[0].name = "Lava";
    EXPECT_THAT(refusal("", {.target = "tiled"}), HasSubstr("has no terrain for \"Lava\""));
    std::filesystem::remove(scratch / "map_tileset.tsx");
    save_for({.target = "tiled"});
    EXPECT_TRUE(read_file(tiles) == read_file(scratch / "a.jpg"));
}

TEST_F(Targets, OnlyOfferResolutionsThatTheyTake) {
    recipe.world.size = {1 << 20, 1 << 20};
    for (const char* name : {"unity", "unreal", "godot", "tiled"}) {
        const Target& target = target_named(name);
        const Size tiles = target.name == "godot" ? Size{32, 32} : Size{256, 256};
        const int nearest = target.nearest(2'000'000, recipe.world.size, tiles);
        EXPECT_NO_THROW(
            (void)listed("a", {.resolution = nearest, .tiles = tiles, .tile = 0, .target = name}))
            << target.name;
    }
}

TEST_F(Export, AResolutionNeverLeavesASeamInAWrappedMap) {
    recipe.world.wrap = Wrap::both;
    EXPECT_THAT(refusal("a.png", {.resolution = 48}), HasSubstr("the nearest without one is 49"));
    const Image image = read_image(save("a.png", {.map = "height", .bits = 16, .resolution = 97}));
    EXPECT_EQ(crop(image, 0, 0, 97, 1), crop(image, 0, image.height - 1, 97, 1));
}

TEST_F(Export, ARegionIsTheSameLandAsInAWorld) {
    const Region region{3, 4, 20, 10, 2.5};
    EXPECT_EQ(read_image(save("a.png", {.map = "height", .region = region})),
              grey_image(heights(region), 65535));
}

TEST_F(Targets, TiledDrawsAWorldOfTilesAsTheWholeMap) {
    expect_lines(save_for({.tiles = Size{3, 2}, .target = "tiled"}), {"Cells 48 x 30"});
    save("whole.tmx");
    run("QT_QPA_PLATFORM=offscreen tmxrasterizer map.world a.png");
    run("QT_QPA_PLATFORM=offscreen tmxrasterizer whole.tmx b.png");
    EXPECT_EQ(read_image(scratch / "a.png"), read_image(scratch / "b.png"));
}

TEST_F(Targets, PickASizeThatHoldsAnyMap) {
    const auto picked = [](std::string_view name, Size map) {
        const Region whole = target_named(name).lay_out({.size = map}, {}).whole;
        return Size{whole.width, whole.height};
    };
    EXPECT_EQ(picked("unity", {1024, 768}), (Size{1025, 1025}));
    EXPECT_EQ(picked("unreal", {1024, 768}), (Size{1009, 757}));
    EXPECT_EQ(picked("unreal", {768, 1024}), (Size{757, 1009}));
    EXPECT_EQ(picked("godot", {1024, 768}), (Size{1024, 768}));
    EXPECT_EQ(picked("tiled", {2048, 768}), (Size{1024, 384}));
    for (const char* name : {"unity", "unreal", "godot", "tiled"}) {
        const Target& target = target_named(name);
        for (const Size map : {Size{1, 1}, {100'000, 100'000}, {1 << 20, 1}, {300, 100'000}}) {
            recipe.world.size = map;
            EXPECT_NO_THROW((void)listed("a", {.target = name})) << target.name;
        }
    }
}

TEST_F(Export, RefusesWrongOptionsAndWritesNothing) {
    const std::vector<std::tuple<std::string, ExportOptions, std::string>> cases = {
        {"a", {.resolution = 1000, .target = "unity"}, "the nearest that it can is 1025"},
        {"a", {.resolution = 2049, .target = "unreal"}, "the nearest that it can is 2017"},
        {"a", {.resolution = 20'000, .target = "godot"}, "the nearest that it can is 16384"},
        {"a", {.resolution = 1, .target = "tiled"}, "from 2 to 1048576"},
        {"a", {.resolution = 1025, .tiles = Size{3, 2}, .target = "unity"}, "can is 769"},
        {"a", {.target = "source"}, "use unity, unreal, godot or tiled"},
        {"a", {.map = "height", .target = "unity"}, "the target unity takes no --map"},
        {"a", {.bits = 8, .target = "unreal"}, "takes no --bits"},
        {"a.png", {.scale = 2, .region = Region{0, 0, 1, 1, 3}}, "the region has scale 3"},
        {"a.bmp", {}, "end it with .png, .jpg"},
        {"a.r16", {}, "the map is biome, but a .r16 file holds grey maps, such as height"},
        {"a.jpg", {.map = "height", .bits = 16}, "--bits needs a grey map"},
        {"a.png", {.map = "height,"}, "there is no map \"\""},
        {"a.png", {.map = "splat.3"}, "splat.M with M from 1 to 2"},
        {"a.png", {.map = "weight.0"}, "there is no map"},
        {"a.png", {.scale = 2, .resolution = 65}, "not both"},
        {"a.png", {.resolution = 1}, "from 2 to 1048576"},
        {"a.png", {.tiles = Size{2, 31}}, "48x30 samples are too few for 2x31 tiles"},
        {"a.png", {.tiles = Size{0, 1}}, "from 1 to 256"},
        {"a.png", {.tiles = Size{2, 2}, .tile = 4}, "from 0 to 3"},
        {"a.png", {.tile = 0}, "--tile needs --tiles"},
        {"a.png", {.map = "weight", .scale = 9, .tiles = Size{256, 256}}, "limit is 100000"},
        {"a.png", {.map = "splat", .scale = 2, .soft_borders = 65}, "from 0 to 64 pixels"},
        {"a.png", {.map = "splat", .soft_borders = std::nan("")}, "--soft-borders is nan"},
        {"a.png", {.soft_borders = 2}, "needs a splat or weight map"},
        {"a.jpg", {.region = Region{0, 0, 70'000, 1}}, "at most 65500 a side"}};
    for (const auto& [name, options, cause] : cases) {
        EXPECT_THAT(refusal(name, options), HasSubstr(cause));
    }
    EXPECT_THAT(scratch.names(), testing::IsEmpty());
}

} // namespace
} // namespace strata::test
