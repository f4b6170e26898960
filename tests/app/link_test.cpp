#include <random>

#include <gmock/gmock.h>

#include "cli/link.hpp"
#include "recipe/grey_picture.hpp"
#include "recipe/presets.hpp"
#include "recipe/strokes.hpp"
#include "state/tasks/memory.hpp"
#include "strata/error.hpp"

namespace strata::test {
namespace {

std::string fault_of_link(const std::string& text) {
    try {
        parse_link(text);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

TEST(Link, GivesBackEveryPresetWithItsDrawingAndItsPlace) {
    for (const Preset& one : presets()) {
        Recipe recipe = one.recipe;
        recipe.world.seed = "Łódź & 100% #1\n[erosion]";
        if (recipe.world.wrap == Wrap::none) {
            add_stroke(recipe.drawing, {.path = {{0.25, 0.5}, {0.5, 0.75}}});
        }
        const std::string text = format_link(&recipe, "lesson-2d", 3);
        EXPECT_THAT(text, testing::MatchesRegex("[-_a-zA-Z0-9=&]+"));
        const Link link = parse_link(text);
        EXPECT_EQ(recipe_to_text(link.options.recipe), recipe_to_text(recipe)) << one.name;
        EXPECT_EQ(link.options.view, "lesson-2d");
        EXPECT_EQ(link.options.step, 3);
    }
}

TEST(Link, TakesTheOptionsOfTheCommandLineAsText) {
    const Link link = parse_link("preset=island&seed=--help%20%C5%81&set=world.depth%3D3&present");
    Recipe wanted = preset("island");
    wanted.world.seed = "--help Ł";
    wanted.world.depth = 3;
    EXPECT_EQ(link.options.recipe, wanted);
    EXPECT_TRUE(link.has_world && link.options.present);
    EXPECT_FALSE(parse_link("view=3d").has_world);
}

TEST(Link, HandsInAnswersAsTheyWereTyped) {
    const Answers answers = {{"lesson-1d", {"3/8", "", "f = 70%; &seed=#α"}},
                             {"lesson-2d", {"-0,5"}}};
    const Link link = parse_link(format_link(nullptr, "lesson-1d", 8, answers));
    EXPECT_EQ(link.options.answers, answers);
    EXPECT_FALSE(link.has_world);
    EXPECT_EQ(format_link(nullptr, "lesson-1d", 8,
                          {{"lesson-1d", {"0.375", ""}}, {"lesson-2d", {"", ""}}}),
              "view=lesson-1d&step=8&answers=lesson-1d;0.375");
}

TEST(Link, KeepsTheNameOfALessonAsText) {
    const Answers answers = {{"a&preset=island;%", {"1"}}};
    const Link link = parse_link(format_link(nullptr, "overview", {}, answers));
    EXPECT_EQ(link.options.answers, answers);
    EXPECT_FALSE(link.has_world);
}

TEST(Link, SaysWhatIsWrongWithIt) {
    using testing::HasSubstr;
    EXPECT_THAT(fault_of_link("screenshot=a.png"), HasSubstr("takes no"));
    EXPECT_THAT(fault_of_link("seed=100%"), HasSubstr("stray %"));
    EXPECT_THAT(fault_of_link("seed=a%00b"), HasSubstr("not text"));
    EXPECT_THAT(fault_of_link("seed=" + std::string(most_link_letters, 'a')), HasSubstr("letters"));
    const Recipe recipe = preset("island");
    const std::string whole = format_link(&recipe, "overview", {});
    for (std::size_t length = whole.find("recipe=") + 7; length < whole.size(); length += 97) {
        EXPECT_THAT(fault_of_link(whole.substr(0, length)), HasSubstr("cut short")) << length;
    }
}

TEST(Link, RefusesARecipeThatIsTooLarge) {
    std::mt19937 random(1);
    Levels levels(256, 256);
    std::ranges::generate(levels.samples(), [&] { return static_cast<std::uint16_t>(random()); });
    Recipe recipe;
    recipe.imported.picture = share_picture(std::move(levels));
    EXPECT_THAT([&] { format_link(&recipe, "overview", {}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("too large for a link")));
}

TEST(PageMemory, HoldsEveryPresetButNotTheFinestBake) {
    constexpr double of_a_small_laptop = 0.5e9;
    for (const Preset& one : presets()) {
        EXPECT_LT(bytes_to_bake(one.recipe), of_a_small_laptop) << one.name;
    }
    Recipe finest = preset("alpine");
    finest.world.size = {1024, 1024};
    finest.erosion.resolution = limits::bake_side;
    EXPECT_GT(bytes_to_bake(finest), 1e9);
}

} // namespace
} // namespace strata::test
