#include <gmock/gmock.h>

#include "recipe/biome_table.hpp"
#include "window/desktop.hpp"

namespace strata::test {
namespace {

TEST(Navigation, ArrowsAndAltLeadToEachMenu) {
    for (const Words& keys : {Words{"F10", "Right"}, Words{"alt+e"}, Words{"alt+v", "Left"}}) {
        Desktop desktop;
        desktop.open({"--view", "height"});
        for (const std::string& key : keys) {
            desktop.key(key);
        }
        desktop.xdotool({"key", "Down", "Down", "Return"}); // Next seed
        EXPECT_EQ(desktop.unsaved_recipe().value().world.seed, "Strata 2") << keys[0];
    }
}

TEST(Navigation, TheLayersStayThoseOfTheHeightAfterALookAtAnotherField) {
    Desktop desktop;
    desktop.open({"--view", "layers"});
    const std::vector<int> before = top_of_view(desktop);
    desktop.key("5"); // Moisture
    desktop.key("6");
    EXPECT_TRUE(top_of_view(desktop) == before);
}

TEST(Navigation, TheLayersTabLeadsBackFromOneLayerToAll) {
    Desktop desktop;
    desktop.open({"--view", "layers"});
    const std::vector<int> all = top_of_view(desktop);
    desktop.click(420, 180);
    EXPECT_FALSE(top_of_view(desktop) == all);
    desktop.click(425, 51);
    EXPECT_TRUE(top_of_view(desktop) == all);
}

TEST(Navigation, AnEmptyMapOffersWhatFillsIt) {
    Desktop desktop;
    desktop.open({"--view", "river", "--size", "200x150"});
    desktop.click(360, 79);
    EXPECT_GT(desktop.unsaved_recipe().value().rivers.density, 0);
}

TEST(Navigation, FlipsToThePinnedWorldInTheComparisonToo) {
    Desktop desktop;
    desktop.open({"--view", "compare"});
    // The last row is below the reminder.
    const auto row = [&] {
        const std::vector<int> top = top_of_view(desktop);
        return std::vector(top.end() - 2400, top.end());
    };
    const std::vector<int> pinned = row();
    desktop.xdotool({"key", "k", "n"});
    EXPECT_FALSE(row() == pinned);
    desktop.key("x");
    EXPECT_TRUE(row() == pinned);
}

TEST(Navigation, ANarrowBiomeEditorListsTheBandsThatDoNotFitBesideItsChart) {
    Desktop desktop;
    desktop.open({"--preset", "classic", "--view", "biome-editor"});
    desktop.xdotool({"search", "--name", ". Strata", "windowsize", "900", "600"});
    desktop.click(780, 139); // Where moisture is
    desktop.click(715, 235); // wet
    desktop.click(748, 220); // the middle cell
    EXPECT_TRUE(decides_biomes(desktop.unsaved_recipe().value(), Field::moisture));
}

TEST(Navigation, ThePinnedPixelWarnsThatItCountsMutedLayers) {
    Desktop desktop;
    desktop.open({"--preset", "clouds", "--view", "height"});
    // Nothing but a warning is orange here.
    const auto warns = [&] {
        const std::vector<int> top = top_of_view(desktop);
        int orange = 0;
        for (std::size_t i = 0; i + 2 < top.size(); i += 3) {
            orange += top[i] > 160 && top[i] > top[i + 2] + 80 ? 1 : 0;
        }
        return orange > 20;
    };
    desktop.click(600, 400);
    EXPECT_FALSE(warns());
    desktop.xdotool({"key", "t", "6"});
    desktop.click(606, 107); // Mute, of the coarsest layer
    desktop.key("3");
    EXPECT_TRUE(warns());
}

TEST(Navigation, The3DViewHasItsSunAtTheTopOfTheSidePanel) {
    Desktop desktop;
    desktop.open({"--preset", "classic", "--size", "128x128", "--view", "3d"});
    const std::vector<int> before = top_of_view(desktop);
    desktop.click(90, 123); // Sun from
    EXPECT_FALSE(top_of_view(desktop) == before);
    EXPECT_FALSE(desktop.unsaved_recipe());
}

TEST(Navigation, AWalkMovesWhileAKeyIsHeldAndThenComesToRest) {
    Desktop desktop;
    desktop.open({"--preset", "classic", "--size", "64x64", "--set", "world.width_metres=2000",
                  "--view", "walk"});
    const std::vector<int> start = top_of_view(desktop);
    desktop.xdotool({"keydown", "e", "sleep", "1", "keyup", "e"});
    EXPECT_FALSE(top_of_view(desktop) == start);
    desktop.key("f");
    EXPECT_TRUE(top_of_view(desktop) == start);
    EXPECT_FALSE(desktop.unsaved_recipe());
}

TEST(Navigation, APageOfSeedsHasNoEmptyPlace) {
    Desktop desktop;
    ASSERT_EQ(desktop.run({STRATA_PROGRAM, "--view", "seeds", "--window", "1440x860",
                           "--screenshot", "shot.png"}),
              0);
    const std::vector<int> samples = read_image(desktop.files / "shot.png").samples;
    const auto last_place = samples.begin() + std::ptrdiff_t{3} * (780 * 1440 + 1300);
    EXPECT_GT(*std::max_element(last_place, last_place + 300), 90);
}

} // namespace
} // namespace strata::test
