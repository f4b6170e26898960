#include <gmock/gmock.h>

#include "recipe/close_up.hpp"
#include "window/desktop.hpp"

namespace strata::test {
namespace {

TEST(CloseUpWindow, FramesTheGlobeGoesDownAndComesBack) {
    Desktop desktop;
    desktop.open({"--preset", "classic", "--size", "128x64", "--set", "world.wrap=sphere", "--set",
                  "erosion.resolution=32", "--view", "globe"});
    desktop.key("n");
    const Recipe planet = desktop.unsaved_recipe().value();
    desktop.key("z");
    desktop.key("Escape");
    desktop.key("z");
    desktop.key("plus");
    desktop.drag(700, 400, 600, 400);
    EXPECT_EQ(desktop.unsaved_recipe(), planet);

    desktop.key("z");
    const Recipe nearer = desktop.unsaved_recipe().value();
    ASSERT_TRUE(is_close_up(nearer));
    EXPECT_EQ(*nearer.close_up.parent.content, planet);
    const LonLat middle = place_on_planet(nearer, 0.5, 0.5).value();
    EXPECT_NEAR(middle.longitude, 11, 4);
    EXPECT_NEAR(middle.latitude, 20, 0.5);
    EXPECT_NEAR(nearer.world.width_metres, 350, 20);

    desktop.key("shift+z");
    EXPECT_EQ(desktop.unsaved_recipe(), planet);
}

} // namespace
} // namespace strata::test
