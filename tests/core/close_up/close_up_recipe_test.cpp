#include <random>

#include <gmock/gmock.h>

#include "export/carry.hpp"
#include "recipe/close_up.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/limits.hpp"
#include "recipe/strokes.hpp"
#include "strata/strata.h"
#include "support/random_recipes.hpp"
#include "support/support.hpp"
#include "world/close_up/new_close_up.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

Recipe parent_isle() {
    return recipe_with({"world.size=128x128", "erosion.resolution=32"}, "island");
}

TEST(Placement, KeepsDistancesFromItsMiddleAndLeadsBackAnywhereOnASphere) {
    const WorldSettings world{.size = {300, 200}, .wrap = Wrap::sphere, .width_metres = 360'000};
    const Sphere sphere{world.size};
    std::mt19937 random(1);
    std::uniform_real_distribution<double> way(-60'000, 60'000);
    for (const MapPoint place : {MapPoint{0.3, 0}, {0.8, 1}, {0, 0.4}, {1, 0.97}, {0.5, 0.5}}) {
        const Placement plane(world, place.x, place.y);
        const Vector3 middle = direction_of({360 * place.x - 180, 90 - 180 * place.y});
        for (int round = 0; round < 50; ++round) {
            const MapPoint metres{way(random), way(random)};
            const MapPoint pixel = plane.on_map(metres);
            EXPECT_NEAR(1000 * degrees_between(middle, sphere.direction(pixel)),
                        std::sqrt(metres.dot(metres)), 1e-4);
            EXPECT_NEAR(plane.on_plane(pixel).x, metres.x, 1e-4);
            EXPECT_NEAR(plane.on_plane(pixel).y, metres.y, 1e-4);
        }
    }
    const MapPoint east_and_south = Placement(world, 0.5, 0.5).on_map({1200, 0});
    EXPECT_NEAR(east_and_south.x, 150.5, 1e-9);
    EXPECT_NEAR(Placement(world, 0.5, 0.5).on_map({0, 900}).y, 100.5, 1e-9);
}

TEST(CloseUpRecipe, NestsToItsLimitAndReadsBackEqual) {
    Recipe recipe = drawn_recipe();
    recipe.world.seed = "[a]\n[[b]]";
    recipe.erosion.resolution = 16;
    for (int level = 0; level < limits::close_ups; ++level) {
        recipe = close_up_of(recipe, 0.4, 0.55, recipe.world.width_metres / 2);
        add_stroke(recipe.drawing, {.brush = Brush::warmer, .path = {{0.5, 0.1 * level}}});
    }
    const std::string text = recipe_to_text(recipe);
    const Recipe read = recipe_from_text(text);
    EXPECT_EQ(read, recipe);
    EXPECT_EQ(*trail_of(read).front(), *trail_of(recipe).front());
    EXPECT_TRUE(trail_of(read).front()->imported.picture);
    EXPECT_THAT(error_of([&] { close_up_of(recipe, 0.5, 0.5, 20); }), HasSubstr("at most 6"));
    const std::string deeper = "[parent.parent.parent.parent.parent.parent.parent]\n";
    EXPECT_THAT(error_of([&] { recipe_from_text(text + deeper); }), HasSubstr("at most 6"));
}

TEST(CloseUpRecipe, IsNoWiderThanAnyMapMayBe) {
    const Recipe tall = recipe_with({"world.size=8x32", "world.width_metres=1e9"});
    EXPECT_NO_THROW(recipe_to_text(close_up_of(tall, 0.5, 0.5, 1e9)));
    EXPECT_THAT(error_of([&] { close_up_of(tall, 0.5, 0.5, 2e9); }),
                testing::HasSubstr("a close-up's width"));
}

TEST(CloseUpRecipe, DiffersWithAnyPartOfItsParent) {
    const Recipe parent = close_up_of(drawn_recipe(), 0.5, 0.5, 2000);
    std::vector<Recipe> others(4, parent);
    others[0].close_up.x = 0.6;
    others[1].close_up.parent = share_recipe(busy_recipe());
    others[2].labels.push_back({"Ash"});
    add_stroke(others[3].drawing, {.path = {{0.5, 0.5}}});
    for (const Recipe& other : others) {
        EXPECT_NE(share_recipe(other), share_recipe(parent));
    }
}

TEST(CloseUpRecipe, SaysWhatIsWrongWithAPlace) {
    const Recipe isle = parent_isle();
    const auto fault = [&](double x, double y, double metres) {
        return error_of([&] { close_up_of(isle, x, y, metres); });
    };
    EXPECT_THAT(fault(64, 0.5, 100), HasSubstr("x, as a fraction of the map, is 64"));
    EXPECT_THAT(fault(0.5, std::nan(""), 100), HasSubstr("y, as a fraction"));
    EXPECT_THAT(fault(0.5, 0.5, 5000), HasSubstr("must be from 16 to 4096"));
    EXPECT_THAT(fault(0.5, 0.5, 0), HasSubstr("must be from 16"));

    Recipe wrapped = close_up_of(isle, 0.5, 0.5, 100);
    wrapped.world.wrap = Wrap::x;
    EXPECT_THAT(error_of([&] { recipe_to_text(wrapped); }), HasSubstr("world.wrap must be none"));
    for (const char* text : {"[parent]\nsea = 0.5", "[parent]\nat = [1]\nsea = 0",
                             "[parent]\nat = 1", "[parent]\nat = [0, 0, 0]\nsea = 0"}) {
        EXPECT_THAT(error_of([&] { recipe_from_text(text); }), HasSubstr("at = [0.5, 0.25]"));
    }
    EXPECT_THAT(error_of([&] {
                    recipe_from_text("[parent]\nat = [0, 0]\nsea = 0\n[parent.world]\nsede = 1");
                }),
                HasSubstr("line 5"));
}

TEST(CloseUpRecipe, TakesTheLabelsInItsSquareAlsoAcrossASeam) {
    Recipe parent = recipe_with({"world.size=200x100", "world.wrap=x", "world.width_metres=2000"});
    parent.labels = {{.name = "Far", .x = 0.5}, {.name = "Over", .x = 0.02, .y = 0.6}};
    const Recipe nearer = close_up_of(parent, 0.97, 0.5, 400);
    EXPECT_EQ(nearer.labels, (std::vector<Label>{{.name = "Over", .x = 0.75, .y = 0.75}}));
}

TEST(CloseUpRecipe, KnowsItsPlaceOnThePlanet) {
    const Recipe planet =
        recipe_with({"world.size=64x32", "world.wrap=sphere", "world.width_metres=360000"});
    const Recipe nearer = close_up_of(close_up_of(planet, 0.75, 0.5, 20'000), 0.5, 0.25, 2000);
    const LonLat top = place_on_planet(nearer, 0.5, 0).value();
    EXPECT_NEAR(top.longitude, 90, 1e-9);
    EXPECT_NEAR(top.latitude, 6, 1e-9);
    EXPECT_FALSE(place_on_planet(close_up_of(parent_isle(), 0.5, 0.5, 100), 0.5, 0.5));
}

TEST(CloseUpRecipe, APictureCarriesNoLabelAndNoHeightmapOfAParent) {
    Recipe parent = drawn_recipe();
    parent.labels = {{.name = "Treasure", .x = 0.01, .y = 0.01}};
    const Recipe nearer = close_up_of(close_up_of(parent, 0.5, 0.5, 1000), 0.5, 0.5, 500);
    const std::string text = carried_text(nearer, Carry::settings, {});
    EXPECT_THAT(text, testing::StartsWith("# Left out: its imported heightmap and the labels"));
    EXPECT_THAT(text, testing::Not(testing::AnyOf(HasSubstr("Treasure"), HasSubstr("picture]]"))));
    EXPECT_EQ(recipe_from_text(carried_text(nearer, Carry::all, {})), nearer);
}

TEST(CloseUpRecipe, KeepsItsOwnWorkUnderAParentThatChanged) {
    Recipe parent = parent_isle();
    parent.labels = {{"Old"}};
    Recipe nearer = close_up_of(parent, 0.5, 0.5, 1000);
    nearer.labels.push_back({"Own"});
    nearer.rivers.density = 0.123;
    add_stroke(nearer.drawing, {.path = {{0.5, 0.5}}});

    parent.labels = {{"New"}};
    parent.world.height_range_metres *= 3;
    const Recipe moved = with_parent(nearer, *Planner().plan(parent));
    EXPECT_EQ(*moved.close_up.parent.content, parent);
    EXPECT_EQ(moved.labels, (std::vector<Label>{{"New"}, {"Own"}}));
    EXPECT_EQ(moved.drawing, nearer.drawing);
    EXPECT_EQ(moved.rivers.density, 0.123);
    EXPECT_GT(moved.world.height_range_metres, 2 * nearer.world.height_range_metres);
}

TEST(CloseUpRecipe, IsReachedFromC) {
    using Handle = std::unique_ptr<strata_recipe, decltype(&strata_recipe_free)>;
    const auto own = [](strata_recipe* recipe) { return Handle(recipe, strata_recipe_free); };
    const auto read = [](const Handle& handle) {
        const char* text = strata_recipe_text(handle.get());
        Recipe recipe = recipe_from_text(text);
        strata_free(text);
        return recipe;
    };
    const Handle parent = own(strata_recipe_parse(recipe_to_text(parent_isle()).c_str()));
    const Handle nearer = own(strata_recipe_close_up(parent.get(), 0.4, 0.5, 900));
    EXPECT_EQ(read(nearer), close_up_of(parent_isle(), 0.4, 0.5, 900));
    EXPECT_EQ(read(own(strata_recipe_parent(nearer.get()))), parent_isle());
    EXPECT_EQ(strata_recipe_parent(parent.get()), nullptr);
    EXPECT_THAT(strata_message(), HasSubstr("no close-up"));
}

} // namespace
} // namespace strata::test
