#include <random>
#include <set>

#include <gtest/gtest.h>

#include "base/simd.hpp"
#include "products/styles/shores.hpp"
#include "products/styles/styles.hpp"
#include "products/styles/symbols.hpp"
#include "recipe/edits/assign.hpp"
#include "recipe/features.hpp"
#include "space/distance.hpp"
#include "strata/export.hpp"
#include "support/support.hpp"
#include "world/draft.hpp"

namespace strata::test {
namespace {

constexpr std::array style_names = {"satellite", "atlas", "ink"};

/// Has mountains, woods, rivers and a coast.
Recipe small_island(const std::string& more = "world.wrap=none") {
    return recipe_with({"world.size=160x128", "world.depth=6", "erosion.resolution=128",
                        "height.warp=5", "rivers.density=0.8", more},
                       "island");
}

int darkness(const Pixel& pixel) {
    return 255 - pixel.color.green;
}

TEST(Styles, PiecesJoinAtAnyScale) {
    const auto plan = Planner().plan(small_island());
    for (const char* name : style_names) {
        for (const Region& whole : {Region{-20, -10, 200, 150}, Region{130, 120, 300, 140, 3.3},
                                    Region{-5, 0, 70, 50, 0.4}, Region{0, 0, 90, 90, 2, 60, 40}}) {
            const Picture picture = picture_of(*plan, whole, Map(name));
            const int left = whole.width / 3;
            const int top = whole.height / 2 - 3;
            for (const Size size : {Size{41, 19}, Size{whole.width - left, 1}, Size{1, 20}}) {
                EXPECT_EQ(picture_of(*plan, piece_of(whole, left, top, size.width, size.height),
                                     Map(name)),
                          crop(picture, left, top, size.width, size.height))
                    << name << " at " << whole.scale;
            }
        }
    }
}

TEST(Styles, AreTheSameOnEveryInstructionSet) {
    const auto planned = Planner().plan(small_island());
    for (const char* name : style_names) {
        for (const Region& region : {Region{-8, -4, 170, 130}, Region{200, 150, 150, 90, 3.3}}) {
            const Picture best = picture_of(*planned, region, Map(name));
            for (const std::string& target : simd_targets()) {
                use_simd(target);
                EXPECT_TRUE(picture_of(*Planner().plan(small_island()), region, Map(name)) == best)
                    << name << target;
            }
            use_simd("best");
        }
    }
}

TEST(Styles, NearDistancesAreTheExactOnesUpToTheirReach) {
    std::mt19937 random(4);
    for (const Wrap wrap : {Wrap::none, Wrap::x, Wrap::both}) {
        for (const int reach : {1, 9, 120}) {
            const BakeGrid grid({{300, 70}, wrap}, 300);
            Grid<std::uint8_t> marks(grid.x.count, grid.y.count);
            for (int mark = 0; mark < 3; ++mark) {
                marks.samples()[random() % grid.cells()] = 1;
            }
            Grid<float> exact = distance_to_marks(grid, marks, {});
            for (float& distance : exact.samples()) {
                distance = std::min(distance, static_cast<float>(reach));
            }
            EXPECT_TRUE(distance_within(grid, marks, reach, {}) == exact) << reach;
        }
    }
}

TEST(Styles, TheAtlasKeyGivesTheColourOfEachDepth) {
    Recipe recipe = recipe_with(
        {"world.size=256x256", "height.noise=perlin", "world.depth=1", "height.cell=90"});
    for (Biome& biome : recipe.biomes) {
        biome.color = {0, 0, 200}; // No ice lies on this sea.
    }
    const auto plan = Planner().plan(recipe);
    const AtlasKey key = atlas_key(*plan, {});
    ASSERT_EQ(key.depths.size(), 7U);
    const Region region{0, 0, 256, 256};
    const Picture picture = picture_of(*plan, region, Map("atlas"));
    MapPatch patch;
    const auto heights = patch.field(*plan, Field::height, region, {})->samples();
    for (const int band : {2, 3, 4}) {
        int inside = 0;
        int tinted = 0;
        for (std::size_t i = 0; i < heights.size(); ++i) {
            const double metres =
                (plan->sea_level - heights[i]) * plan->recipe.world.height_range_metres;
            if (metres > key.depths[band].metres && metres < key.depths[band + 1].metres) {
                ++inside;
                tinted += picture.samples()[i].color == key.depths[band].color ? 1 : 0;
            }
        }
        // The rest lie on a border, or are generalised away.
        EXPECT_GT(tinted, 0.6 * inside) << band;
    }
    const auto dry = Planner().plan(recipe_with({"world.size=32x32", "height.sea_bands=0"}));
    EXPECT_TRUE(atlas_key(*dry, {}).depths.empty());
}

TEST(Styles, AWrappedMapRepeats) {
    Recipe recipe = small_island("world.wrap=both");
    recipe.shape.island = 0;
    const auto plan = Planner().plan(recipe);
    for (const char* name : style_names) {
        const Picture here = picture_of(*plan, {-80, -64, 160, 128, 2}, Map(name));
        const Picture there = picture_of(*plan, {240, 192, 160, 128, 2}, Map(name));
        int most = 0;
        for (std::size_t i = 0; i < here.samples().size(); ++i) {
            most = std::max(most,
                            std::abs(darkness(here.samples()[i]) - darkness(there.samples()[i])));
        }
        EXPECT_LE(most, 2) << name;
    }
}

TEST(Styles, AStreamedExportIsThePaintedPicture) {
    const Recipe recipe = small_island();
    const Scratch scratch;
    // Tall enough for two bands.
    export_map(recipe, {.map = "ink", .scale = 4}, scratch / "ink.png");
    const Image image = read_image(scratch / "ink.png");
    const Picture picture = picture_of(*Planner().plan(recipe), {0, 0, 640, 512, 4}, Map("ink"));
    ASSERT_EQ(image.height, picture.height());
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            ASSERT_EQ(image.at(x, y, 1), picture(x, y).color.green) << x << ", " << y;
        }
    }
}

