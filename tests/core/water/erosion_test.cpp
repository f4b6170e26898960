#include "water/erosion/erosion.hpp"

#include <cmath>
#include <complex>
#include <numeric>

#include <gtest/gtest.h>

#include "land_support.hpp"
#include "recipe/grey_picture.hpp"
#include "water/waterways.hpp"

namespace strata::test {
namespace {

constexpr int rock_side = 224;

/// `height(x, y)` takes fractions of the map.
Bedrock bedrock_like(float sea_level, const std::function<double(double, double)>& height) {
    Bedrock rock{.grid = {{{rock_side, rock_side}, Wrap::none}, rock_side},
                 .heights = {rock_side, rock_side},
                 .sea_level = sea_level,
                 .settings = {.strength = 0.8, .slump = 0.3},
                 .stream = 5,
                 .unit = rock_side / units_across_map,
                 .steepness = 8};
    for (int y = 0; y < rock_side; ++y) {
        for (int x = 0; x < rock_side; ++x) {
            rock.heights(x, y) =
                static_cast<float>(height(1.0 * x / rock_side, 1.0 * y / rock_side));
        }
    }
    return rock;
}

/// 1 at a place, and 0 at `radius` from it.
double dome(double x, double y, double radius) {
    return std::max(1 - (x * x + y * y) / (radius * radius), 0.0);
}

Bedrock round_island() {
    return bedrock_like(
        0.4F, [](double x, double y) { return 0.38 + 0.45 * dome(x - 0.5, y - 0.5, 0.46); });
}

double mean_of(const Grid<float>& values) {
    return std::accumulate(values.samples().begin(), values.samples().end(), 0.0) /
           static_cast<double>(values.samples().size());
}

int cells_above(const Grid<float>& values, float level) {
    return static_cast<int>(
        std::ranges::count_if(values.samples(), [=](float v) { return v >= level; }));
}

std::complex<double> tilt_at(const Grid<float>& ground, int x, int y) {
    return {ground(x + 1, y) - ground(x - 1, y), ground(x, y + 1) - ground(x, y - 1)};
}

TEST(SedimentModel, CutsValleysAndKeepsTheSummits) {
    const Bedrock rock = round_island();
    const Grid<float> ground = erode(rock, {}).ground;
    EXPECT_LT(mean_of(ground), mean_of(rock.heights) - 0.01);
    EXPECT_NEAR(std::ranges::max(ground.samples()), 0.83, 0.06);
}

TEST(SedimentModel, RaisesLevelFloorsAndBuildsOutTheCoast) {
    Bedrock rock = round_island();
    rock.settings.sediment = 0;
    const Eroded bare = erode(rock, {});
    rock.settings.sediment = 1;
    const Eroded filled = erode(rock, {});
    EXPECT_LT(50 * mean_of(bare.sediment), mean_of(filled.sediment));
    EXPECT_GT(mean_of(filled.ground), mean_of(bare.ground));
    EXPECT_GT(cells_above(filled.ground, 0.4F), cells_above(bare.ground, 0.4F) + 20);
    double before = 0;
    double after = 0;
    for (int y = 1; y + 1 < rock_side; ++y) {
        for (int x = 1; x + 1 < rock_side; ++x) {
            if (filled.sediment(x, y) > 0.003F) {
                before += std::abs(tilt_at(bare.ground, x, y));
                after += std::abs(tilt_at(filled.ground, x, y));
            }
        }
    }
    EXPECT_LT(after, 0.7 * before);
}

TEST(SedimentModel, LeansToNoDirectionOfTheGrid) {
    double lean = 0;
    double total = 0;
    Bedrock rock = round_island();
    for (rock.stream = 0; rock.stream < 4; ++rock.stream) {
        const Grid<float> ground = erode(rock, {}).ground;
        for (int y = 1; y + 1 < rock_side; ++y) {
            for (int x = 1; x + 1 < rock_side; ++x) {
                const std::complex<double> tilt = tilt_at(ground, x, y);
                lean += std::abs(tilt) * std::cos(4 * std::arg(tilt));
                total += std::abs(tilt);
            }
        }
    }
    EXPECT_LT(std::abs(lean / total), 0.03);
}

TEST(SedimentModel, LeavesAnotherIslandAloneToTheBit) {
    const auto eroded = [](double first) {
        return erode(bedrock_like(0.4F,
                                  [=](double x, double y) {
                                      return 0.38 + first * dome(x - 0.15, y - 0.15, 0.14) +
                                             0.3 * dome(x - 0.72, y - 0.72, 0.25);
                                  }),
                     {})
            .ground;
    };
    const Grid<float> low = eroded(0.1);
    const Grid<float> high = eroded(0.55);
    EXPECT_GT(high(33, 33), low(33, 33) + 0.1);
    EXPECT_EQ(crop(high, 104, 104, 120, 120), crop(low, 104, 104, 120, 120));
}

TEST(SedimentModel, IceCutsFjordsOnlyWhereItIsCold) {
    Bedrock rock = round_island();
    rock.settings.ice = 1;
    rock.cold = bedrock_like(0, [](double x, double) { return x < 0.4 ? 1 : 0; }).heights;
    const Grid<float> ground = erode(rock, {}).ground;
    const auto drowned = [&](int left) {
        return cells_above(crop(rock.heights, left, 0, 90, rock_side), 0.4F) -
               cells_above(crop(ground, left, 0, 90, rock_side), 0.4F);
    };
    EXPECT_GT(drowned(0), 500);
    EXPECT_LT(drowned(rock_side - 90), 50);
}

TEST(SedimentModel, ARiverThatFlowsInCutsItsOwnValley) {
    Bedrock rock = bedrock_like(
        0.2F, [](double x, double y) { return 0.18 + 0.5 * x + 0.1 * std::abs(y - 0.5); });
    const Grid<float> without = erode(rock, {}).ground;
    // On the highest ridge of a column.
    const Grid<float> column = crop(without, 200, 30, 1, 160);
    const int row = 30 + static_cast<int>(std::ranges::max_element(column.samples()) -
                                          column.samples().begin());
    rock.inflows = {{200, 1.0 * row, 5000}};
    EXPECT_LT(erode(rock, {}).ground(200, row), without(200, row) - 0.08);
}

TEST(SedimentModel, KeepsWhatIsHeld) {
    Bedrock rock = round_island();
    rock.held = bedrock_like(0, [](double x, double) { return x < 0.5 ? 1 : 0; }).heights;
    const Grid<float> ground = erode(rock, {}).ground;
    EXPECT_EQ(crop(ground, 0, 0, 112, rock_side), crop(rock.heights, 0, 0, 112, rock_side));
    EXPECT_NE(ground, rock.heights);
}

TEST(SedimentModel, ImportedLandKeepsItsAltitudeItsSummitAndItsLevelLake) {
    const Recipe source = shrunk("alpine", 4, 1);
    const Grid<float> hills = heights_in(*Planner().plan(without_bakes(source)), whole_map(source));
    const float lake = hills(120, 90);
    Levels levels(hills.width(), hills.height());
    for (int y = 0; y < levels.height(); ++y) {
        for (int x = 0; x < levels.width(); ++x) {
            const bool wet = std::abs(x - 120) < 14 && std::abs(y - 90) < 9;
            levels(x, y) =
                static_cast<std::uint16_t>(65535 * (0.3F + 0.7F * (wet ? lake : hills(x, y))));
        }
    }
    Recipe recipe =
        recipe_with({"world.size=256x192", "erosion.resolution=256", "bands.height.mid=0.01"});
    recipe.imported.picture = share_picture(std::move(levels));
    const Grid<float> before = heights_in(*Planner().plan(recipe), whole_map(recipe));
    recipe.erosion.strength = 0.4;
    const Grid<float> after = heights_in(*Planner().plan(recipe), whole_map(recipe));
    const auto [lowest, highest] = std::ranges::minmax(before.samples());
    const double relief = highest - lowest;
    EXPECT_NEAR(std::ranges::min(after.samples()), lowest, 0.015 * relief);
    EXPECT_NEAR(std::ranges::max(after.samples()), highest, 0.015 * relief);
    EXPECT_NEAR(mean_of(after), mean_of(before), 0.03 * relief);
    EXPECT_GT(cells_above(difference(before, after, {}), static_cast<float>(0.01 * relief)), 500);
    EXPECT_EQ(crop(after, 110, 85, 21, 11), crop(before, 110, 85, 21, 11));
}

TEST(SedimentModel, ADraftHasTheValleysOfTheWorld) {
    const Recipe recipe = shrunk("alpine", 2, 3);
    const auto heights = [&](const Recipe& of) {
        return heights_in(*Planner().plan(of), whole_map(recipe, 0.25));
    };
    const auto miss = [world = heights(recipe)](const Grid<float>& other) {
        Grid<float> gaps = difference(world, other, {});
        std::ranges::transform(gaps.samples(), gaps.row(0), [](float gap) { return gap * gap; });
        return std::sqrt(mean_of(gaps));
    };
    EXPECT_LT(miss(heights(draft_of(recipe))), 0.4 * miss(heights(without_bakes(recipe))));
}

TEST(FineDetail, RockIsRougherThanSoilAndFloodplainsAreSmooth) {
    Recipe recipe = shrunk("alpine", 4, 2);
    const auto plan = Planner().plan(recipe);
    const Region region = whole_map(recipe, 2);
    const Grid<float> rough = heights_in(*plan, region);
    recipe.erosion.detail = 1e-9;
    const Grid<float> smooth = heights_in(*Planner().plan(recipe), region);
    // Of floodplain, soil and rock.
    std::array<double, 3> detail{};
    std::array<double, 3> samples{};
    for (int y = 1; y + 1 < region.height; ++y) {
        for (int x = 1; x + 1 < region.width; ++x) {
            const double tangent = std::abs(tilt_at(smooth, x, y)) * 600 / 16;
            const int kind = plan->terrain->sediment(x / 2, y / 2) > 0.004F ? 0
                             : tangent < 0.4                                ? 1
                                                                            : 2;
            detail[kind] += std::abs(rough(x, y) - smooth(x, y));
            ++samples[kind];
        }
    }
    ASSERT_GT(std::ranges::min(samples), 500);
    EXPECT_LT(2 * detail[0] / samples[0], detail[1] / samples[1]);
    EXPECT_LT(1.5 * detail[1] / samples[1], detail[2] / samples[2]);
}

TEST(SandDunes, AreSteepInTheLeeOfAnyWindAndTile) {
    for (const int downwind : {1, -1}) {
        const Recipe recipe = recipe_with(
            {"world.size=128x96", "world.wrap=both", "erosion.resolution=128", "height.contrast=0",
             downwind == 1 ? "moisture.wind=270" : "moisture.wind=90"},
            "dunes");
        const auto plan = Planner().plan(recipe);
        const Grid<float> sand = heights_in(*plan, {0, 0, 512, 384, 4});
        EXPECT_EQ(heights_in(*plan, {512, -384, 512, 384, 4}), sand);
        int climbing = 0;
        int falling = 0;
        for (int y = 0; y < sand.height(); ++y) {
            for (int x = 1; x < sand.width(); ++x) {
                const float rise = static_cast<float>(downwind) * (sand(x, y) - sand(x - 1, y));
                climbing += rise > 1e-5F ? 1 : 0;
                falling += rise < -1e-5F ? 1 : 0;
            }
        }
        EXPECT_GT(climbing, 1.7 * falling) << downwind;
    }
}

} // namespace
} // namespace strata::test
