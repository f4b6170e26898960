// The 3-D views' ground and cameras, without a screen.

#include <random>
#include <semaphore>

#include <gtest/gtest.h>

#include "state/generator/landscape/figures.hpp"
#include "state/generator/landscape/ground_mesh.hpp"
#include "state/generator/landscape/ground_samples.hpp"
#include "state/generator/landscape/lookout.hpp"
#include "state/view/orbit.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

std::shared_ptr<const Plan> plan_of_small_island() {
    static const std::shared_ptr<const Plan> plan = [] {
        Recipe recipe = preset("island");
        recipe.world.size = {256, 256};
        recipe.world.depth = 6;
        recipe.world.width_metres = 1024;
        recipe.world.height_range_metres = 300;
        recipe.erosion.resolution = 128;
        return Planner().plan(recipe, {});
    }();
    return plan;
}

std::shared_ptr<const Landscape> landscape_for(std::initializer_list<LandscapeOrder> orders) {
    std::counting_semaphore<> woken(0);
    LandscapeMaker maker([&] { woken.release(); });
    for (const LandscapeOrder& order : orders) {
        maker.submit(order);
    }
    while (!maker.result().done) {
        woken.acquire();
    }
    EXPECT_EQ(maker.result().error, "");
    return maker.result().landscape;
}

/// 1000 m wide, in one window with a sample every 10 m.
Landscape landscape_of(Size size, auto height_of) {
    Recipe recipe = preset("classic");
    recipe.world = {.size = size, .depth = 2, .width_metres = 1000, .height_range_metres = 20};
    GroundSamples samples{{0, 0, 101, 101}, 10, {}, {101, 101}, {101, 101}, {101, 101}};
    for (int i = 0; i < 101 * 101; ++i) {
        samples.heights(i % 101, i / 101) = height_of(i % 101, i / 101);
    }
    return {.plan = Planner().plan(recipe, {}),
            .measures = Measures(recipe.world),
            .windows = {{std::make_shared<GroundSamples>(std::move(samples)), nullptr}}};
}

float level_ground(int /*x*/, int /*y*/) {
    return 0;
}

float spiky_ground(int x, int y) {
    return x < 20 ? 0.0F : (x + y) % 7 == 0 ? 150.0F : 30.0F;
}

TEST(Landscape, NearTheCameraHoldsTheHeightsOfAnExportAt4097AndObjectsStandOnThem) {
    const auto plan = plan_of_small_island();
    LandscapeOrder order{.plan = plan, .interest = {{530, 490}, 0.01}};
    LandscapeOrder outdated = order;
    outdated.cover = Map("height");
    const auto landscape = landscape_for({outdated, order});
    ASSERT_TRUE(landscape->natural);

    const Region near{2060, 1900, 120, 120, 4096.0 / 256};
    Patch patch;
    const Grid<float>& surface = *patch.channel(*plan, Channel::surface, near, {});
    for (int i = 0; i < near.width * near.height; i += 7) {
        const int x = i % near.width;
        const int y = i / near.width;
        ASSERT_NEAR(landscape->height_at(glm::dvec2(near.map_x(x), near.map_y(y)) * 4.0),
                    std::max(surface(x, y) - plan->sea_level, 0.0F) * 300, 1e-3);
    }

    const Walker walker = lookout_on(*landscape);
    const Viewpoint view = walker.viewpoint(*landscape, 1.5F);
    EXPECT_FALSE(landscape->is_wet(view.place()));
    const auto figures = figures_in_sight(*landscape, view, 4000);
    std::size_t count = 0;
    for (int model = 0; model <= tuft_model; model += models_a_figure) {
        for (const PlacedFigure& figure : figures.at(model)) {
            const glm::dvec3 foot = view.eye + glm::dvec3(figure.way);
            ASSERT_NEAR(foot.y, landscape->height_at({foot.x, foot.z}), 0.01);
            count += model < tuft_model ? 1 : 0;
        }
    }
    EXPECT_GT(count, 10);
}

TEST(Landscape, AWindowThatMovedEqualsOneThatWasMadeThere) {
    const auto plan = plan_of_small_island();
    MapPatch patch;
    const Region region{200, 190, 120, 110, 2};
    const GroundSamples fresh = sample_ground({patch, *plan, region, {}}, {});
    EXPECT_GT(std::ranges::count_if(fresh.paint.samples(), [](Texel one) { return one.a < 128; }),
              1000);
    for (const Region& before :
         {Region{170, 230, 120, 110, 2}, Region{230, 200, 40, 50, 2}, Region{0, 0, 50, 50, 2}}) {
        const GroundSamples old = sample_ground({patch, *plan, before, {}}, {});
        const GroundSamples moved = sample_ground({patch, *plan, region, {}}, {}, &old);
        EXPECT_TRUE(moved.heights == fresh.heights && moved.paint == fresh.paint &&
                    moved.grain == fresh.grain)
            << before.x;
    }
}

TEST(Landscape, AWallCastsAShadowAsLongAsTheSunSaysFromEitherSide) {
    const Landscape wall = landscape_of({8, 8}, [](int x, int) { return x == 50 ? 100.0F : 0.0F; });
    for (const int bearing : {90, 60, 300}) {
        const glm::vec3 sun = towards_sun(bearing, 25);
        const GroundLight light = light_ground(*wall.windows[0].samples, {sun}, nullptr, {});
        const int end = 50 - static_cast<int>(std::lround(10 * sun.x / sun.y));
        const int away = end < 50 ? -1 : 1;
        EXPECT_EQ(light.texels(end - 4 * away, 50).b, 0) << bearing;
        EXPECT_EQ(light.texels(end + 2 * away, 50).b, 255) << bearing;
        EXPECT_EQ(light.texels(50 - 2 * away, 50).b, 255) << bearing;
    }
}

