// What the generator keeps from one recipe to the next must never show, and must save work.

#include <gmock/gmock.h>

#include "recipe/fields.hpp"
#include "recipe/file/recipe_text.hpp"
#include "state/generator/generator.hpp"
#include "support/random_recipes.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

constexpr Region cached_region{-3, -2, 40, 30, 0.5};

/// A pane for every product that the window can show.
Request every_pane(const Recipe& recipe) {
    Request request{recipe, {{"layer", Map::of(Field::height, 1), cached_region}}};
    for (const Map& map : listed_maps()) {
        if (!map.product->for_engines) {
            request.specs.push_back({map.name(), map, cached_region, true});
        }
    }
    return request;
}

void expect_fresh_pictures(Generator& generator, const Recipe& recipe) {
    const Request request = every_pane(recipe);
    generator.submit(request);
    wait_until([&] { return generator.done(); });
    const auto snapshot = generator.snapshot();
    ASSERT_EQ(snapshot->error, "");
    const auto fresh = Planner().plan(recipe);
    for (const ImageSpec& spec : request.specs) {
        ASSERT_TRUE(snapshot->images.at(spec.pane)->picture ==
                    picture_of(*fresh, spec.region, spec.map))
            << spec.pane << " of\n"
            << format_recipe(recipe);
    }
}

TEST(Caches, FollowEverySettingByItself) {
    std::mt19937 random(11);
    Generator generator([] {});
    for (const Parameter& row : parameters()) {
        const Recipe busy = busy_recipe_for(row);
        SCOPED_TRACE(row.key);
        Recipe recipe = busy;
        while (recipe == busy) {
            row.set(recipe, random_value(row, random));
        }
        ASSERT_NO_FATAL_FAILURE(expect_fresh_pictures(generator, busy));
        ASSERT_NO_FATAL_FAILURE(expect_fresh_pictures(generator, recipe));
    }
}

TEST(Caches, FollowAnyRunOfEdits) {
    std::mt19937 random(12);
    Generator generator([] {});
    Recipe recipe;
    for (int edit = 0; edit < 120; ++edit) {
        recipe = edit % 20 == 0 ? busy_recipe() : recipe;
        const Parameter& row = parameters()[random() % parameters().size()];
        row.set(recipe, random_value(row, random));
        if (edit % 3 == 0) {
            std::vector<Band>& bands = recipe.banding[all_fields[random() % 3]].bands;
            bands[1].start = bands[2].start * double(random() % 100) / 100;
            recipe.biomes[random() % recipe.biomes.size()].color.red = random() % 256;
        }
        ASSERT_NO_FATAL_FAILURE(expect_fresh_pictures(generator, recipe)) << row.key;
    }
}

TEST(Caches, ABakeGoesOnThroughAChangeOfColour) {
    Recipe recipe = busy_recipe();
    recipe.erosion.resolution = 200;
    std::atomic<int> starts = 0;
    std::atomic<bool> refined = false;
    LivePlanner planner(
        0.15, [&](double share) { starts += share == 0 ? 1 : 0; }, [&] { refined = true; });
    planner.plan(recipe, Gesture::none, true, {});
    recipe.biomes[0].color = {1, 2, 3};
    EXPECT_EQ(planner.plan(recipe, Gesture::none, true, {})->legend[0].color, (Color{1, 2, 3}));
    EXPECT_EQ(starts, 1);
    wait_until([&] { return refined || !planner.refining(); });
    EXPECT_EQ(planner.plan(recipe, Gesture::none, true, {})->recipe, recipe);
}

TEST(Caches, TwoUsersOfAPatchDoNotEvictEachOther) {
    const Job job;
    Recipe recipe = busy_recipe();
    recipe.shape.terraces = 5;
    const auto plan = Planner().plan(recipe);
    const Chain unbaked = {plan->chains.height.front(), Terraces{5}};
    MapPatch patch;
    Picture picture;
    const auto revisions = [&] {
        const Region wider = grown(cached_region, 1);
        paint(Map(), {patch, *plan, cached_region, job}, picture, 1);
        return std::array{patch.field(*plan, Field::height, wider, job).revision,
                          patch.height_of(unbaked, wider, job).revision};
    };
    EXPECT_EQ(revisions(), revisions());
    EXPECT_EQ(picture, picture_of(*plan, cached_region, Map()));
}

} // namespace
} // namespace strata::test