TEST(Styles, ACoastHasTheWeightThatIsAskedForAtAnyScale) {
    const auto plan = Planner().plan(recipe_with(
        {"world.size=64x64", "height.noise=perlin", "world.depth=1", "height.cell=30"}));
    for (const double weight : {0.5, 2.0, 5.0}) {
        std::vector<double> lengths;
        for (const int scale : {3, 6}) {
            MapPatch patch;
            Picture picture;
            double covered = 0;
            const auto width = static_cast<float>(weight);
            paint_blocks(Map("ink"),
                         Sampling{patch, *plan, {0, 0, 64 * scale, 64 * scale, 1.0 * scale}, {1}},
                         width / 2 + 0.5F, picture, [&](Block& block) {
                             for (const float distance : block.shore.samples()) {
                                 covered += line_cover(distance, width);
                             }
                         });
            lengths.push_back(covered / weight / scale);
        }
        // Crofton's formula gives the coast's length from how often rows and columns cross it.
        MapPatch patch;
        const Grid<float>& height = *patch.field(*plan, Field::height, {0, 0, 257, 257, 4}, {});
        const auto wet = [&](int x, int y) { return height(x, y) < plan->sea_level; };
        double length = 0;
        for (int y = 0; y < 256; ++y) {
            for (int x = 0; x < 256; ++x) {
                length += (wet(x, y) != wet(x + 1, y) ? 0.196 : 0) +
                          (wet(x, y) != wet(x, y + 1) ? 0.196 : 0);
            }
        }
        ASSERT_GT(length, 30);
        EXPECT_NEAR(lengths[0], length, 0.12 * length) << weight;
        EXPECT_NEAR(lengths[1], lengths[0], 0.05 * length) << weight;
    }
}

TEST(Styles, InkWithoutColourIsBlackOnWhiteAndHeavierWithItsLineWeight) {
    const auto plan = Planner().plan(small_island("style.wash=0"));
    std::vector<int> amounts;
    for (const double weight : {1.5, 3.0}) {
        Map map("ink");
        map.line_weight = weight;
        const Picture picture = picture_of(*plan, {0, 0, 480, 384, 3}, map);
        std::set<int> greys;
        int amount = 0;
        for (const Pixel& pixel : picture.samples()) {
            ASSERT_EQ(pixel.color.red, pixel.color.blue);
            greys.insert(darkness(pixel));
            amount += darkness(pixel);
        }
        EXPECT_EQ(*greys.begin(), 0);
        EXPECT_EQ(*greys.rbegin(), 255);
        EXPECT_GT(greys.size(), 100U) << "edges are smooth";
        amounts.push_back(amount);
    }
    EXPECT_GT(amounts[1], 1.3 * amounts[0]);
}

