#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "state/lessons/course.hpp"
#include "window/desktop.hpp"

namespace strata::test {
namespace {

/// Saves what the lesson shows, which must be that of `view`.
Image slide_of(Desktop& desktop, const std::string& view) {
    desktop.key("F12");
    desktop.key("Return");
    const std::filesystem::path file = desktop.files / ("world-" + view + "-view.png");
    Image image = read_image(file);
    std::filesystem::remove(file);
    return image;
}

void press_all(Desktop& desktop, const Words& keys) {
    Words script = {"key"};
    script.insert(script.end(), keys.begin(), keys.end());
    desktop.xdotool(script);
}

/// How many samples have the dark theme's colour for a right answer.
int praise_in(const Image& image) {
    int count = 0;
    for (std::size_t i = 0; i < image.samples.size(); i += 3) {
        const auto near = [&](int channel, int value) {
            return std::abs(image.samples[i + channel] - value) < 12;
        };
        count += near(0, 0x3f) && near(1, 0xcf) && near(2, 0x9f) ? 1 : 0;
    }
    return count;
}

// Missing words, an unfilled placeholder or a missing figure would end the explorer.
TEST(LessonWindow, AClickerGoesThroughEveryStepWithItsCodeAndItsParagraph) {
    Desktop desktop;
    desktop.open({"--present"});
    for (const lessons::Lesson& lesson : lessons::course()) {
        const std::string view(lesson.view);
        EXPECT_EQ(slide_of(desktop, view).width, 1280);
        Words keys;
        for (std::size_t step = 0; step <= lesson.steps.size(); ++step) { // and its summary
            keys.insert(keys.end(), {"m", "Page_Down", "c", "Page_Down"});
        }
        press_all(desktop, keys);
        ASSERT_TRUE(desktop.explorer().running()) << view;
    }
    EXPECT_LT(slide_of(desktop, "overview").width, 1280);
    EXPECT_FALSE(desktop.unsaved_recipe());
    desktop.key("ctrl+q");
    EXPECT_EQ(desktop.explorer().wait(), 0);
    EXPECT_EQ(desktop.printed(), "");
}

TEST(LessonWindow, ShuffleChangesTheKnotsThatAreWorkedOut) {
    Desktop desktop;
    desktop.open({"--present", "--step", "2"});
    const Image start = slide_of(desktop, "lesson-1d");
    desktop.key("r");
    EXPECT_FALSE(slide_of(desktop, "lesson-1d") == start);
}

TEST(LessonWindow, ChecksTypedAnswers) {
    Desktop desktop;
    desktop.open({"--present", "--step", "8"});
    const auto answer = [&](const std::string& typed) {
        desktop.type(typed);
        desktop.key("Return");
        desktop.key("Escape");
        return praise_in(slide_of(desktop, "lesson-1d"));
    };
    desktop.key("Return");
    EXPECT_EQ(answer("0,725"), 0);
    desktop.key("Return");
    EXPECT_GT(answer("3 / 8"), 50);
}

TEST(LessonWindow, OpensItsWorldAndKeepsTheUsersOwn) {
    Desktop desktop;
    desktop.open({"--view", "lesson-1d", "--step", "8", "--seed", "mine"});
    desktop.key("o");
    desktop.key("Tab");
    desktop.key("ctrl+s");
    desktop.key("Return");
    const Recipe opened = load_recipe(desktop.files / "world.toml");
    EXPECT_EQ(opened.world.seed, "river");
    EXPECT_EQ(opened.noise.height.noise, Noise::value);
}

TEST(LessonWindow, GoesOnIfTheQuestionAboutUnsavedWorkIsCancelled) {
    Desktop desktop;
    desktop.open();
    desktop.click(90, 193); // the depth
    const Recipe mine = desktop.unsaved_recipe().value();
    press_all(desktop, {"F5", "Escape", "2", "Left", "o"});
    desktop.key("Escape");
    EXPECT_GT(slide_of(desktop, "lesson-1d").width, 1200);
    EXPECT_EQ(desktop.unsaved_recipe(), mine);
}

TEST(LessonWindow, ShowsATranslation) {
    Desktop desktop;
    write_file(desktop.files / "de.toml", "lesson-1d.numbers.title = 'Zufällige Zahlen'");
    write_file(desktop.files / "bad.toml", "lesson-1d.numbers.titel = 'Zufällige Zahlen'");
    const auto shot = [&](const Words& more) {
        Words command = {STRATA_PROGRAM, "--present",    "--window",
                         "600x400",      "--screenshot", "shot.png"};
        command.insert(command.end(), more.begin(), more.end());
        EXPECT_EQ(desktop.run(command), 0);
        return read_image(desktop.files / "shot.png");
    };
    EXPECT_FALSE(shot({}) == shot({"--lesson-words", "de.toml"}));
    EXPECT_EQ(desktop.run({STRATA_PROGRAM, "--lesson-words", "bad.toml"}), 2);
}

TEST(LessonWindow, TheKeysAndThePointerMoveTheSameKnob) {
    Desktop desktop;
    desktop.open({"--present", "--step", "3"});
    const Image start = slide_of(desktop, "lesson-1d");
    press_all(desktop, Words(20, "Down"));
    const Image at_zero = slide_of(desktop, "lesson-1d");
    EXPECT_FALSE(at_zero == start);
    desktop.key("Home");
    EXPECT_TRUE(slide_of(desktop, "lesson-1d") == start);
    desktop.drag(300, 300, 5, 300);
    EXPECT_TRUE(slide_of(desktop, "lesson-1d") == at_zero);
    press_all(desktop, {"Right", "Right", "Page_Up"});
    EXPECT_TRUE(slide_of(desktop, "lesson-1d") == start);
}

TEST(LessonWindow, AHeldArrowKeepsMovingTheKnob) {
    Desktop desktop;
    desktop.open({"--present", "--step", "3"});
    const Image start = slide_of(desktop, "lesson-1d");
    desktop.key("Up");
    const Image nudged = slide_of(desktop, "lesson-1d");
    desktop.key("Home");
    desktop.xdotool({"keydown", "Up", "sleep", "2", "keyup", "Up"});
    const Image held = slide_of(desktop, "lesson-1d");
    EXPECT_FALSE(held == start);
    EXPECT_FALSE(held == nudged);
}

TEST(LessonWindow, NoKeyTouchesTheRecipeOrLeavesTheLessons) {
    Desktop desktop;
    desktop.open({"--view", "biome"});
    desktop.key("r");
    const Recipe mine = desktop.unsaved_recipe().value();
    press_all(desktop, {"F5", "Escape", "Escape"});
    press_all(desktop,
              {"r", "n", "b", "ctrl+z", "ctrl+o", "2", "7", "8", "9", "0", "Tab", "Return"});
    EXPECT_EQ(desktop.unsaved_recipe(), mine);
    EXPECT_LT(slide_of(desktop, "lesson-2d").height, 720);
}

TEST(LessonWindow, RefusesAStepOrAViewThatIsNoLessons) {
    Desktop desktop;
    EXPECT_EQ(desktop.run({STRATA_PROGRAM, "--view", "lesson-fbm", "--step", "8"}), 2);
    EXPECT_EQ(desktop.run({STRATA_PROGRAM, "--view", "height", "--present"}), 2);
}

} // namespace
} // namespace strata::test
