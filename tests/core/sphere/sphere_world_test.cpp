#include <cmath>

#include <gtest/gtest.h>

#include "noise/sample.hpp"
#include "recipe/grey_picture.hpp"
#include "recipe/parameters/parameter.hpp"
#include "recipe/strokes.hpp"
#include "strata/world.hpp"
#include "support/support.hpp"
#include "water/waterways.hpp"
#include "world/explain.hpp"
#include "world/planner.hpp"
#include "world/redrawn_part.hpp"

namespace strata::test {
namespace {

constexpr Sphere small_sphere{{192, 96}};
constexpr Region whole_sphere{0, 0, 192, 96};

Recipe dry_sphere(int seed = 0) {
    Recipe recipe = recipe_with({"world.size=192x96", "world.wrap=sphere", "world.depth=4",
                                 "height.noise=perlin", "height.cell=4", "height.growth=geometric",
                                 "height.normalize=true", "height.contrast=1.5", "height.warp=5",
                                 "height.warp_cell=40", "height.thresholds=share",
                                 "bands.height.mid=0.3", "bands.height.high=0.9"});
    recipe.world.seed = std::to_string(seed);
    return recipe;
}

Recipe wet_sphere(int seed, double detail) {
    Recipe recipe = dry_sphere(seed);
    recipe.erosion = {.strength = 0.6, .resolution = 192, .detail = detail};
    recipe.rivers.density = 0.8;
    return recipe;
}

Vector3 direction_of_pixel(int x, int y) {
    return small_sphere.direction({1.0 * x, 1.0 * y});
}

/// The area of the pixels that are `inside(x, y)`, as a share of the sphere.
double share_of_sphere(auto inside) {
    double part = 0;
    double whole = 0;
    for (int y = 0; y < whole_sphere.height; ++y) {
        const double area = std::cos(small_sphere.latitude(y) / 57.29578);
        for (int x = 0; x < whole_sphere.width; ++x) {
            whole += area;
            part += inside(x, y) ? area : 0;
        }
    }
    return part / whole;
}

/// The root mean square of the rise over one step on the ground, east and south, near a latitude.
std::array<double, 2> roughness_near(const Grid<float>& values, double latitude) {
    const Sphere sphere{{values.width(), values.height()}};
    const auto middle = static_cast<int>(sphere.point({0, latitude}).y);
    std::array<double, 2> squares{};
    const int rows = values.height() / 30;
    for (int y = middle - rows; y < middle + rows; ++y) {
        const auto step = static_cast<int>(std::lround(1 / sphere.column_spacing(y)));
        for (int x = 0; x < values.width(); ++x) {
            squares[0] += std::pow((values((x + step) % values.width(), y) - values(x, y)) /
                                       (step * sphere.column_spacing(y)),
                                   2);
            squares[1] += std::pow(values(x, y + 1) - values(x, y), 2);
        }
    }
    const double count = 2.0 * rows * values.width();
    return {std::sqrt(squares[0] / count), std::sqrt(squares[1] / count)};
}

TEST(SphereNoise, HasFeaturesOfOneSizeAtEveryLatitude) {
    for (int kind = 0; kind < 6; ++kind) {
        Grid<float> values;
        sample(make_fbm({.seed = "size", .size = {1024, 512}, .depth = 1, .wrap = Wrap::sphere},
                        {.noise = Noise(kind), .cell = 5, .normalize = true, .warp = 3}, "height"),
               {0, 0, 1024, 512}, values);
        const double usual = roughness_near(values, 0)[1];
        for (const double latitude : {83.0, 60.0, 0.0, -83.0}) {
            for (const double roughness : roughness_near(values, latitude)) {
                EXPECT_NEAR(roughness / usual, 1, 0.17) << kind << " at " << latitude;
            }
        }
    }
}

TEST(SphereNoise, HasOneValueAtEachPoleAndNoStepAtTheSeam) {
    for (int kind = 0; kind < 6; ++kind) {
        const Fbm fbm =
            make_fbm({.seed = "poles", .size = small_sphere.size, .depth = 3, .wrap = Wrap::sphere},
                     {.noise = Noise(kind), .cell = 4, .warp = 9}, "height");
        for (int i = 0; i < 96; i += 5) {
            EXPECT_EQ(fbm_at(fbm, 2 * i, -0.5), fbm_at(fbm, 1, -0.5));
            EXPECT_EQ(fbm_at(fbm, 2 * i, 95.5), fbm_at(fbm, 1, 95.5));
            EXPECT_NEAR(fbm_at(fbm, -0.499, i), fbm_at(fbm, 191.499, i), 0.002);
        }
    }
}

TEST(SphereWorld, GoesOnOverTheSeamAndThePoles) {
    for (const double detail : {0.0, 1.0}) {
        Recipe recipe = wet_sphere(1, detail);
        recipe.climate.latitude = 0.5;
        add_stroke(recipe.drawing, {.brush = Brush::raise, .path = {{0.2, 0.05}}});
        const World world(recipe);
        for (const char* map : {"height", "temperature", "moisture", "flow", "coast", "river"}) {
            const Grid<float> whole = world.values(map, whole_sphere);
            const Region wider{-20, -12, 230, 120};
            const Grid<float> more = world.values(map, wider);
            for (int j = 0; j < wider.height; ++j) {
                for (int i = 0; i < wider.width; ++i) {
                    const auto [x, y] = small_sphere.on_map({wider.map_x(i), wider.map_y(j)});
                    ASSERT_EQ(more(i, j), whole(static_cast<int>(x), static_cast<int>(y)))
                        << map << " at " << i << ',' << j;
                }
            }
        }
    }
}

TEST(SphereWorld, SharesCountArea) {
    Recipe recipe = dry_sphere();
    recipe.climate.latitude = 0.9;
    recipe.banding.temperature.thresholds = Thresholds::share;
    const auto plan = Planner().plan(recipe);
    for (const Field field : {Field::height, Field::temperature}) {
        const Grid<float> values = *Patch().field(*plan, field, whole_sphere, {});
        const float start = plan->classifier.starts[field][1];
        EXPECT_NEAR(share_of_sphere([&](int x, int y) { return values(x, y) < start; }),
                    recipe.banding[field].bands[1].start, 0.004);
    }
}

TEST(SphereWorld, TheLeastIslandIsAnArea) {
    const BakeGrid grid({small_sphere.size, Wrap::sphere}, 192);
    Grid<float> heights(192, 96);
    // Each has 96 pixels.
    std::fill_n(heights.row(2), 96, 1.0F);
    std::fill_n(heights.row(48), 96, 1.0F);
    const Grid<float> tidy = without_specks(grid, heights, 0.5F, {.island = 30});
    EXPECT_LT(tidy(5, 2), 0.5F);
    EXPECT_EQ(tidy(5, 48), 1);
}

TEST(SphereWorld, ErosionHasNoGrainNearThePoles) {
    for (const double detail : {0.0, 1.0}) {
        std::array<double, 2> sums{};
        for (int seed = 0; seed < 3; ++seed) {
            const Grid<float> heights =
                World(wet_sphere(seed, detail)).field(Field::height, whole_sphere);
            for (const double latitude : {75.0, -75.0}) {
                const auto [east, south] = roughness_near(heights, latitude);
                sums = {sums[0] + east, sums[1] + south};
            }
        }
        EXPECT_NEAR(sums[0] / sums[1], 1, 0.2) << detail;
    }
}

/// Its height is `slope` · direction, so it is one even hill with a sea round its foot.
Recipe tilted_sphere(const Vector3& slope) {
    Levels levels(192, 96);
    for (int y = 0; y < 96; ++y) {
        for (int x = 0; x < 192; ++x) {
            levels(x, y) =
                static_cast<std::uint16_t>(32768 + 30000 * slope.dot(direction_of_pixel(x, y)));
        }
    }
    Recipe recipe = dry_sphere();
    recipe.imported.picture = share_picture(std::move(levels));
    return recipe;
}

TEST(SphereWorld, RiversRunOverThePolesToTheSea) {
    Recipe recipe = tilted_sphere({1, 0, 0});
    recipe.erosion.resolution = 192;
    recipe.rivers.density = 1;
    const auto plan = Planner().plan(recipe);
    const Grid<float> flow = *Patch().channel(*plan, Channel::flow, whole_sphere, {});
    const Grid<float> river = *Patch().channel(*plan, Channel::river, whole_sphere, {});
    // The hill's top is at 0° E, and the flow is a logarithm. Past a pole it has grown further.
    const auto most = [](const Grid<float>& grid, int left, int top) {
        float found = 0;
        for (int y = top; y < top + 6; ++y) {
            found = std::max(found, *std::max_element(&grid(left, y), &grid(left + 40, y)));
        }
        return found;
    };
    for (const int top : {0, 90}) {
        EXPECT_GT(most(flow, 0, top), 0.9F * most(flow, 76, top));
        EXPECT_GT(most(river, 0, top), 0);
    }
    for (const auto& [from, to] : plan->waterways->rivers.reaches()) {
        ASSERT_LE(to.level, from.level);
        ASSERT_LT(degrees_between(small_sphere.direction({from.x, from.y}),
                                  small_sphere.direction({to.x, to.y})),
                  4);
    }
}

TEST(SphereWorld, SlopesAreThoseOfTheGround) {
    Recipe recipe = tilted_sphere({1, 0, 0});
    // The steepest ground, all along 90° E and over the poles, is at 45°.
    recipe.world.height_range_metres = recipe.world.width_metres / 6.2832 * 65535 / 30000;
    const Grid<float> slope = World(recipe).values("slope", whole_sphere);
    for (int y = 0; y < 96; ++y) {
        EXPECT_NEAR(slope(144, y) * 90, 45, 1.5) << y;
    }
}

TEST(SphereWorld, APictureOfAnotherSizeKeepsItsLatitudes) {
    Recipe recipe = tilted_sphere({0, 0.6, 0.8});
    recipe.world.size = {48, 24};
    const Grid<float> heights = World(recipe).field(Field::height, {0, 0, 48, 24});
    for (const int y : {0, 7, 23}) {
        const Vector3 place = Sphere{{48, 24}}.direction({3, 1.0 * y});
        EXPECT_NEAR(heights(3, y), 0.5 + place.dot({0, 0.6, 0.8}) * 30000 / 65535, 1e-3);
    }
}

TEST(SphereWorld, ABrushIsRoundOnTheGlobe) {
    const Recipe bare = dry_sphere();
    const Grid<float> before = World(bare).field(Field::height, whole_sphere);
    for (const Fractions place : {Fractions{0.5, 0.5}, {0.99, 0.2}, {0.3, 0.03}, {0.01, 1}}) {
        Recipe recipe = bare;
        add_stroke(recipe.drawing, {.brush = Brush::raise, .softness = 0, .path = {place}});
        const Grid<float> after = World(recipe).field(Field::height, whole_sphere);
        const Vector3 middle = direction_of({360 * place.x - 180, 90 - 180 * place.y});
        for (int y = 0; y < 96; ++y) {
            for (int x = 0; x < 192; ++x) {
                // The radius is a twentieth of the equator.
                if (const double way = degrees_between(middle, direction_of_pixel(x, y));
                    std::abs(way - 18) > 1) {
                    ASSERT_EQ(after(x, y) - before(x, y) > 0.04F, way < 18) << x << ',' << y;
                }
            }
        }
    }
}

TEST(SphereWorld, DrawnLandHasNoPinchAtThePole) {
    Recipe recipe = dry_sphere();
    add_stroke(recipe.drawing, open_sea());
    add_stroke(recipe.drawing, {.brush = Brush::mountains, .path = {{0.3, 0.1}, {0.35, 0.08}}});
    const World world(recipe);
    const Grid<float> heights = world.field(Field::height, whole_sphere);
    const auto spread = [&](int y) {
        const auto [least, most] = std::minmax_element(heights.row(y), heights.row(y + 1));
        return *most - *least;
    };
    EXPECT_LT(spread(0), 0.4F * spread(4));
    EXPECT_NEAR(share_of_sphere([&](int x, int y) { return heights(x, y) >= world.sea_level(); }),
                0.03, 0.015);
}

TEST(SphereWorld, AFurtherStrokeChangesOnlyThePartThatIsRedrawn) {
    for (const Brush brush : {Brush::raise, Brush::mountains}) {
        Recipe recipe = dry_sphere();
        add_stroke(recipe.drawing, {.brush = brush, .path = {{0.6, 0.7}}});
        Planner planner;
        const auto before = planner.plan(recipe);
        add_stroke(recipe.drawing, {.brush = brush, .path = {{0.3, 0.15}}});
        const auto after = planner.plan(recipe);
        const Region part = redrawn_part(*before, *after, whole_sphere).value_or(whole_sphere);
        EXPECT_LT(part.height, whole_sphere.height);

        Grid<float> patched = *Patch().field(*before, Field::height, whole_sphere, {});
        const Grid<float> piece = *Patch().field(*after, Field::height, part, {});
        for (int y = 0; y < part.height; ++y) {
            std::copy_n(piece.row(y), part.width,
                        &patched(static_cast<int>(part.x), static_cast<int>(part.y) + y));
        }
        EXPECT_TRUE(patched == World(recipe).field(Field::height, whole_sphere)) << name_of(brush);
    }
}

TEST(SphereWorld, EveryPresetMakesOneAndEdgeSettingsRest) {
    for (const std::string& name : preset_names()) {
        Recipe recipe = preset(name);
        recipe.world.wrap = Wrap::sphere;
        recipe.erosion.resolution = 64;
        recipe.world.size = {75, 50};
        const auto plan = Planner().plan(recipe);
        const Grid<float> heights = *Patch().field(*plan, Field::height, {0, 0, 75, 50}, {});
        EXPECT_EQ(explain(*plan, 9, 0).fields.height.value, heights(9, 0)) << name;
        for (const char* key : {"height.island", "height.sea_margin", "erosion.margin"}) {
            EXPECT_NE(parameter(key).idle_because(recipe), "");
            set_setting(recipe, key, "0.2");
        }
        EXPECT_TRUE(World(recipe).field(Field::height, {0, 0, 75, 50}) == heights) << name;
    }
}

} // namespace
} // namespace strata::test