TEST(Styles, SymbolsStandOnLandAndMountainsAboveTrees) {
    const auto plan = Planner().plan(small_island());
    MapPatch patch;
    std::map<Symbol::Kind, std::vector<float>> heights;
    for (const Symbol& symbol : drawings_of(Sampling{patch, *plan, {}, {}}).symbols) {
        const Region foot{std::llround(symbol.x * 8), std::llround(symbol.y * 8), 1, 1, 8};
        heights[symbol.kind].push_back((*patch.field(*plan, Field::height, foot, {}))(0, 0));
        EXPECT_EQ(heights[symbol.kind].back() < plan->sea_level, symbol.kind == Symbol::Kind::wave);
    }
    const auto median = [&](Symbol::Kind kind) {
        std::ranges::sort(heights[kind]);
        return heights[kind].at(heights[kind].size() / 2);
    };
    EXPECT_GT(median(Symbol::Kind::mountain), median(Symbol::Kind::broadleaf));
}

TEST(Styles, ADraftThatCopiesAPlanIsChartedAnew) {
    const Recipe recipe = recipe_with({"world.size=64x64"});
    const auto atlas = [](const auto& plan, std::uint32_t muted) {
        return picture_of(*Drafter::filtered(plan, {Field::height, muted}), {0, 0, 64, 64},
                          Map("atlas"));
    };
    const auto charted = Planner().plan(recipe);
    EXPECT_NE(atlas(charted, 0), atlas(Planner().plan(recipe), 0xf0));
    EXPECT_EQ(atlas(charted, 0xf0), atlas(Planner().plan(recipe), 0xf0));
}

TEST(Styles, APatchThatPaintedOtherPlansPaintsAsANewOne) {
    const Region region{0, 0, 160, 128};
    Recipe recipe = small_island();
    Planner planner;
    MapPatch patch;
    const auto paint_all = [&](const std::string& change) {
        const auto plan = planner.plan(recipe);
        for (const char* name : style_names) {
            Picture picture;
            paint(Map(name), {patch, *plan, region, {}}, picture);
            EXPECT_TRUE(picture == picture_of(*Planner().plan(recipe), region, Map(name)))
                << name << " after " << change;
        }
    };
    paint_all("nothing");
    for (const auto& [key, value] : {std::pair{"temperature.offset", "-0.3"},
                                     {"style.sun", "90"},
                                     {"style.shadows", "1"},
                                     {"world.width_metres", "90000"},
                                     {"rivers.density", "0.3"},
                                     {"world.seed", "2"},
                                     {"world.wrap", "x"}}) {
        assign(recipe, key, value);
        paint_all(key);
    }
    add_feature(recipe, {Feature::Kind::river, {{0.5, 0.5}, {0.6, 0.7}, {0.6, 0.95}}});
    paint_all("a river");
}

TEST(Styles, PlansWithTheSameLandShareItsCoarseMap) {
    Recipe recipe = small_island();
    Planner planner;
    MapPatch patch;
    const auto coarse_map = [&] {
        return coarse_parts_of(Sampling{patch, *planner.plan(recipe), {}, {}}).map;
    };
    const auto first = coarse_map();
    recipe.biomes.back().color = {200, 30, 30};
    EXPECT_EQ(coarse_map(), first);
    recipe.world.seed = "another";
    EXPECT_NE(coarse_map(), first);
}

TEST(Styles, ContoursLieARoundNumberOfMetresApart) {
    for (const char* range : {"600", "0.5", "8848"}) {
        const auto plan = Planner().plan(
            recipe_with({"world.size=64x64", std::string("world.height_range_metres=") + range}));
        const AtlasKey key = atlas_key(*plan, {});
        const double digits =
            key.contour_metres / std::pow(10, std::floor(std::log10(key.contour_metres) + 1e-9));
        EXPECT_TRUE(std::set<long>({10, 20, 25, 50}).contains(std::lround(10 * digits))) << range;
        EXPECT_NEAR(key.tints.back().metres / key.contour_metres, 18, 10) << range;
    }
}

TEST(Styles, PaintWorldsWithoutLandOrSeaOrSize) {
    for (const char* setting : {"height.offset=-1", "height.offset=1", "height.sea_bands=0",
                                "height.contrast=0", "world.size=1x1", "world.size=100000x2"}) {
        const auto plan =
            Planner().plan(recipe_with({"world.size=32x32", "world.wrap=both", setting}));
        for (const char* name : style_names) {
            for (const double scale : {0.01, 1.0, 64.0}) {
                const Picture picture = picture_of(*plan, {-9, -9, 24, 24, scale}, Map(name));
                EXPECT_LT(std::ranges::count(picture.samples(), Pixel{}), 10) << setting << name;
            }
        }
    }
}

} // namespace
} // namespace strata::test
