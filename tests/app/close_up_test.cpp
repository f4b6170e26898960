#include <gmock/gmock.h>

#include "cli/link.hpp"
#include "recipe/strokes.hpp"
#include "state/document/document.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

Options options_with_close_up(std::vector<const char*> words) {
    words.insert(words.begin(), {"strata", "--preset", "island", "--set", "erosion.resolution=32"});
    return parse_options(static_cast<int>(words.size()), words.data());
}

TEST(CloseUpOption, TakesTheSizeAndTheSettingsThatFollowItButNotTheSeed) {
    const Options options = options_with_close_up(
        {"--size", "300x200", "--close-up", "0.4,0.5,1000", "--set", "rivers.width=2", "--close-up",
         " 0.5, 0.25, 2e2", "--size", "50x40", "--seed", "oak"});
    const auto wanted = [](const std::string& seed) {
        Recipe recipe = close_up_of(
            recipe_with({"erosion.resolution=32", "world.size=300x200", "world.seed=" + seed},
                        "island"),
            0.4, 0.5, 1000);
        EXPECT_EQ(recipe.world.size, (Size{200, 200}));
        recipe.rivers.width = 2;
        recipe = close_up_of(recipe, 0.5, 0.25, 200);
        recipe.world.size = {50, 40};
        return recipe;
    };
    EXPECT_EQ(options.recipe, wanted("oak"));
    EXPECT_EQ(options.with_seed("elm"), wanted("elm"));
}

TEST(CloseUpOption, SaysWhatIsWrongWithIt) {
    for (const char* place : {"0.5,0.5", "0.5,0.5,2km", "", "0.5,0.5,100,1"}) {
        EXPECT_THAT(error_of([&] {
                        options_with_close_up({"--close-up", place});
                    }),
                    testing::HasSubstr("X,Y,METRES"));
    }
    EXPECT_THAT(
        error_of([] {
            options_with_close_up({"--close-up", "0.5,0.5,100", "--set", "height.contrast=9"});
        }),
        testing::HasSubstr("set it before --close-up"));
}

TEST(CloseUpOption, FitsALinkThreeDeep) {
    const Recipe recipe =
        parse_link("preset=planet&size=128x64&set=erosion.resolution%3D32&close-up=0.5,0.5,1e6&"
                   "close-up=0.5,0.5,5e4&close-up=0.5,0.5,4e3")
            .options.recipe;
    EXPECT_EQ(recipe.world.width_metres, 4000);
    const std::string link = format_link(&recipe, "biome", {});
    EXPECT_LT(link.size(), 2500U);
    EXPECT_EQ(parse_link(link).options.recipe, recipe);
}

TEST(CloseUpTrail, GivesEachLevelItsOwnFileAndAsksBeforeItLeavesWork) {
    const Scratch scratch;
    const Recipe isle = recipe_with({"erosion.resolution=32"}, "island");
    const Recipe bay = close_up_of(isle, 0.3, 0.5, 800);
    Document document(isle);
    document.save_as(scratch / "isle.toml");
    int arrivals = 0;
    const auto go = [&](const Recipe& recipe) {
        document.go_along_trail(
            recipe, document.recipe().close_up.parent ? Recipe(document.recipe()) : recipe,
            [&] { ++arrivals; });
    };
    go(bay);
    EXPECT_TRUE(document.file().empty());
    EXPECT_EQ(document.baseline(), bay);
    go(isle);
    EXPECT_EQ(arrivals, 2);
    EXPECT_EQ(document.file(), scratch / "isle.toml");
    EXPECT_EQ(document.trail_end(), bay);

    go(bay);
    add_stroke(document.recipe().drawing, {.path = {{0.5, 0.5}}});
    const Recipe drawn = document.recipe();
    go(isle);
    EXPECT_EQ(document.recipe(), drawn);
    document.accept(document.take_proposal().value());
    EXPECT_EQ(document.recipe(), isle);
    EXPECT_EQ(document.trail_end(), drawn);
    document.undo();
    EXPECT_EQ(document.recipe(), drawn);
    EXPECT_TRUE(document.unsaved());
}

TEST(CloseUpTrail, KeepsAParentsUnsavedWorkUnsaved) {
    Document document(recipe_with({"erosion.resolution=32"}, "island"));
    add_stroke(document.recipe().drawing, {.path = {{0.5, 0.5}}});
    const Recipe drawn = document.recipe();
    const Recipe bay = close_up_of(drawn, 0.3, 0.5, 800);
    document.go_along_trail(bay, bay, [] {});
    EXPECT_TRUE(document.unsaved());
    document.go_along_trail(drawn, bay, [] {});
    EXPECT_EQ(document.recipe(), drawn);
    EXPECT_TRUE(document.unsaved());
}

} // namespace
} // namespace strata::test
