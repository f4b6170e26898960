#include <gmock/gmock.h>

#include "window/desktop.hpp"

namespace strata::test {
namespace {

TEST(Globe, TurnsWithADragAndIsExportedAsItIsSeen) {
    Desktop desktop;
    desktop.open({"--preset", "classic", "--size", "256x128", "--set", "world.wrap=sphere", "--set",
                  "height.noise=perlin"});
    desktop.key("g");
    const std::vector<int> first = top_of_view(desktop);
    desktop.drag(700, 400, 900, 400);
    const std::vector<int> turned = top_of_view(desktop);
    EXPECT_FALSE(turned == first);
    desktop.key("plus");
    EXPECT_FALSE(top_of_view(desktop) == turned);
    desktop.key("f");
    EXPECT_TRUE(top_of_view(desktop) == turned);
    EXPECT_FALSE(desktop.unsaved_recipe());

    for (const char* key : {"ctrl+e", "Return", "Return"}) {
        desktop.key(key);
    }
    const Image exported = read_image(desktop.files / "world-satellite.png");
    EXPECT_EQ(exported.width, 128);
    EXPECT_EQ(exported.height, 128);
    EXPECT_EQ(exported.at(0, 0, 3), 0);
}

} // namespace
} // namespace strata::test
