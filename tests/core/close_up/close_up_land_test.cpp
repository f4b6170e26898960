#include <gmock/gmock.h>

#include "recipe/close_up.hpp"
#include "recipe/features.hpp"
#include "recipe/strokes.hpp"
#include "support/bake_support.hpp"
#include "support/support.hpp"
#include "water/waterways.hpp"
#include "world/close_up/new_close_up.hpp"
#include "world/draft.hpp"

namespace strata::test {
namespace {

constexpr int close_side = 64;

Recipe small_planet(int seed = 1) {
    return recipe_with({"world.size=256x128", "erosion.resolution=128", "climate.resolution=128",
                        "height.least_sea=0", "world.seed=" + std::to_string(seed)},
                       "planet");
}

Recipe parent_island(int seed = 1) {
    return recipe_with({"erosion.resolution=96", "world.seed=" + std::to_string(seed)}, "island");
}

Recipe small_close_up(const Recipe& parent, double x, double y, double metres) {
    Recipe recipe = close_up_of(parent, x, y, metres);
    recipe.world.size = {close_side, close_side};
    recipe.erosion.resolution = close_side;
    return recipe;
}

/// A close-up's field, and its parent's at the same places.
struct Both {
    Both(const Plan& parent, const Plan& nearer, Field field)
        : own(*Patch().field(nearer, field, {0, 0, close_side / 2, close_side / 2, 0.5}, {})),
          above(own) {
        const Placement plane = placement_of(nearer.recipe);
        Patch patch;
        for (int i = 0; i < close_side * close_side / 4; ++i) {
            const int row = i / (close_side / 2);
            const MapPoint at = plane.on_map(
                plane_point(nearer.recipe.world,
                            MapPoint{i % (close_side / 2) * 2.0, row * 2.0} * (1.0 / close_side)));
            const Region sample{std::llround(256 * at.x), std::llround(256 * at.y), 1, 1, 256};
            above.samples()[i] = (*patch.field(parent, field, sample, {.threads = 1}))(0, 0);
        }
    }

