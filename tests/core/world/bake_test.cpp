#include "water/waterways.hpp"

#include <gtest/gtest.h>

#include "base/simd.hpp"
#include "products/map.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/parameters/parameter.hpp"
#include "recipe/presets.hpp"
#include "support/support.hpp"
#include "world/planner.hpp"
#include "world/shares.hpp"

namespace strata {
namespace {

using test::crop;
using test::picture_of;

Recipe changed(Recipe recipe, std::initializer_list<std::pair<const char*, const char*>> settings) {
    for (const auto& [key, text] : settings) {
        parameter(key).set(recipe, parameter(key).parse(text));
    }
    return recipe;
}

/// Its bake has two levels, and cells that match neither its pixels nor its height.
Recipe wet_world() {
    return test::recipe_with({"world.size=150x101", "world.depth=6", "height.noise=perlin",
                              "height.cell=2", "height.growth=geometric", "height.normalize=true",
                              "height.contrast=1.8", "erosion.strength=0.6", "rivers.density=0.4",
                              "rivers.lakes=0.9", "erosion.resolution=130", "world.blend=0.7"});
}

constexpr Region whole{0, 0, 150, 101};

std::vector<Grid<float>> values_of(const Plan& plan, const Region& region, const Job& job = {}) {
    MapPatch patch;
    std::vector<Grid<float>> grids;
    for (const Map& map :
         {Map::of(Field::height), Map::of(Field::moisture), Map("river"), Map("surface")}) {
        grids.push_back(*map_values(map, {patch, plan, region, job}));
    }
    return grids;
}

Grid<float> heights_of(const Recipe& recipe, const Region& region = whole) {
    return *Patch().field(*Planner().plan(recipe), Field::height, region, {});
}

TEST(Bake, JoinsPiecesAtAnyScaleAndBeyondTheEdges) {
    for (const char* wrap : {"none", "both"}) {
        const auto plan = Planner().plan(changed(wet_world(), {{"world.wrap", wrap}}));
        for (const double scale : {0.013, 0.4, 1.0, 37.0}) {
            const Region all{-10, -14, 90, 75, scale};
            const auto values = values_of(*plan, all);
            const Picture picture = picture_of(*plan, all);
            for (int k = 0; k < 9; ++k) {
                const Region piece{all.x + k % 3 * 30, all.y + k / 3 * 25, 30, 25, scale};
                const auto parts = values_of(*plan, piece);
                for (std::size_t map = 0; map < parts.size(); ++map) {
                    ASSERT_EQ(parts[map], crop(values[map], k % 3 * 30, k / 3 * 25, 30, 25));
                }
                ASSERT_EQ(picture_of(*plan, piece), crop(picture, k % 3 * 30, k / 3 * 25, 30, 25));
            }
        }
    }
}

TEST(Bake, IsTheSameWorldInMoreDetail) {
    const auto plan = Planner().plan(wet_world());
    const auto coarse = values_of(*plan, whole);
    const auto fine = values_of(*plan, {0, 0, 300, 202, 2});
    for (std::size_t map = 0; map < coarse.size(); ++map) {
        EXPECT_EQ(crop(fine[map], 0, 0, 150, 101, 2), coarse[map]);
    }
}

TEST(Bake, LeavesPlainNoiseFarFromTheMap) {
    const Region far{-1'000'000'000'000, 400, 40, 40};
    EXPECT_EQ(heights_of(wet_world(), far),
              heights_of(changed(wet_world(), {{"erosion.strength", "0"}, {"rivers.density", "0"}}),
                         far));
}

void expect_no_seam(const Recipe& recipe) {
    const auto plan =
        Planner().plan(changed(recipe, {{"world.wrap", "both"}, {"height.sea_bands", "0"}}));
    EXPECT_EQ(values_of(*plan, {-150, 202, 150, 101}), values_of(*plan, whole));

    // Close up, the step across each seam is no larger than the steps beside it.
    const Grid<float> across = values_of(*plan, {-2, 0, 4, 1616, 16})[0];
    const Grid<float> down = values_of(*plan, {0, -2, 2400, 4, 16})[0];
    std::array<double, 3> steps_across{};
    std::array<double, 3> steps_down{};
    for (int k = 0; k < 3; ++k) {
        for (int i = 0; i < 1616; ++i) {
            steps_across[k] += std::abs(across(k + 1, i) - across(k, i));
            steps_down[k] += std::abs(down(i, k + 1) - down(i, k));
        }
    }
    EXPECT_LT(steps_across[1], 0.6 * (steps_across[0] + steps_across[2]));
    EXPECT_LT(steps_down[1], 0.6 * (steps_down[0] + steps_down[2]));
}

TEST(Bake, TilesWithoutASeam) {
    expect_no_seam(changed(wet_world(), {{"erosion.detail", "0"}}));
    // With detail the ground is made of the cells, so a last row of half the height is steeper.
    expect_no_seam(changed(wet_world(), {{"erosion.resolution", "150"}}));
}

TEST(Bake, IsTheSameOnAnyNumberOfThreads) {
    const Recipe recipe = changed(wet_world(), {{"erosion.resolution", "400"}});
    const auto on = [](int threads, const Recipe& of) {
        return values_of(*Planner().plan(of, {.threads = threads}), whole, {.threads = threads});
    };
    EXPECT_EQ(on(5, recipe), on(1, recipe));
    // Every compiler and platform must arrive here too, with the water of format 1.
    const Recipe first = changed(recipe, {{"erosion.model", "streams"},
                                          {"erosion.detail", "0"},
                                          {"erosion.margin", "0"},
                                          {"rivers.model", "brimful"},
                                          {"height.shelter", "0"},
                                          {"height.soft_light", "false"},
                                          {"moisture.veer", "0"},
                                          {"rivers.depth", "0"},
                                          {"rivers.taper", "0"}});
    EXPECT_EQ(test::checksum(on(5, first).back()), 10222879349308648278U);
}

/// Its two parts each wait for the other, so it ends only if two threads work on it.
struct MeetHalfway {
    [[nodiscard]] static double cost() { return 1; }
    [[nodiscard]] static int bake(const Job& job) {
        std::atomic<int> begun = 0;
        std::atomic<int> met = 0;
        parallel_for(2, job, [&](int) {
            ++begun;
            test::wait_until([&] { return begun == 2; });
            met += begun == 2 ? 1 : 0;
        });
        return met;
    }
    bool operator==(const MeetHalfway&) const = default;
};

TEST(Bake, OnDemandIsSharedByTheThreadsThatWaitForIt) {
    Bakery bakery;
    const OnDemand<int> offered = bakery.offer(MeetHalfway{});
    const Job job{.threads = 2};
    parallel_for(2, job, [&](int) { EXPECT_EQ(offered.get(job), 2); });
}

TEST(Bake, IsPaintedAlikeByEveryInstructionSetAndInNarrowStrips) {
    const Picture best = picture_of(*Planner().plan(wet_world()), whole);
    for (const std::string& target : simd_targets()) {
        use_simd(target);
        const auto plan = Planner().plan(wet_world());
        EXPECT_EQ(picture_of(*plan, whole), best) << target;
        EXPECT_EQ(picture_of(*plan, {70, 0, 1, 101}), crop(best, 70, 0, 1, 101)) << target;
    }
    use_simd("best");
}

TEST(Bake, CopesWithFlatDrownedAndThinMaps) {
    for (const char* size : {"1x1", "1x40", "40x1", "2x2", "40x30", "1048576x3"}) {
        for (const char* wrap : {"none", "x", "both", "sphere"}) {
            for (const auto& [contrast, offset] :
                 {std::pair{"2", "0"}, {"0", "0"}, {"9", "-1"}, {"9", "1"}}) {
                const Recipe recipe = changed(wet_world(), {{"world.size", size},
                                                            {"world.wrap", wrap},
                                                            {"height.contrast", contrast},
                                                            {"height.offset", offset},
                                                            {"erosion.resolution", "40"}});
                for (const auto& grid : values_of(*Planner().plan(recipe), {-3, -3, 20, 20})) {
                    ASSERT_TRUE(std::ranges::all_of(grid.samples(),
                                                    [](float v) { return v >= 0 && v <= 1; }))
                        << size << ' ' << wrap << ' ' << contrast << ' ' << offset;
                }
            }
        }
    }
}

TEST(Bake, KeepsTheAskedShares) {
    for (const char* terraces : {"0", "7"}) {
        // With detail the coast is drawn by the bake's cells, and no longer by the pixels.
        for (const auto& [detail, miss] : {std::pair{"0", 1.0 / (150 * 101)}, {"0.6", 0.012}}) {
            const auto plan = Planner().plan(changed(wet_world(), {{"height.thresholds", "share"},
                                                                   {"height.terraces", terraces},
                                                                   {"erosion.detail", detail}}));
            const std::vector<Grid<float>> maps = values_of(*plan, whole);
            const std::vector<float>& starts = plan->classifier.starts.height;
            EXPECT_EQ(plan->sea_level, starts[1]);
            // A river's bed may lie below the sea, but its surface does not.
            EXPECT_NEAR(share_below(maps.back().samples(), starts[1]), 0.42, miss);
            EXPECT_NEAR(share_below(maps.front().samples(), starts[2]), 0.68, 0.005);
        }
    }
}

TEST(Bake, IsKeptUntilItsOwnInputsChange) {
    Planner planner;
    Recipe recipe = wet_world();
    const auto first = planner.plan(recipe)->waterways;

    recipe = changed(recipe, {{"temperature.lapse", "0.5"},
                              {"height.lowland", "0.3"},
                              {"height.relief", "2"},
                              {"rivers.moisture", "0.9"}});
    recipe.banding.temperature.bands[1].start = 0.2;
    recipe.banding.height.bands[2].start = 0.9;
    recipe.biomes[0].color = {1, 2, 3};
    EXPECT_EQ(planner.plan(recipe)->waterways, first);

    recipe.rivers.density = 0.8;
    const auto second = planner.plan(recipe)->waterways;
    EXPECT_NE(second, first);
    EXPECT_EQ(second->terrain, first->terrain);

    recipe.banding.height.bands[1].start = 0.5;
    EXPECT_NE(planner.plan(recipe)->terrain, first->terrain);
}

TEST(Bake, FollowsEverySettingInAPatchThatIsReused) {
    Planner planner;
    MapPatch patch;
    Recipe recipe = changed(wet_world(), {{"erosion.resolution", "64"}});
    recipe.biomes[3].accepts.moisture = {"dry"};
    Picture before = picture_of(*planner.plan(recipe), whole);
    for (const auto& setting : {std::pair{"erosion.strength", "0.03"},
                                {"erosion.slump", "1"},
                                {"erosion.resolution", "90"},
                                {"rivers.density", "0.7"},
                                {"rivers.width", "3"},
                                {"rivers.lakes", "0"},
                                {"rivers.moisture", "0"},
                                {"height.terraces", "5"},
                                {"world.blend", "0"},
                                {"rivers.density", "0"},
                                {"erosion.strength", "0"}}) {
        recipe = changed(recipe, {setting});
        Picture after;
        paint(Map("shaded"), {patch, *planner.plan(recipe), whole, {}}, after);
        EXPECT_NE(after, before) << setting.first;
        EXPECT_EQ(after, picture_of(*Planner().plan(recipe), whole)) << setting.first;
        before = after;
    }
}

TEST(Bake, KnowsItsSlowWorkWithoutDoingIt) {
    const Recipe recipe = changed(wet_world(), {{"erosion.resolution", "300"}});
    EXPECT_EQ(draft_of(recipe), changed(recipe, {{"erosion.resolution", "150"}}));
    EXPECT_EQ(draft_of(wet_world()), wet_world());
    Planner planner;
    EXPECT_TRUE(planner.bakes_of(Recipe()).empty());
    const Bakes bakes = planner.bakes_of(recipe);
    EXPECT_FALSE(all_done(bakes));
    planner.plan(recipe);
    EXPECT_TRUE(all_done(bakes));
    EXPECT_EQ(planner.bakes_of(changed(recipe, {{"temperature.cell", "9"}})), bakes);
    EXPECT_FALSE(all_done(planner.bakes_of(changed(recipe, {{"height.cell", "9"}}))));
}

TEST(Bake, ConvertsThresholdsOnTheRealWorldWhileADraftShows) {
    const Recipe recipe = changed(wet_world(), {{"erosion.resolution", "300"}});
    const auto in_shares = [&](const Recipe& shown) {
        return Planner().converted(recipe, *Planner().plan(shown), Field::height,
                                   Thresholds::share);
    };
    EXPECT_EQ(in_shares(draft_of(recipe)), in_shares(recipe));
}

TEST(Bake, ReportsProgressAndStopsWhenCancelled) {
    Planner planner;
    std::atomic<bool> cancel = false;
    std::vector<double> shares;
    const auto give_up = [&](double share) {
        shares.push_back(share);
        cancel = share > 0.3;
    };
    EXPECT_EQ(test::error_of([&] {
                  planner.plan(wet_world(), {0, &cancel, give_up});
              }),
              "cancelled");
    EXPECT_LT(shares.back(), 0.4);

    shares.clear();
    const auto plan = planner.plan(wet_world(), {.progress = give_up});
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_DOUBLE_EQ(shares.back(), 1);
    EXPECT_EQ(values_of(*plan, whole), values_of(*Planner().plan(wet_world()), whole));
}

/// The mean distance from each height to the average of its four neighbours.
double roughness(const Grid<float>& h) {
    double sum = 0;
    for (int y = 1; y + 1 < h.height(); ++y) {
        for (int x = 1; x + 1 < h.width(); ++x) {
            sum += std::abs(h(x - 1, y) + h(x + 1, y) + h(x, y - 1) + h(x, y + 1) - 4 * h(x, y));
        }
    }
    return sum / 4 / double(h.samples().size());
}

TEST(Erosion, DrainsHollowsAndSlumpingEvensSlopes) {
    const auto lake_cells = [](const char* strength) {
        const auto plan = Planner().plan(changed(
            wet_world(),
            {{"erosion.strength", strength}, {"height.sea_bands", "0"}, {"rivers.lakes", "1"}}));
        return std::ranges::count_if(plan->waterways->lake_levels.samples(),
                                     [](float level) { return level > 0; });
    };
    EXPECT_LT(2 * lake_cells("1"), lake_cells("0"));
    const auto slumped = [](const char* slump) {
        return roughness(heights_of(
            changed(preset("alpine"), {{"erosion.slump", slump}, {"erosion.resolution", "256"}}),
            {0, 0, 256, 192, 0.25}));
    };
    EXPECT_LT(slumped("1"), 0.8 * slumped("0"));
}

TEST(Presets, UseEveryBiomeAndHaveNoFlatTops) {
    for (const Preset& preset : presets()) {
        if (preset.name == "classic") {
            continue;
        }
        for (int biome = 0; biome < std::ssize(preset.recipe.biomes); ++biome) {
            EXPECT_TRUE(
                BiomeTable(preset.recipe, preset.recipe.biomes[biome].soil).can_match(biome))
                << preset.name << ' ' << biome;
        }
        Recipe plain = changed(preset.recipe, {{"erosion.strength", "0"}, {"rivers.density", "0"}});
        plain.banding.height.thresholds = Thresholds::value;
        plain.shape = {};
        for (int seed = 0; seed < 6; ++seed) {
            plain.world.seed = std::to_string(seed);
            const Grid<float> height = heights_of(plain, survey_region(plain.world.size, 20'000));
            EXPECT_LT(std::ranges::max(height.samples()), 1) << preset.name << ' ' << seed;
        }
    }
}

} // namespace
} // namespace strata
