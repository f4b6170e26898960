#include <gtest/gtest.h>

#include "land_support.hpp"
#include "water/river_runs.hpp"
#include "water/waterways.hpp"

namespace strata::test {
namespace {

/// Whether two reaches cross, away from their ends.
bool reaches_cross(const Reach& a, const Reach& b, const BakeGrid& grid) {
    const double ax = a.to.x - a.from.x;
    const double ay = a.to.y - a.from.y;
    const double bx = b.to.x - b.from.x;
    const double by = b.to.y - b.from.y;
    const double x = grid.x.shortest(b.from.x - a.from.x);
    const double y = grid.y.shortest(b.from.y - a.from.y);
    const double along_a = (x * by - y * bx) / (ax * by - ay * bx);
    const double along_b = (x * ay - y * ax) / (ax * by - ay * bx);
    return std::min(along_a, along_b) > 0.02 && std::max(along_a, along_b) < 0.98;
}

TEST(Courses, EndInWaterOrABasinAndNeverClimbOrCross) {
    int checked = 0;
    for (int seed = 0; seed < 24; ++seed) {
        Recipe recipe = shrunk(std::array{"island", "alpine", "desert"}[seed % 3], 8, seed);
        recipe.world.wrap = static_cast<Wrap>(seed / 3 % 4);
        recipe.erosion.strength = seed % 2 * 0.5;
        recipe.erosion.resolution = seed % 5 == 0 ? 70 : 128;
        recipe.rivers = {.density = 0.6,
                         .lakes = seed % 4 / 3.0,
                         .depth = seed % 7 * 4.0,
                         .meanders = 1,
                         .dry_seas = seed % 2 == 0};
        const auto plan = Planner().plan(recipe);
        const Waterways& waterways = *plan->waterways;
        const BakeGrid& grid = plan->terrain->grid;
        const std::vector<Reach>& reaches = waterways.rivers.reaches();
        const auto ends_well = [&](const RiverPoint& end) {
            const Between x(grid.x, end.x);
            const Between y(grid.y, end.y);
            return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int corner) {
                const int column = corner % 2 == 0 ? x.first : x.second;
                const int row = corner / 2 == 0 ? y.first : y.second;
                return waterways.is_sea(grid.cell(column, row)) || grid.is_edge(column, row) ||
                       waterways.lake_levels(column, row) > 0 ||
                       (!waterways.closed.samples().empty() && waterways.closed(column, row) > 0);
            });
        };
        for (const Reach& reach : reaches) {
            ASSERT_GE(reach.from.level, reach.to.level) << seed;
            bool goes_on = false;
            for (const Reach& other : reaches) {
                const float x = std::abs(grid.x.shortest(other.from.x - reach.to.x));
                const float y = std::abs(grid.y.shortest(other.from.y - reach.to.y));
                if (y < 12 && &other != &reach) {
                    goes_on = goes_on || (x + y < 1e-4F && other.from.level <= reach.to.level);
                    ASSERT_FALSE(reaches_cross(reach, other, grid))
                        << seed << " at " << reach.to.x << ", " << reach.to.y;
                }
            }
            ASSERT_TRUE(goes_on || ends_well(reach.to))
                << seed << " at " << reach.to.x << ", " << reach.to.y;
            ++checked;
        }
    }
    EXPECT_GT(checked, 5000);
}

/// A valley that falls gently to a sea in the east, with a river that enters in the west.
Waterways valley_river(float floor_width, double flow, const Rivers& settings, float sediment = 0) {
    Terrain terrain{.grid = {{{256, 96}, Wrap::none}, 256},
                    .stream = 1,
                    .sea_level = 0.3F,
                    .ground = {256, 96},
                    .sediment = {256, 96},
                    .inflows = {{4, 48, flow}}};
    for (int y = 0; y < 96; ++y) {
        for (int x = 0; x < 256; ++x) {
            const auto out = static_cast<float>(std::abs(y - 48));
            terrain.ground(x, y) = 0.3F + 2e-4F * static_cast<float>(230 - x) + 2e-4F * out +
                                   0.01F * std::max(out - floor_width / 2, 0.0F) +
                                   (x < 3 ? 0.01F : 0) - (x > 230 ? 0.02F : 0);
            terrain.sediment(x, y) = sediment;
        }
    }
    return make_waterways(std::make_shared<Terrain>(terrain), {256, 96}, settings, {});
}

/// The points of the largest river.
std::vector<RiverPoint> trunk_of(const Waterways& waterways) {
    const std::vector<Reach>& reaches = waterways.rivers.reaches();
    const std::vector<RiverRun> runs = river_runs(reaches, reaches_below(reaches, {256, 96}));
    std::vector<RiverPoint> points;
    const auto size = [](const RiverRun& run) { return run.reaches.front()->from.size; };
    for (const Reach* reach : std::ranges::max_element(runs, {}, size)->reaches) {
        points.push_back(reach->from);
    }
    return points;
}

TEST(Courses, MeanderOnAFlatFloorWithAWavelengthThatFitsTheirWidth) {
    const auto bends = [](float floor_width, double width) {
        const std::vector<RiverPoint> trunk = trunk_of(
            valley_river(floor_width, 1, {.density = 0.01, .width = width, .depth = 0.002}));
        int count = 0;
        float side = 0;
        for (const RiverPoint& point : trunk) {
            if (std::abs(point.y - 48) > 1.5F * trunk.front().radius &&
                (point.y - 48) * side <= 0) {
                side = point.y - 48;
                ++count;
            }
        }
        return std::pair(count, trunk.front().radius);
    };
    for (const double width : {0.3, 1.2}) {
        const auto [count, radius] = bends(70, width);
        ASSERT_GT(count, 4);
        const double widths_a_wave = 226.0 / (count / 2.0) / (2 * radius);
        EXPECT_NEAR(widths_a_wave, 13, 5) << width;
        EXPECT_EQ(bends(0, width).first, 0) << width;
    }
}

TEST(Courses, FromOutsideStartAtTheirPlaceWithTheirWidth) {
    for (const double flow : {0.5, 8.0, 5000.0}) {
        const RiverPoint start =
            trunk_of(valley_river(0, flow, {.density = 0.01, .depth = 0.002})).front();
        EXPECT_EQ(start.x, 4);
        EXPECT_EQ(start.y, 48);
        const double map = std::sqrt(256.0 * 96);
        EXPECT_NEAR(start.radius, 0.55 + std::min(0.011 * map * std::sqrt(flow), map / 20), 0.2);
        EXPECT_NEAR(start.size, std::min(std::pow(flow, 0.25), 1.0), 0.01);
    }
}

TEST(Courses, ForkOverADeltaAndElseOpenIntoAnEstuary) {
    const Rivers settings{.density = 0.01, .depth = 0.002, .meanders = 0};
    const auto mouths = [](const Waterways& waterways) {
        std::vector<float> radii;
        for (const auto& [from, to] : waterways.rivers.reaches()) {
            if (from.x < 229.5F && to.x >= 229.5F && to.size > 0.9F) {
                radii.push_back(to.radius);
            }
        }
        return radii;
    };
    const Waterways bare = valley_river(70, 1, settings);
    ASSERT_EQ(mouths(bare).size(), 1U);
    EXPECT_GT(mouths(bare).front(), 2 * trunk_of(bare).front().radius);
    EXPECT_GT(mouths(valley_river(90, 1, settings, 0.01F)).size(), 1U);
}

} // namespace
} // namespace strata::test