    Grid<float> own;
    Grid<float> above;
};

struct LandShares {
    double of_parent = 0;
    /// Of the land in either, what is land in both.
    double overlap = 0;
};

LandShares land_shares(const Plan& parent, const Plan& nearer) {
    const Both heights(parent, nearer, Field::height);
    double either = 0;
    double both = 0;
    double above = 0;
    for (std::size_t i = 0; i < heights.own.samples().size(); ++i) {
        const bool was = heights.above.samples()[i] >= parent.sea_level;
        const bool is = heights.own.samples()[i] >= nearer.sea_level;
        above += was ? 1 : 0;
        either += was || is ? 1 : 0;
        both += was && is ? 1 : 0;
    }
    return {above / static_cast<double>(heights.own.samples().size()),
            both / std::max(either, 1.0)};
}

TEST(CloseUp, HasItsParentsCoastAlsoAtThePolesAndOnTheSeam) {
    Recipe wrapped = recipe_with({"world.size=256x192", "world.wrap=both"}, "continents");
    Recipe ball = recipe_with({"world.size=256x128", "world.wrap=sphere"}, "continents");
    wrapped.noise.height.cell /= 2;
    ball.noise.height.cell /= 8;
    struct Case {
        Recipe parent;
        MapPoint place;
        double share;
    };
    int coasts = 0;
    for (const auto& [parent, place, share] :
         std::vector<Case>{{parent_island(), {0.3, 0.4}, 0.5},
                           {small_close_up(parent_island(), 0.5, 0.5, 4000), {0.7, 0.6}, 0.5},
                           {wrapped, {0, 1}, 0.4},
                           {ball, {0.2, 0}, 0.25},
                           {ball, {0.7, 0.97}, 0.25},
                           {ball, {1, 0.45}, 0.25},
                           {small_planet(), {0.3, 0.3}, 0.25}}) {
        Planner planner;
        const auto above = planner.plan(parent);
        const auto nearer = planner.plan(
            small_close_up(parent, place.x, place.y, share * parent.world.width_metres));
        const LandShares land = land_shares(*above, *nearer);
        coasts += land.of_parent > 0.1 && land.of_parent < 0.9 ? 1 : 0;
        EXPECT_GT(land.overlap, 0.9) << place.x << "," << place.y << " " << land.of_parent;
    }
    EXPECT_GE(coasts, 6);
}

TEST(CloseUp, HasItsParentsClimateAndIsColderWhereItIsHigher) {
    Planner planner;
    const auto above = planner.plan(small_planet());
    const auto nearer = planner.plan(small_close_up(small_planet(), 0.3, 0.3, 6e6));
    const Both heights(*above, *nearer, Field::height);
    const Both warmth(*above, *nearer, Field::temperature);
    const Both wetness(*above, *nearer, Field::moisture);
    const auto altitude = [](const Plan& plan, float height) {
        return std::max(height - plan.sea_level, 0.0F) * plan.recipe.world.height_range_metres;
    };
    double warmth_off = 0;
    double wetness_off = 0;
    double cooling = 0;
    const std::size_t count = heights.own.samples().size();
    for (std::size_t i = 0; i < count; ++i) {
        const double warmer = warmth.own.samples()[i] - warmth.above.samples()[i];
        warmth_off += std::abs(warmer);
        wetness_off += std::abs(wetness.own.samples()[i] - wetness.above.samples()[i]);
        cooling -= warmer * (altitude(*nearer, heights.own.samples()[i]) -
                             altitude(*above, heights.above.samples()[i]));
    }
    EXPECT_LT(warmth_off / static_cast<double>(count), 0.015);
    EXPECT_LT(wetness_off / static_cast<double>(count), 0.05);
    EXPECT_GT(cooling, 0);
}

double flow_of(const RiverPoint& point) {
    return std::pow(point.size, 4);
}

TEST(CloseUp, ItsParentsRiversEnterAndLeaveWhereTheyDidWithTheirFlow) {
    constexpr int pixels = 160;
    std::array<int, 2> crossings{};
    for (int seed = 1; seed <= 9; ++seed) {
        Planner planner;
        const auto above = planner.plan(parent_island(seed));
        const WorldSettings& world = above->recipe.world;
        const std::vector<Reach>& rivers = above->waterways->rivers.reaches();
        // Half way up the largest river.
        const auto flow = [](const Reach& reach) { return flow_of(reach.from); };
        const double largest = flow(std::ranges::max(rivers, {}, flow));
        const RiverPoint middle = std::ranges::min(rivers, {}, [&](const Reach& reach) {
                                      return std::abs(flow(reach) - largest / 2);
                                  }).from;
        Recipe recipe =
            close_up_of(*above, middle.x / world.size.width, middle.y / world.size.height, 400);
        recipe.world.size = {pixels, pixels};
        recipe.erosion.resolution = pixels;
        const auto nearer = planner.plan(recipe);
        const Placement plane = placement_of(recipe);
        const auto place = [&](const RiverPoint& point) {
            return plane_fractions(recipe.world, plane.on_plane({point.x, point.y}));
        };
        const auto outside = [](MapPoint at) {
            return std::max(std::abs(at.x - 0.5), std::abs(at.y - 0.5)) - 0.5;
        };
        const double maps = world.width_metres * world.width_metres * world.size.height /
                            world.size.width / (400 * 400);
        // Water never forks in a close-up, so it leaves by only one arm of a delta.
        const auto forks = [&](const Reach& arm) {
            const auto starts_there = [&](const Reach& other) {
                return other.from.x == arm.from.x && other.from.y == arm.from.y;
            };
            return outside(place(arm.from)) < 0 && std::ranges::count_if(rivers, starts_there) > 1;
        };
        int spare_arms = std::ranges::any_of(rivers, forks) ? 1 : 0;
        for (const Reach& reach : rivers) {
            const MapPoint from = place(reach.from);
            const MapPoint to = place(reach.to);
            if (outside(from) * outside(to) >= 0 || flow(reach) < largest / 4 ||
                reach.to.level < above->sea_level + 0.002F) {
                continue;
            }
            const MapPoint edge =
                from + (to - from) * (outside(from) / (outside(from) - outside(to)));
            // A river that meets the edge at a slant leaves where its bank first touches it.
            const double near =
                0.05 + 2 * reach.from.radius * world.width_metres / world.size.width / 400;
            double found = 0;
            for (const Reach& own : nearer->waterways->rivers.reaches()) {
                const MapPoint way = MapPoint{own.from.x / pixels, own.from.y / pixels} - edge;
                found = way.dot(way) < near * near ? std::max(found, flow(own)) : found;
            }
            ++crossings[outside(from) > 0 ? 0 : 1];
            EXPECT_TRUE(found > 0.6 * std::min(flow(reach) * maps, 1.0) || spare_arms-- > 0)
                << seed;
        }
    }
    EXPECT_GE(crossings[0], 3);
    EXPECT_GE(crossings[1], 3);
}

TEST(CloseUp, KeepsALakeAtItsLevelThoughItsEdgeCutsIt) {
    Recipe parent = recipe_with({"world.size=128x128", "erosion.resolution=128"}, "alpine");
    add_stroke(
        parent.drawing,
        {.brush = Brush::lower, .radius = {0.12, 0.12}, .strength = 0.5, .path = {{0.5, 0.5}}});
    parent.rivers.evaporation = 0;
    Planner planner;
    const auto above = planner.plan(parent);
    const Water lake = *Patch().water(*above, {64, 64, 1, 1}, {});
    ASSERT_GT(lake.surface(0, 0), lake.ground(0, 0));
    const auto nearer =
        planner.plan(small_close_up(parent, 0.6, 0.5, 0.21 * parent.world.width_metres));
    const Water own = *Patch().water(*nearer, {1, close_side / 2, 1, 1}, {});
    EXPECT_GT(own.surface(0, 0), own.ground(0, 0));
    EXPECT_NEAR((own.surface(0, 0) - nearer->sea_level) * nearer->recipe.world.height_range_metres,
                (lake.surface(0, 0) - above->sea_level) * parent.world.height_range_metres, 1);
}

TEST(CloseUp, TakesThePartsOfFeaturesThatLieInIt) {
    using enum Feature::Kind;
    Recipe parent = recipe_with({"world.size=128x128", "erosion.resolution=32"}, "island");
    add_feature(parent,
                {.kind = pad, .path = {{0.49, 0.49}, {0.51, 0.49}, {0.5, 0.51}}, .name = "Yard"});
    add_feature(parent,
                {.kind = border, .path = {{0.1, 0.48}, {0.9, 0.48}, {0.9, 0.52}, {0.1, 0.52}}});
    add_feature(parent, {.kind = pad, .path = {{0.1, 0.1}, {0.2, 0.1}, {0.2, 0.2}}});
    const Recipe recipe = close_up_of(parent, 0.5, 0.5, 0.1 * parent.world.width_metres);
    const auto features = features_of(recipe);
    ASSERT_EQ(features.size(), 3U);
    EXPECT_EQ(features[0]->name, "Yard");
    EXPECT_EQ(features[0]->path, (std::vector<Fractions>{{0.4, 0.4}, {0.6, 0.4}, {0.5, 0.6}}));
    EXPECT_EQ(features[1]->path.front(), (Fractions{0, 0.3}));
    EXPECT_EQ(features[1]->path.back(), (Fractions{1, 0.3}));
    EXPECT_EQ(features[2]->path.front(), (Fractions{1, 0.7}));
}

TEST(CloseUp, IsTheSameFromABakeFileAndOnOneThread) {
    const Recipe recipe =
        small_close_up(small_close_up(parent_island(), 0.5, 0.5, 3000), 0.4, 0.5, 900);
    const Region whole{0, 0, close_side, close_side};
    const Picture wanted = picture_of(*Planner().plan(recipe, {.threads = 1}), whole);
    std::istringstream file(bake_file_of(recipe));
    Planner planner;
    const Bakes bakes = planner.bakes_of(recipe);
    ASSERT_EQ(read_bakes(file, recipe, bakes, planner, {}), BakeFit::fits);
    EXPECT_TRUE(picture_of(*planner.plan(recipe), whole) == wanted);
}

TEST(CloseUp, IsDraftedOnItsParentsOwnBakesAndLeavesThemForTheWayBack) {
    Recipe parent = parent_island();
    parent.erosion.resolution = 200;
    const Recipe recipe = close_up_of(parent, 0.5, 0.5, 1000);
    Drafter cold;
    EXPECT_EQ(cold.plan(recipe, Gesture::none)->recipe.close_up.parent->erosion.resolution, 100);

    Drafter drafter;
    run_all(drafter.bakes_of(parent), {});
    const auto draft = drafter.plan(recipe, Gesture::none);
    EXPECT_EQ(draft->draft, Draft::coarse);
    EXPECT_EQ(draft->recipe.close_up.parent, recipe.close_up.parent);
    EXPECT_EQ(drafter.plan(parent, Gesture::none)->draft, Draft::none);
}

} // namespace
} // namespace strata::test
