#include <gtest/gtest.h>

#include "land_support.hpp"
#include "products/shapes/shapes.hpp"
#include "recipe/grey_picture.hpp"
#include "water/waterways.hpp"

namespace strata::test {
namespace {

constexpr int survey_side = 96;
constexpr Region whole_survey{0, 0, survey_side, survey_side};
constexpr double survey_range = 3000;

/// An import whose sea level lies 500 m above black, with the same moisture everywhere.
Recipe surveyed(double moisture, auto metres_at) {
    Levels levels(survey_side, survey_side);
    for (int y = 0; y < survey_side; ++y) {
        for (int x = 0; x < survey_side; ++x) {
            levels(x, y) =
                static_cast<std::uint16_t>((metres_at(x, y) + 500) / survey_range * white_level);
        }
    }
    Recipe recipe =
        recipe_with({"world.size=96x96", "erosion.resolution=96", "rivers.density=0.5",
                     "rivers.dry_seas=true", "moisture.noise=perlin", "moisture.persistence=0",
                     "moisture.cell=60000", "moisture.normalize=true"});
    recipe.imported.picture = share_picture(std::move(levels));
    recipe.world.height_range_metres = survey_range;
    recipe.noise.moisture.contrast = 1;
    recipe.noise.moisture.offset = moisture - 0.5;
    recipe.banding.height.bands[1].start = 500 / survey_range;
    recipe.biomes.insert(recipe.biomes.begin(),
                         {.name = "Salt", .color = {236, 228, 210}, .soil = Soil::salt});
    return recipe;
}

double basin_metres(float height) {
    return height * survey_range - 500;
}

/// A bowl in the middle, whose rim lies 1,000 m above its floor.
double crater_at(int x, int y) {
    const double out = std::hypot(x - 48, y - 48) / 30;
    return out < 1 ? 800 + 1000 * out * out : 1800 - 700 * (out - 1);
}

int samples_named(const Plan& plan, const Region& region, std::string_view name) {
    const Grid<std::uint8_t> biomes = *Patch().biomes(plan, region, {});
    return static_cast<int>(std::ranges::count_if(
        biomes.samples(), [&](int biome) { return plan.legend[biome].name == name; }));
}

TEST(Basins, ACraterIsNeitherFullNorSiltedUp) {
    for (const double moisture : {0.05, 0.5, 0.95}) {
        for (const double lakes : {0.0, 0.1, 0.5, 1.0}) {
            Recipe recipe = surveyed(moisture, crater_at);
            recipe.rivers.lakes = lakes;
            const Water water = *Patch().water(*Planner().plan(recipe), whole_survey, {});
            EXPECT_LT(basin_metres(water.ground(48, 48)), 850) << moisture << " " << lakes;
            EXPECT_LT(basin_metres(water.surface(48, 48)), 1350) << moisture << " " << lakes;
            EXPECT_EQ(water.surface(48, 48) > water.ground(48, 48), lakes > 0 && moisture > 0.1)
                << moisture << " " << lakes;
        }
    }
}

TEST(Basins, ALakeRisesWithTheRainAndLeavesSaltWithout) {
    const auto count = [](double moisture, double evaporation, const char* name) {
        Recipe recipe = surveyed(moisture, crater_at);
        recipe.rivers.evaporation = evaporation;
        return samples_named(*Planner().plan(recipe), whole_survey, name);
    };
    EXPECT_EQ(count(0.1, 1, "Lake"), 0);
    EXPECT_GT(count(0.1, 1, "Salt"), 50);
    EXPECT_GT(count(0.45, 1, "Lake"), 100);
    EXPECT_GT(count(0.7, 1, "Lake"), count(0.45, 1, "Lake"));
    EXPECT_EQ(count(0.7, 1, "Salt"), 0);
    EXPECT_GT(count(0.1, 0, "Lake"), 2500);
}

/// The sea lies in the west. Inland is a hollow 200 m below it and, behind a low bar, a deep bay.
double sunken_land_at(int x, int y) {
    const double coast = std::min(20.0 * (x - 12), 100.0 + x);
    const double bay = x > 14 && x < 30 && y < 22 && y > 4 ? -450 : 1e3;
    const double bar = x >= 12 && x <= 14 && y > 8 && y < 18 ? 5 : 1e3;
    return std::min({coast, bay, bar, 15 * std::hypot(x - 64, y - 60) - 200});
}

TEST(Basins, LandBelowTheSeaLevelIsLandInEveryMap) {
    const auto plan = Planner().plan(surveyed(0.1, sunken_land_at));
    const Region hollow{50, 46, 28, 28};
    Patch patch;
    const Water water = *patch.water(*plan, whole_survey, {});
    const Grid<std::uint8_t> biomes = *patch.biomes(*plan, whole_survey, {});
    const int sea = biomes(2, 60);
    ASSERT_LT(basin_metres(water.ground(65, 61)), -100);
    EXPECT_EQ(samples_named(*plan, hollow, plan->legend[sea].name), 0);
    EXPECT_GT(samples_named(*plan, hollow, "Salt"), 20);
    EXPECT_EQ(biomes(22, 12), sea);
    EXPECT_GT((*patch.channel(*plan, Channel::coast, whole_survey, {}))(64, 60), 0.9F);
    for (const char* map : {"shaded", "satellite", "atlas"}) {
        const Picture picture = picture_of(*plan, whole_survey, Map(map));
        EXPECT_GT(picture(2, 60).color.blue, picture(2, 60).color.red) << map;
        EXPECT_LT(picture(65, 61).color.blue, picture(65, 61).color.red + 10) << map;
    }
    const MapShapes shapes = water_shapes(*plan, 1, {});
    EXPECT_EQ(std::ranges::count(shapes, MapShape::Kind::sea, &MapShape::kind), 2);
}

TEST(Basins, AnInlandSeaStaysWhereRainKeepsItFull) {
    Recipe recipe = surveyed(0.8, sunken_land_at);
    const auto is_sea = [&] {
        const Grid<std::uint8_t> biomes =
            *Patch().biomes(*Planner().plan(recipe), whole_survey, {});
        return biomes(64, 60) == biomes(2, 60);
    };
    EXPECT_TRUE(is_sea());
    recipe.rivers.evaporation = 20;
    EXPECT_FALSE(is_sea());
    recipe.rivers.dry_seas = false;
    EXPECT_TRUE(is_sea());
}

TEST(Basins, AReservoirIsALakeAtItsOwnLevelAndATerraceIsNot) {
    for (const double dam : {0.0, 20.0, 400.0}) {
        const auto valley = [=](int x, int y) {
            const double ground = 300 + 4.0 * x + 25 * std::abs(y - 40);
            if (y > 75 && x > 20 && x < 60) {
                return 1400.0;
            }
            return x < 28 ? ground : std::max(ground, x < 30 ? 620 + dam : 620);
        };
        Recipe recipe = surveyed(0.5, valley);
        recipe.rivers.lakes = 0.3;
        const auto plan = Planner().plan(recipe);
        const Water water = *Patch().water(*plan, whole_survey, {});
        EXPECT_NEAR(basin_metres(water.surface(45, 40)), 620, 0.1) << dam;
        EXPECT_GT(water.surface(45, 40), water.ground(45, 40)) << dam;
        EXPECT_EQ(water.river(45, 40), 0) << dam;
        EXPECT_EQ(samples_named(*plan, {20, 78, 40, 18}, "Lake"), 0) << dam;
    }
}

TEST(Basins, APlanetHasFewerLakesInItsDesertsThanOnItsWetLand) {
    // Of the land, and of its lakes.
    std::array<double, 2> dry{};
    std::array<double, 2> wet{};
    for (int seed = 0; seed < 3; ++seed) {
        Recipe recipe =
            recipe_with({"world.size=384x192", "erosion.resolution=384", "climate.resolution=128",
                         "erosion.strength=0", "height.least_sea=14", "rivers.moisture=0"},
                        "planet");
        recipe.world.seed = std::to_string(seed);
        const auto plan = Planner().plan(recipe);
        Patch patch;
        const auto moisture = patch.field(*plan, Field::moisture, whole_map(recipe), {});
        const auto water = patch.water(*plan, whole_map(recipe), {});
        const auto biomes = patch.biomes(*plan, whole_map(recipe), {});
        for (std::size_t i = 0; i < biomes->samples().size(); ++i) {
            const float rain = moisture->samples()[i];
            if (water->surface.samples()[i] >= plan->sea_level && (rain < 0.25F || rain > 0.45F)) {
                std::array<double, 2>& counts = rain < 0.25F ? dry : wet;
                counts[0] += 1;
                counts[1] += biomes->samples()[i] == plan->lake_index() ? 1 : 0;
            }
        }
    }
    ASSERT_GT(dry[0], 1000);
    EXPECT_LT(dry[1] / dry[0], 0.5 * wet[1] / wet[0]);
}

} // namespace
} // namespace strata::test
