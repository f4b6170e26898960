#include <gmock/gmock.h>

#include "planet/plates/crust.hpp"
#include "products/pictures/planet_maps.hpp"
#include "recipe/strokes.hpp"
#include "strata/world.hpp"
#include "support/support.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

using plates::km;

/// The preset's plates and noise, with nothing that runs after them.
Recipe bare_planet(int seed, int width = 256) {
    const Recipe planet = preset("planet");
    Recipe recipe;
    recipe.world = planet.world;
    recipe.world.seed = std::to_string(seed);
    recipe.world.size = {width, width / 2};
    recipe.noise = planet.noise;
    recipe.plates = planet.plates;
    recipe.banding.height.bands[1].start = 0.5;
    return recipe;
}

Grid<float> planet_heights(const Recipe& recipe, const Job& job = {}) {
    const auto [width, height] = recipe.world.size;
    return World(recipe, job).field(Field::height, {0, 0, width, height}, job);
}

float metres_of(float height) {
    return (height - 0.5F) * plates::span_metres;
}

/// The share of the sphere that lies this high or higher.
double area_above(const Grid<float>& heights, float metres) {
    const Sphere sphere{{heights.width(), heights.height()}};
    double above = 0;
    double all = 0;
    for (int y = 0; y < heights.height(); ++y) {
        for (int x = 0; x < heights.width(); ++x) {
            above += metres_of(heights(x, y)) >= metres ? sphere.column_spacing(y) : 0;
            all += sphere.column_spacing(y);
        }
    }
    return above / all;
}

TEST(Plates, EverySizeShowsTheSamePlanet) {
    // The middle of three pixels lies where one pixel of the smaller map does.
    const Grid<float> small = planet_heights(bare_planet(1, 128));
    const Grid<float> large = crop(planet_heights(bare_planet(1, 384)), 1, 1, 128, 64, 3);
    EXPECT_THAT(large.samples(), testing::Pointwise(testing::FloatNear(2e-4F), small.samples()));
}

TEST(Plates, GiveTheSameBitsOnAnyThreadsAndInAnyPiece) {
    const Recipe recipe = bare_planet(2, 512);
    const Grid<float> whole = planet_heights(recipe, {1});
    EXPECT_EQ(planet_heights(recipe, {5}), whole);
    EXPECT_EQ(World(recipe).field(Field::height, {301, 77, 45, 31}), crop(whole, 301, 77, 45, 31));
}

// A stored recipe gives the same world for ever, so this number never changes.
TEST(Plates, KeepTheirBits) {
    const Recipe recipe = recipe_with(
        {"world.size=512x256", "world.wrap=sphere", "plates.count=12", "height.noise=perlin",
         "bands.height.mid=0.5", "erosion.strength=0.4", "erosion.resolution=512",
         "rivers.density=0.6", "rivers.lakes=0.8", "erosion.model=streams", "rivers.model=brimful",
         "erosion.detail=0", "erosion.margin=0", "rivers.depth=0", "rivers.taper=0"});
    EXPECT_EQ(checksum(planet_heights(recipe)), 0xb0f8c7b5079b6f99U);
}

TEST(Plates, HaveNoSeamAndMeetAtThePoles) {
    for (int seed = 0; seed < 3; ++seed) {
        const World world(bare_planet(seed));
        // Samples 10 m apart.
        constexpr int fine = 16'384;
        const auto at = [&](double x, double y) {
            const Region one{std::llround(x * fine), std::llround(y * fine), 1, 1, fine};
            return metres_of(world.field(Field::height, one)(0, 0));
        };
        constexpr double step = 1.0 / fine;
        for (int y = 0; y < 128; y += 8) {
            EXPECT_NEAR(at(-0.5 + step, y), at(255.5 - step, y), 10) << seed << ' ' << y;
        }
        for (int x = 0; x < 256; x += 16) {
            EXPECT_NEAR(at(x, -0.5), at(0, -0.5), 1) << seed << ' ' << x;
            EXPECT_NEAR(at(x, 127.5), at(0, 127.5), 1) << seed << ' ' << x;
            EXPECT_NEAR(at(x, -2), at(x + 128, 1), 1) << seed << ' ' << x;
        }
    }
}

TEST(Plates, LandIsTheShareThatWasAskedFor) {
    int seed = 0;
    for (const double land : {0.02, 0.15, 0.3, 0.6, 0.9}) {
        Recipe recipe = bare_planet(++seed);
        recipe.plates.land = land;
        EXPECT_NEAR(area_above(planet_heights(recipe), 0), land, 0.015);
    }
}

TEST(Plates, FollowASeaLevelThatIsAShare) {
    Recipe recipe = bare_planet(3);
    recipe.banding.height.thresholds = Thresholds::share;
    recipe.banding.height.bands[1].start = 0.45;
    // Otherwise the coast would lie far down the continental slope.
    EXPECT_NEAR(metres_of(World(recipe).sea_level()), 0, 100);
}