TEST(Landscape, ItsSquaresCoverTheBlockOnceAndAreSmallerNearTheEye) {
    const Landscape land = landscape_of({16, 8}, level_ground);
    const Viewpoint above{.eye = {100, 30, 100}, .tilt = 1.57F, .lens = 1000, .bounded = true};
    const GroundMesh mesh(land, above, 64);
    double area = 0;
    for (const glm::ivec4 square : mesh.squares) {
        area += std::pow(square.z * cells_a_square * mesh.cell, 2);
    }
    double walls = 0;
    for (const glm::ivec4 wall : mesh.walls) {
        walls += wall.z * cells_a_square * mesh.cell;
    }
    EXPECT_NEAR(area, 1000 * 500, 1e-3);
    EXPECT_NEAR(walls, 2 * (1000 + 500), 1e-6);
    EXPECT_GE(mesh.squares.back().z, 16 * mesh.squares.front().z);
}

TEST(Orbit, FramesAMapOfAnyShapeWholeAndLargeInAViewOfAnyShape) {
    for (const Size size : {Size{16, 12}, Size{8, 8}, Size{64, 8}, Size{8, 64}}) {
        const Landscape land = landscape_of(size, level_ground);
        for (const float aspect : {0.6F, 1.0F, 1.5F, 2.5F}) {
            const Viewpoint view = Orbit().viewpoint(land, aspect);
            glm::vec2 least(9);
            glm::vec2 most(-9);
            for (int corner = 0; corner < 4; ++corner) {
                const glm::dvec2 at = land.measures.map.most * glm::dvec2(corner & 1, corner >> 1);
                const glm::vec4 clip =
                    view.to_clip_space() * glm::vec4(glm::dvec3(at.x, 0, at.y) - view.eye, 1);
                least = glm::min(least, glm::vec2(clip) / clip.w);
                most = glm::max(most, glm::vec2(clip) / clip.w);
            }
            EXPECT_GT(std::min(least.x, least.y), -1) << size.width << ", " << aspect;
            EXPECT_LT(std::max(most.x, most.y), 1) << size.width << ", " << aspect;
            EXPECT_GT(std::max(most.x - least.x, most.y - least.y), 2 * 0.85)
                << size.width << ", " << aspect;
        }
    }
}

TEST(Orbit, StaysAboveTheGroundAndComesBackToTheMiddle) {
    const Landscape land = landscape_of({8, 8}, spiky_ground);
    Orbit orbit;
    orbit.zoom(land.measures, 1000, glm::dvec2(700, 300));
    EXPECT_LT(glm::distance(orbit.place(land.measures), {700, 300}), 10);
    orbit.rotate({0, -1});
    int over_the_map = 0;
    for (int step = 0; step < 200; ++step) {
        orbit.rotate({0.02F, 0});
        orbit.pan(land.measures, orbit.viewpoint(land, 1), {0.3F, 0.1F});
        const Viewpoint view = orbit.viewpoint(land, 1);
        if (land.measures.map.inset(view.place()) >= 0) {
            ++over_the_map;
            ASSERT_GT(view.eye.y, land.highest_around(view.place(), view.nearest) + view.nearest);
        }
    }
    EXPECT_GT(over_the_map, 50);
    orbit.zoom(land.measures, 0.001);
    EXPECT_EQ(orbit.target, glm::dvec2(0));
}

TEST(Walker, NeverGoesUnderTheGroundOnFootOrInFlight) {
    const Landscape land = landscape_of({8, 8}, spiky_ground);
    std::mt19937 random(3);
    std::uniform_real_distribution<double> either(-1, 1);
    Walker walker;
    int flying = 0;
    for (int step = 0; step < 2000; ++step) {
        walker.look({either(random) / 4, either(random) / 4});
        walker.move(land, {either(random), either(random) - 0.7, 1}, 1 + either(random));
        flying += walker.altitude ? 1 : 0;
        const Viewpoint view = walker.viewpoint(land, 1.5F);
        ASSERT_GE(land.measures.map.inset(view.place()), 0);
        ASSERT_GT(view.eye.y, land.highest_around(view.place(), 0.1) + 0.1);
    }
    EXPECT_GT(flying, 100);
    EXPECT_LT(flying, 1900);
}

TEST(Walker, StopsAtAnEdgeUnlessTheWorldGoesOn) {
    for (const Wrap wrap : {Wrap::none, Wrap::x, Wrap::endless}) {
        Landscape land = landscape_of({8, 8}, level_ground);
        land.measures = Measures({.size = {8, 8}, .wrap = wrap, .width_metres = 1000});
        Walker walker;
        EXPECT_EQ(walker.move(land, {0, 0, 1}, 1000), wrap == Wrap::endless);
        EXPECT_EQ(walker.place.y < -1, wrap == Wrap::endless);
        EXPECT_EQ(walker.move(land, {1, 0, 0}, 1000), wrap != Wrap::none);
        EXPECT_NEAR(walker.viewpoint(land, 1).eye.y, eye_height * land.measures.metre, 1e-9);
    }
}

} // namespace
} // namespace strata::test
