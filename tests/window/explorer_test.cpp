#include <csignal>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "ui/views/view.hpp"
#include "window/desktop.hpp"

namespace strata::test {
namespace {

using testing::ElementsAre;

// Places in the 1280 × 720 window.
void type_seed(Desktop& desktop, const std::string& seed) {
    desktop.click(255, 123);
    desktop.type(seed);
    desktop.key("Return");
}

void drag_depth_to_5(Desktop& desktop) {
    desktop.drag(136, 193, 86, 193);
}

void choose_export_this_map(Desktop& desktop) {
    desktop.click(26, 16);
    desktop.click(90, 190);
}

TEST(Window, ExportsWhatTheCommandLineDoes) {
    Desktop desktop;
    desktop.open();
    type_seed(desktop, "Hello 42");
    drag_depth_to_5(desktop);
    choose_export_this_map(desktop);
    desktop.type("from window");
    desktop.key("Return");

    ASSERT_EQ(desktop.run({STRATA_PROGRAM, "export", "--seed", "Hello 42", "--depth", "5", "--map",
                           "shaded", "-o", "expected.png"}),
              0);
    ASSERT_THAT(desktop.files.names(), ElementsAre("expected.png", "from window.png"));
    EXPECT_TRUE(read_image(desktop.files / "from window.png") ==
                read_image(desktop.files / "expected.png"));
}

TEST(Window, AStyleIsInTheMapsOwnMenu) {
    Desktop desktop;
    desktop.open();
    desktop.click(1235, 51);  // Show
    desktop.click(1100, 125); // Atlas
    choose_export_this_map(desktop);
    desktop.key("Return");
    EXPECT_THAT(desktop.files.names(), ElementsAre("world-atlas.png"));
}

TEST(Window, AsksBeforeOverwriting) {
    Desktop desktop;
    write_file(desktop.files / "world-shaded.png", "precious");
    desktop.open();
    choose_export_this_map(desktop);
    desktop.key("Return");
    EXPECT_EQ(read_file(desktop.files / "world-shaded.png"), "precious");
    desktop.click(890, 392); // Replace
    EXPECT_EQ(load_recipe(desktop.files / "world-shaded.png"), preset("continents"));
}

TEST(Window, TakesANewUserFromTheFirstScreenToAPng) {
    Desktop desktop;
    desktop.open();
    desktop.drag(145, 326, 198, 326); // Sea level
    const Recipe flooded = desktop.unsaved_recipe().value();
    EXPECT_GT(flooded.banding.height.bands[1].start, 0.565);
    EXPECT_EQ(flooded.banding.height.bands[2].start, flooded.banding.height.bands[1].start);

    desktop.click(1235, 16); // Export
    desktop.key("Return");
    desktop.key("Return");
    ASSERT_THAT(desktop.files.names(), ElementsAre("world-shaded.png"));
    EXPECT_EQ(load_recipe(desktop.files / "world-shaded.png"), flooded);
    EXPECT_EQ(read_image(desktop.files / "world-shaded.png").width, 1024);
}

TEST(Window, ExportsThePicturesOfTheClassicMethod) {
    Desktop desktop;
    desktop.open({"--seed", "mine", "--depth", "2"});
    desktop.click(455, 51);  // The classic method
    desktop.click(1200, 51); // Export these pictures
    desktop.key("Return");
    const std::filesystem::path folder = desktop.files / "world-method";
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 2 + 2 + 3);
    ASSERT_EQ(desktop.run({STRATA_PROGRAM, "export", "--preset", "classic", "--seed", "mine",
                           "--size", "128x128", "--depth", "6", "-o", "expected.png"}),
              0);
    EXPECT_TRUE(read_image(folder / "biomes-G6.png") == read_image(desktop.files / "expected.png"));
    EXPECT_EQ(read_image(folder / "layer-2.png").width, 128);
}

TEST(Window, RemembersThatAllToolsAreOn) {
    Desktop desktop;
    const auto has_a_brush = [&] {
        desktop.click(408, 17); // Draw
        desktop.drag(700, 300, 750, 300);
        return desktop.unsaved_recipe().has_value();
    };
    desktop.open();
    EXPECT_FALSE(has_a_brush());
    desktop.click(1130, 17);
    desktop.key("ctrl+q");
    ASSERT_EQ(desktop.explorer().wait(), 0);
    desktop.open();
    EXPECT_TRUE(has_a_brush());
}

TEST(Window, IsWorkedByKeysAlone) {
    Desktop desktop;
    desktop.open();
    desktop.key("ctrl+f");
    desktop.type("sea level");
    desktop.xdotool({"key", "Tab", "Tab", "Right"}); // past the box's own button, to the slider
    const double raised = desktop.unsaved_recipe().value().banding.height.bands[1].start;
    EXPECT_GT(raised, 0.5);
    desktop.key("Return");
    desktop.type("30%");
    desktop.key("Return");
    const Banding banding = desktop.unsaved_recipe().value().banding.height;
    EXPECT_EQ(banding.thresholds, Thresholds::share);
    EXPECT_EQ(banding.bands[1].start, 0.3);
}

TEST(Window, KeepsANameThatIsTypedBeforeItsDialogHasOpened) {
    Desktop desktop;
    desktop.open({"--view", "3d"});
    desktop.xdotool({"key", "--delay", "0", "2", "F12", "r", "n", "1", "Return"});
    EXPECT_FALSE(desktop.unsaved_recipe());
    ASSERT_THAT(desktop.files.names(), ElementsAre("rn1.png"));
    const std::vector<int> samples = read_image(desktop.files / "rn1.png").samples;
    EXPECT_GT(std::ranges::count_if(samples, [](int v) { return v > 90; }),
              std::ssize(samples) / 4);
}

TEST(Window, MutesALayerAndFlipsWorldsWithoutTouchingTheRecipe) {
    Desktop desktop;
    desktop.open({"--view", "biome"});
    int pictures = 0;
    // A row through the middle of the map, clear of any notice.
    const auto look = [&] {
        const std::string name = std::to_string(++pictures) + ".png";
        desktop.key("F12");
        desktop.type(name);
        desktop.key("Return");
        const Image shot = read_image(desktop.files / name);
        const auto row = shot.samples.begin() + shot.height / 3 * shot.width * 3;
        return std::vector(row, row + shot.width * 3);
    };
    desktop.xdotool({"mousemove", "800", "16"});
    const std::vector<int> first = look();
    desktop.xdotool({"key", "k", "n"});
    const std::vector<int> second = look();
    EXPECT_NE(second, first);
    desktop.key("x");
    EXPECT_EQ(look(), first);

    desktop.xdotool({"key", "x", "t", "6"});
    desktop.click(380, 128); // Mute, of the coarsest layer
    desktop.xdotool({"mousemove", "800", "16", "key", "2"});
    EXPECT_NE(look(), second);
    EXPECT_EQ(desktop.unsaved_recipe(), recipe_with({"world.seed=Strata 2"}, "continents"));
}

TEST(Window, UndoesADragInOneStep) {
    Desktop desktop;
    desktop.open();
    type_seed(desktop, "mine");
    drag_depth_to_5(desktop);
    EXPECT_EQ(desktop.unsaved_recipe().value().world.depth, 5);
    desktop.key("ctrl+z");
    EXPECT_EQ(desktop.unsaved_recipe(), recipe_with({"world.seed=mine"}, "continents"));
    desktop.key("ctrl+y");
    EXPECT_EQ(desktop.unsaved_recipe().value().world.depth, 5);
}

TEST(Window, SavesANumberThatIsStillBeingTyped) {
    Desktop desktop;
    save_recipe(preset("classic"), desktop.files / "mine.toml");
    desktop.open({"mine.toml"});
    desktop.click(255, 158); // Size
    desktop.type("2049x768");
    desktop.key("ctrl+s");
    EXPECT_EQ(load_recipe(desktop.files / "mine.toml"), recipe_with({"world.size=2049x768"}));
}

TEST(Window, RemovesABandWhileTheLastBiomeIsChosen) {
    Desktop desktop;
    desktop.open({"--preset", "classic", "--view", "biome-editor"});
    desktop.click(328, 398); // Meadow
    desktop.click(630, 659); // the band "hot", which takes Desert with it
    ASSERT_TRUE(desktop.explorer().running());
    EXPECT_EQ(desktop.unsaved_recipe().value().biomes.size(), 4U);
}

TEST(Window, OffersTheRecipeBackAfterAKillAndAsksBeforeClosing) {
    Desktop desktop;
    desktop.open();
    type_seed(desktop, "survivor");
    desktop.explorer().signal(SIGKILL);
    desktop.explorer().wait();

    desktop.open();
    desktop.key("Return"); // Restore
    desktop.key("ctrl+q");
    ASSERT_TRUE(desktop.explorer().running());
    desktop.key("Return"); // Save
    desktop.key("Return"); // as world.toml
    EXPECT_EQ(desktop.explorer().wait(), 0);
    EXPECT_EQ(load_recipe(desktop.files / "world.toml").world.seed, "survivor");
    EXPECT_FALSE(desktop.unsaved_recipe());
}

TEST(Window, StillDrawsItsTextAfterAChangeOfThemeAndSize) {
    Desktop desktop;
    desktop.open({"--view", "lesson-1d"});
    for (const char* key : {"ctrl+l", "ctrl+plus", "F12", "Return"}) {
        desktop.key(key);
    }
    const std::vector<int> samples = read_image(desktop.files / "world-lesson-1d-view.png").samples;
    EXPECT_GT(std::ranges::count_if(samples, [](int v) { return v > 220; }),
              std::ssize(samples) / 2);
    EXPECT_GT(std::ranges::count_if(samples, [](int v) { return v < 60; }), 5000);
}

TEST(Window, OpensEveryViewByName) {
    Desktop desktop;
    std::set<std::uint64_t> pictures;
    for (const ui::ViewEntry& entry : ui::view_table()) {
        const std::string& view = entry.name;
        ASSERT_EQ(desktop.run({STRATA_PROGRAM, "--view", view, "--window", "800x500", "--preset",
                               "planet", "--size", "128x64", "--set", "erosion.resolution=64",
                               "--set", "climate.resolution=128", "--screenshot", "shot.png"}),
                  0)
            << view;
        EXPECT_EQ(desktop.printed(), "") << view;
        // Below the tabs and above the status bar, which differ whatever the view draws.
        const Image shot = read_image(desktop.files / "shot.png");
        ASSERT_EQ(shot.width, 800);
        const auto middle = std::span(shot.samples).subspan(800 * 3 * 150, 800 * 3 * 300);
        EXPECT_TRUE(pictures.insert(checksum(std::as_bytes(middle))).second) << view;
    }
    EXPECT_EQ(desktop.run({STRATA_PROGRAM, "--view", "nothing"}), 2);
    EXPECT_EQ(desktop.run({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", STRATA_PROGRAM}), 1);
}

TEST(Window, SurvivesRandomClicksKeysAndResizes) {
    const Words keys = {"1",      "2",      "3",      "6",      "7",      "8",      "9",
                        "0",      "r",      "c",      "l",      "p",      "d",      "f",
                        "a",      "plus",   "minus",  "Tab",    "F1",     "Escape", "Escape",
                        "Escape", "ctrl+z", "ctrl+y", "ctrl+g", "ctrl+l", "t",      "m"};
    std::mt19937 random(1);
    const auto below = [&](int most) { return std::to_string(random() % most); };
    Desktop desktop;
    desktop.open({"--size", "300x200"});
    for (int round = 0; round < 12; ++round) {
        // The menu bar is left out, as it could quit or write files anywhere.
        const auto somewhere = [&] {
            return Words{"mousemove", below(1280), std::to_string(26 + random() % 690)};
        };
        Words script;
        const auto add = [&](const Words& words) {
            script.insert(script.end(), words.begin(), words.end());
            script.insert(script.end(), {"sleep", "0.03"});
        };
        for (int gesture = 0; gesture < 6; ++gesture) {
            add(somewhere());
            add({"click", std::array{"1", "1", "1", "3", "4", "5"}[random() % 6]});
            add({"mousedown", "1"});
            add(somewhere());
            add({"mouseup", "1"});
            add({"key", keys[random() % keys.size()]});
        }
        desktop.xdotool(script);
        ASSERT_TRUE(desktop.explorer().running()) << "round " << round;
        desktop.xdotool({"search", "--name", ". Strata", "windowsize",
                         std::to_string(400 + random() % 881),
                         std::to_string(300 + random() % 421)});
    }
    EXPECT_TRUE(desktop.explorer().running());
}

} // namespace
} // namespace strata::test
