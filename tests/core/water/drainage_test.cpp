#include "water/drainage.hpp"

#include <numeric>
#include <queue>

#include <gtest/gtest.h>

#include "support/support.hpp"
#include "water/stream_model/brimful_lakes.hpp"
#include "water/stream_model/stream_power.hpp"

namespace strata {
namespace {

struct Ground {
    BakeGrid grid;
    Grid<float> heights;
    float sea_level;

    [[nodiscard]] float at(int cell) const { return heights.samples()[cell]; }
    [[nodiscard]] Drainage drainage() const {
        Drainage routed;
        routed.route(grid, heights.samples(), sea_level, 7, {});
        return routed;
    }
    [[nodiscard]] std::vector<int> around(int cell) const {
        std::vector<int> cells;
        cells.reserve(9);
        for (int k = 0; k < 9; ++k) {
            cells.push_back(
                grid.cell(cell % grid.x.count + k % 3 - 1, cell / grid.x.count + k / 3 - 1));
        }
        return cells;
    }
};

/// Random heights on `levels` levels: the fewer, the more ties. One level is flat.
Ground random_ground(Size size, Wrap wrap, int levels, float sea_level, Stream stream) {
    Ground ground{
        {{size, wrap}, std::max(size.width, size.height)}, {size.width, size.height}, sea_level};
    for (int cell = 0; cell < ground.grid.cells(); ++cell) {
        ground.heights.samples()[cell] = float(draw(stream, cell) % levels + 1) / float(levels + 1);
    }
    return ground;
}

/// Rough, terraced and flat maps; all land, some sea and all sea; wide, thin and tiny.
void for_all_grounds(const std::function<void(const Ground&)>& check) {
    Stream seed = 0;
    for (const Size size : {Size{23, 17}, {1, 30}, {30, 1}, {2, 9}, {3, 3}, {1, 1}}) {
        for (const Wrap wrap : {Wrap::none, Wrap::x, Wrap::both}) {
            for (const int levels : {1, 3, 10'000}) {
                for (const float sea_level : {0.0F, 0.03F, 0.4F, 1.0F}) {
                    SCOPED_TRACE(++seed);
                    check(random_ground(size, wrap, levels, sea_level, seed));
                }
            }
        }
    }
}

/// Priority-flood (Barnes, Lehman and Mulla 2014), as a second opinion on spill levels.
std::vector<float> flooded(const Ground& ground, const Drainage& drainage) {
    std::vector<float> levels(ground.grid.cells(), -1);
    std::priority_queue<std::pair<float, int>> shore;
    for (int cell = 0; cell < ground.grid.cells(); ++cell) {
        if (drainage.receiver[cell] == cell) {
            shore.emplace(-(levels[cell] = ground.at(cell)), cell);
        }
    }
    while (!shore.empty()) {
        const int cell = shore.top().second;
        shore.pop();
        for (const int next : ground.around(cell)) {
            if (levels[next] < 0) {
                shore.emplace(-(levels[next] = std::max(ground.at(next), levels[cell])), next);
            }
        }
    }
    return levels;
}

TEST(Drainage, TakesEveryCellFromNeighbourToNeighbourToAnOutlet) {
    for_all_grounds([](const Ground& ground) {
        const Drainage drainage = ground.drainage();
        const int width = ground.grid.x.count;
        std::vector<bool> drains(ground.grid.cells());
        for (int cell = 0; cell < ground.grid.cells(); ++cell) {
            drains[cell] = ground.at(cell) < ground.sea_level ||
                           ground.grid.is_edge(cell % width, cell / width);
        }
        if (std::count(drains.begin(), drains.end(), true) == 0) {
            const auto heights = ground.heights.samples();
            drains[std::ranges::min_element(heights) - heights.begin()] = true;
        }
        ASSERT_EQ(std::ssize(drainage.order), std::count(drains.begin(), drains.end(), false));
        for (auto cell = drainage.order.rbegin(); cell != drainage.order.rend(); ++cell) {
            ASSERT_FALSE(drains[*cell]);
            ASSERT_TRUE(drains[drainage.receiver[*cell]]);
            ASSERT_GT(std::ranges::count(ground.around(*cell), drainage.receiver[*cell]), 0);
            drains[*cell] = true;
        }
    });
}

TEST(Drainage, HasTheSameStreamsInStripesAsInSequence) {
    for (const Wrap wrap : {Wrap::none, Wrap::both}) {
        for (const int rows : {95, 97, 500}) {
            const Ground ground = random_ground({40, rows}, wrap, 10'000, 0.001F, 3);
            Drainage whole;
            whole.route_in_sequence(ground.grid, ground.heights.samples(), ground.sea_level, 7, {});
            std::vector<std::uint32_t> expected(ground.grid.cells(), 1);
            whole.accumulate(expected, {});
            Drainage striped;
            striped.route(ground.grid, ground.heights.samples(), ground.sea_level, 7, {});
            EXPECT_EQ(striped.receiver, whole.receiver);
            std::vector<std::uint32_t> water(ground.grid.cells(), 1);
            striped.downstream({.threads = 3}, [&](int cell, int to) { water[to] += water[cell]; });
            EXPECT_EQ(water, expected);
        }
    }
}

TEST(Drainage, DeliversAllTheRainToTheOutlets) {
    for_all_grounds([](const Ground& ground) {
        const Drainage drainage = ground.drainage();
        std::vector<std::uint32_t> water(ground.grid.cells());
        std::iota(water.begin(), water.end(), 1);
        const std::uint32_t rain = std::accumulate(water.begin(), water.end(), 0U);
        drainage.accumulate(water, {});
        std::uint32_t arrived = 0;
        for (int cell = 0; cell < ground.grid.cells(); ++cell) {
            arrived += drainage.receiver[cell] == cell ? water[cell] : 0;
        }
        ASSERT_EQ(arrived, rain);
    });
}

TEST(Drainage, FillsHollowsToTheLevelsThatPriorityFloodFinds) {
    for_all_grounds([](const Ground& ground) {
        const Drainage drainage = ground.drainage();
        std::vector<float> levels(ground.heights.samples().begin(), ground.heights.samples().end());
        drainage.fill(levels, {});
        ASSERT_EQ(levels, flooded(ground, drainage));
    });
}

TEST(Drainage, NeverRunsUphillOnceLakesAndSiltAreIn) {
    for_all_grounds([](const Ground& ground) {
        const Drainage drainage = ground.drainage();
        Grid<float> silted = ground.heights;
        const Grid<float> lakes = fill_hollows(silted, drainage, ground.sea_level, 1);
        const auto surface = [&](int cell) {
            return std::max(silted.samples()[cell], lakes.samples()[cell]);
        };
        for (const int cell : drainage.order) {
            ASSERT_GE(surface(cell), surface(drainage.receiver[cell]));
        }
    });
}

TEST(Lakes, AreFlatAndStandAtTheirSpillLevel) {
    Ground bowl = random_ground({12, 12}, Wrap::none, 1, 0, 0);
    for (int cell = 0; cell < 36; ++cell) {
        bowl.heights(3 + cell % 6, 3 + cell / 6) = 0.1F + 0.2F * draw_fraction(1, cell);
    }
    bowl.heights(2, 5) = 0.35F;
    bowl.heights(1, 5) = 0.4F;
    bowl.heights(0, 5) = 0.2F;

    Grid<float> ground = bowl.heights;
    const Grid<float> lakes = fill_hollows(ground, bowl.drainage(), 0, 0.5);
    EXPECT_EQ(std::ranges::count(lakes.samples(), 0.4F), 37);
    EXPECT_EQ(std::ranges::count(lakes.samples(), 0.0F), 144 - 37);
    EXPECT_EQ(ground, bowl.heights);

    Grid<float> muddy = bowl.heights;
    const Grid<float> left = fill_hollows(muddy, bowl.drainage(), 0, 0.5, 0, {}, 12);
    EXPECT_GT(std::ranges::count(left.samples(), 0.4F), 5);
    EXPECT_LT(std::ranges::count(left.samples(), 0.4F), 25);

    EXPECT_EQ(std::ranges::max(fill_hollows(ground, bowl.drainage(), 0, 0).samples()), 0);
    EXPECT_EQ(std::ranges::count(ground.samples(), 0.4F), 38);
}

TEST(Lakes, CatchTheWaterOfAMapWithNoSeaAndNoEdge) {
    const Ground torus = random_ground({20, 20}, Wrap::both, 10'000, 0, 5);
    const Drainage drainage = torus.drainage();
    Grid<float> ground = torus.heights;
    const int sink = drainage.receiver[drainage.order.back()];
    EXPECT_GT(fill_hollows(ground, drainage, 0, 0).samples()[sink], torus.at(sink));
}

TEST(Erosion, KeepsTheSeaAndTheCoastOfAnyGround) {
    for_all_grounds([](const Ground& ground) {
        const Grid<float> eroded = erode_by_streams(ground.grid, ground.heights, ground.sea_level,
                                                    {.strength = 1}, 3, {.threads = 1});
        for (int cell = 0; cell < ground.grid.cells(); ++cell) {
            const float height = eroded.samples()[cell];
            ASSERT_TRUE(ground.at(cell) < ground.sea_level
                            ? height == ground.at(cell)
                            : height >= ground.sea_level && height <= 1);
        }
    });
}

} // namespace
} // namespace strata
