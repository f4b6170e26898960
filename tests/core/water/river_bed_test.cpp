#include <gtest/gtest.h>

#include "base/simd.hpp"
#include "land_support.hpp"
#include "water/waterways.hpp"

namespace strata::test {
namespace {

Recipe bedded_world(int seed) {
    Recipe recipe = shrunk("island", 8, seed);
    recipe.rivers.density = 0.3;
    recipe.rivers.width = 2;
    recipe.rivers.lakes = 0.9;
    recipe.world.wrap = static_cast<Wrap>(seed % 3);
    recipe.erosion.resolution = seed % 2 == 0 ? 128 : 90;
    return recipe;
}

TEST(RiverBeds, LieBelowTheWaterAndAreRiversNotLakes) {
    for (int seed = 0; seed < 6; ++seed) {
        const Recipe recipe = bedded_world(seed);
        const auto plan = Planner().plan(recipe);
        const Region region = whole_map(recipe, 1 + seed % 2 * 1.5);
        Patch patch;
        const Water water = *patch.water(*plan, region, {});
        const Grid<std::uint8_t> biomes = *patch.biomes(*plan, region, {});
        const Picture picture = picture_of(*plan, region);
        float deepest = 0;
        for (std::size_t i = 0; i < biomes.samples().size(); ++i) {
            const float depth = water.surface.samples()[i] - water.ground.samples()[i];
            const bool in_river = water.river.samples()[i] > 0;
            ASSERT_EQ(biomes.samples()[i] == plan->river_index(), in_river);
            ASSERT_EQ(biomes.samples()[i] == plan->lake_index(), !in_river && depth > 0);
            ASSERT_EQ(picture.samples()[i].biome, biomes.samples()[i]);
            ASSERT_TRUE(!in_river || depth > 1.0F / 65535);
            deepest = std::max(deepest, in_river ? depth : 0);
        }
        EXPECT_NEAR(deepest * recipe.world.height_range_metres / recipe.rivers.depth, 1.3, 0.7);
    }
}

TEST(RiverBeds, DeepenDownstreamAndTheirWaterNeverClimbs) {
    for (int seed = 0; seed < 9; ++seed) {
        const auto plan = Planner().plan(bedded_world(seed));
        ASSERT_GT(plan->waterways->rivers.reaches().size(), 50U);
        for (const auto& [from, to] : plan->waterways->rivers.reaches()) {
            ASSERT_GT(from.depth, 0);
            // Out at sea, the channel fades.
            ASSERT_TRUE(from.depth <= to.depth * 1.0001F || to.level == plan->sea_level);
            ASSERT_GE(from.level, to.level);
        }
    }
}

TEST(RiverBeds, LeaveLakesLevelAtAnyScale) {
    int pairs = 0;
    for (int seed = 0; seed < 6; ++seed) {
        Recipe recipe = bedded_world(seed);
        recipe.erosion.strength = seed % 3 * 0.05;
        recipe.rivers.evaporation = 0.2;
        const Region region = whole_map(recipe, 1.3 + seed % 2);
        const Water water = *Patch().water(*Planner().plan(recipe), region, {});
        const auto in_lake = [&](int x, int y) {
            return water.surface(x, y) > water.ground(x, y) && water.river(x, y) == 0;
        };
        for (int y = 0; y < region.height; ++y) {
            for (int x = 1; x < region.width; ++x) {
                if (in_lake(x, y) && in_lake(x - 1, y)) {
                    ASSERT_EQ(water.surface(x, y), water.surface(x - 1, y)) << seed;
                    ++pairs;
                }
            }
        }
    }
    EXPECT_GT(pairs, 500);
}

TEST(Rivers, TaperAtTheirSpringsAndOpenAtTheirMouths) {
    Recipe recipe = bedded_world(0);
    const auto radii = [&](double taper) {
        recipe.rivers.taper = taper;
        const auto plan = Planner().plan(recipe);
        std::vector<float> all;
        for (const Reach& reach : plan->waterways->rivers.reaches()) {
            all.insert(all.end(), {reach.from.radius, reach.to.radius});
        }
        return std::ranges::minmax(all);
    };
    EXPECT_LT(radii(1).min, 0.2F * radii(0).min);
    EXPECT_GT(radii(1).max, 1.5F * radii(0).max);
}

TEST(Rivers, NeverRunOpenOverIce) {
    for (const char* name : {"earth", "fjords"}) {
        int without_the_key = 0;
        for (int seed = 0; seed < 4; ++seed) {
            Recipe recipe = shrunk(name, 8, seed);
            const auto open_on_ice = [&] {
                const auto plan = Planner().plan(recipe);
                Patch patch;
                const auto warmth = patch.field(*plan, Field::temperature, whole_map(recipe), {});
                const auto biomes = patch.biomes(*plan, whole_map(recipe), {});
                int count = 0;
                for (std::size_t i = 0; i < biomes->samples().size(); ++i) {
                    count += biomes->samples()[i] >= plan->river_index() &&
                             plan->classifier.band(Field::temperature, warmth->samples()[i]) == 0;
                }
                return count;
            };
            EXPECT_EQ(open_on_ice(), 0) << name << seed;
            recipe.rivers.ice_bands = 0;
            without_the_key += open_on_ice();
        }
        EXPECT_GT(without_the_key, 0) << name;
    }
}

// Where cells are far smaller than a river, a tree stands in for the lists.
TEST(RiverIndex, FindsWhatASearchOfEveryReachFinds) {
    for (const char* wrap : {"none", "both"}) {
        const auto plan = Planner().plan(recipe_with(
            {"world.size=7x5", "height.noise=perlin", "height.sea_bands=0", "rivers.density=1",
             "rivers.model=brimful", "erosion.resolution=96", std::string("world.wrap=") + wrap}));
        const RiverIndex& rivers = plan->waterways->rivers;
        const BakeGrid& grid = plan->terrain->grid;
        ASSERT_GT(rivers.reaches().size(), 1500U);
        for (int point = 0; point < 120; ++point) {
            const RiverIndex::Spot x = rivers.column(point * 0.37 - int(point * 0.37 / 9) * 9 - 1);
            const RiverIndex::Spot y = rivers.row(point * 0.058 - 1);
            RiverIndex::Nearest best{rivers.margin()};
            float lowest = 1;
            std::for_each(rivers.reaches().rbegin(), rivers.reaches().rend(), [&](const Reach& r) {
                const Approach near(r, grid.x.shortest(x.position - r.from.x),
                                    grid.y.shortest(y.position - r.from.y));
                if (near.bank < best.bank) {
                    best = {near.bank, r.at(&RiverPoint::level, near.t),
                            r.at(&RiverPoint::size, near.t)};
                }
                lowest = std::min(lowest, near.last_level);
            });
            const RiverIndex::Nearest found = rivers.nearest(x, y);
            ASSERT_EQ(found.bank, best.bank);
            ASSERT_EQ(found.size, best.size);
            ASSERT_EQ(found.level, std::min(best.level, lowest));
        }
    }
}

TEST(RiverIndex, FindsTheSameForABlockAsForEachSampleOnEveryInstructionSet) {
    using Spot = RiverIndex::Spot;
    for (const std::string wrap : {"none", "both", "sphere"}) {
        const auto plan = Planner().plan(
            recipe_with({"world.size=128x64", "world.wrap=" + wrap, "height.noise=perlin",
                         "rivers.density=0.8", "rivers.width=3", "erosion.resolution=64",
                         wrap == "both" ? "rivers.depth=0" : "rivers.depth=3"}));
        const RiverIndex& rivers = plan->waterways->rivers;
        const auto in_one_bin = [](auto spot_at, double start) {
            std::vector<Spot> spots = {spot_at(start)};
            for (int i = 1; i < 7 && spot_at(start + 0.37 * i).bin == spots[0].bin; ++i) {
                spots.push_back(spot_at(start + 0.37 * i));
            }
            return spots;
        };
        int wet = 0;
        for (const std::string& target : simd_targets()) {
            use_simd(target);
            for (int block = 0; block < 600; ++block) {
                const auto columns =
                    in_one_bin([&](double x) { return rivers.column(x); }, block * 31 % 130 - 1.2);
                const auto rows = in_one_bin([&](double y) { return rivers.row(y); }, block * 0.1);
                std::vector<RiverIndex::Nearest> found(columns.size() * rows.size());
                rivers.nearest(columns, rows, found.data());
                for (std::size_t i = 0; i < found.size(); ++i) {
                    const auto one =
                        rivers.nearest(columns[i % columns.size()], rows[i / columns.size()]);
                    const auto [bank, level, size, depth] = found[i];
                    EXPECT_EQ(std::tie(bank, level, size, depth),
                              std::tie(one.bank, one.level, one.size, one.depth))
                        << wrap << target;
                    wet += bank < 0 ? 1 : 0;
                }
            }
        }
        use_simd("best");
        EXPECT_GT(wet, 100) << wrap;
    }
}

} // namespace
} // namespace strata::test