TEST(Plates, HeightsAreThoseOfAnEarth) {
    for (int seed = 0; seed < 4; ++seed) {
        const Grid<float> heights = planet_heights(bare_planet(seed));
        const double land = area_above(heights, 0);
        EXPECT_LT(area_above(heights, 1000) / land, 0.4) << seed;
        EXPECT_GT(area_above(heights, 2500) / land, 0.01) << seed;
        EXPECT_GT(area_above(heights, -200) - land, 0.02) << seed;
        EXPECT_GT(area_above(heights, -6000) - area_above(heights, -3000), 0.4) << seed;
        EXPECT_GT(metres_of(std::ranges::max(heights.samples())), 4500) << seed;
    }
}

TEST(Plates, GreatRangesAndTrenchesLieWherePlatesCollide) {
    for (int seed = 0; seed < 4; ++seed) {
        const Recipe recipe = bare_planet(seed);
        const auto plan = Planner().plan(recipe);
        const std::vector<plates::Border>& borders = plan->crust.get({}).layout.borders;
        const Grid<float> heights = *Patch().field(*plan, Field::height, {0, 0, 256, 128}, {});
        const auto share_at_collisions = [&](float least, float most) {
            int near = 0;
            int all = 0;
            for (int cell = 0; cell < 256 * 128; cell += least < 0 && most > 0 ? 61 : 1) {
                const float metres = metres_of(heights.samples()[cell]);
                if (metres >= least && metres <= most) {
                    const int row = cell / 256;
                    const Vector3 place =
                        Sphere{recipe.world.size}.direction({1.0 * (cell % 256), 1.0 * row});
                    ++all;
                    near += std::ranges::any_of(borders, [&](const plates::Border& border) {
                        return border.closing > 0 && (border.place - place).length() < 1100 * km;
                    });
                }
            }
            return 1.0 * near / all;
        };
        EXPECT_GT(share_at_collisions(4000, 9000), 0.9) << seed;
        EXPECT_GT(share_at_collisions(-9000, -6300), 0.9) << seed;
        EXPECT_LT(share_at_collisions(-9000, 9000), 0.55) << seed;
    }
}

TEST(Plates, TheirRangesOutlastErosion) {
    Recipe recipe = bare_planet(3, 512);
    const Grid<float> before = planet_heights(recipe);
    recipe.erosion = preset("planet").erosion;
    recipe.erosion.resolution = 512;
    const Grid<float> after = planet_heights(recipe);
    double high = 0;
    double still_high = 0;
    for (std::size_t cell = 0; cell < before.samples().size(); ++cell) {
        if (metres_of(before.samples()[cell]) > 3000) {
            ++high;
            still_high += metres_of(after.samples()[cell]) > 2000 ? 1 : 0;
        }
    }
    EXPECT_NE(after, before);
    EXPECT_GT(still_high / high, 0.8);
}

TEST(Plates, AnyCountAndDriftStayInRange) {
    for (const int count : {1, 2, 64}) {
        Recipe recipe = bare_planet(count, 64);
        recipe.plates = {count, 0.4, count == 2 ? 0.0 : 2.0};
        EXPECT_THAT(planet_heights(recipe).samples(),
                    testing::Each(testing::AllOf(testing::Gt(0), testing::Lt(1))));
    }
}

TEST(Plates, LeaveAFlatMapAlone) {
    Recipe recipe = bare_planet(1, 64);
    recipe.world.wrap = Wrap::x;
    const Grid<float> with = planet_heights(recipe);
    recipe.plates.count = 0;
    EXPECT_EQ(with, planet_heights(recipe));
}

TEST(Plates, BrushesDrawOverThem) {
    Recipe recipe = bare_planet(4);
    const Grid<float> before = planet_heights(recipe);
    const auto middle_rows = before.samples().subspan(48 * 256, 32 * 256);
    const auto deepest = std::ranges::min_element(middle_rows) - before.samples().begin();
    const int x = static_cast<int>(deepest % 256);
    const int y = static_cast<int>(deepest / 256);
    add_stroke(recipe.drawing, {.brush = Brush::land, .path = {{x / 256.0, y / 128.0}}});
    const Grid<float> after = planet_heights(recipe);
    EXPECT_GT(metres_of(after(x, y)), 0);
    EXPECT_EQ(after((x + 128) % 256, y), before((x + 128) % 256, y));
}

TEST(Plates, TheirMapShowsEveryEntryOfItsLegendAndJoins) {
    const auto plan = Planner().plan(bare_planet(5));
    const Picture whole = picture_of(*plan, {0, 0, 1024, 512, 4}, Map("plates"));
    const std::vector<LegendEntry> legend = plates_legend(*plan);
    ASSERT_EQ(legend.size(), 4U);
    for (const LegendEntry& entry : legend) {
        EXPECT_GT(std::ranges::count(whole.samples(), entry.color, &Pixel::color), 50)
            << entry.name;
    }
    EXPECT_EQ(picture_of(*plan, {300, 200, 150, 90, 4}, Map("plates")),
              crop(whole, 300, 200, 150, 90));
}

TEST(Plates, TheBakeReportsProgressAndCanBeCancelled) {
    std::atomic<bool> cancel = false;
    const Job job{0, &cancel, [&](double share) { cancel = share > 0; }};
    EXPECT_THROW(World(bare_planet(1), job), Error);
}

} // namespace
} // namespace strata::test
