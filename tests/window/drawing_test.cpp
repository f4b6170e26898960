#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "recipe/features.hpp"
#include "recipe/strokes.hpp"
#include "window/desktop.hpp"

namespace strata::test {
namespace {

TEST(Window, ADragIsOneStrokeAndOneStepOfUndo) {
    Desktop desktop;
    desktop.open({"--view", "draw"});
    desktop.drag(700, 300, 900, 300);
    desktop.drag(800, 200, 800, 400);
    ASSERT_TRUE(desktop.unsaved_recipe());
    EXPECT_EQ(desktop.unsaved_recipe()->drawing.strokes->count, 2U);
    desktop.key("ctrl+z");
    const Stroke first = desktop.unsaved_recipe()->drawing.strokes->last;
    EXPECT_EQ(first.brush, Brush::land);
    EXPECT_GT(first.path.back().x, first.path.front().x + 0.1);
    EXPECT_EQ(first.path.back().y, first.path.front().y);
}

TEST(Window, AFeatureIsDrawnMovedAndRemovedInOneStepEach) {
    Desktop desktop;
    desktop.open({"--view", "build"});
    const auto path = [&] { return features_of(desktop.unsaved_recipe().value())[0]->path; };
    desktop.click(52, 117); // Pad
    desktop.drag(700, 300, 800, 380);
    const std::vector<Fractions> drawn = path();
    ASSERT_EQ(drawn.size(), 4U);
    desktop.click(52, 86); // Select
    desktop.drag(750, 340, 850, 340);
    const std::vector<Fractions> moved = path();
    EXPECT_GT(moved[0].x, drawn[0].x + 0.05);
    EXPECT_EQ(moved[0].y, drawn[0].y);
    desktop.key("Delete");
    EXPECT_FALSE(desktop.unsaved_recipe());
    desktop.key("ctrl+z");
    EXPECT_TRUE(path() == moved);
    desktop.key("ctrl+z");
    EXPECT_TRUE(path() == drawn);
}

TEST(Window, ARoadFindsItsWayFromStopToStopInOneStep) {
    Desktop desktop;
    desktop.open({"--view", "build"});
    desktop.click(143, 117); // Road
    desktop.click(700, 300);
    desktop.click(760, 320);
    desktop.click(800, 380);
    desktop.key("Return");
    desktop.click(763, 318); // It joins the stop.
    desktop.click(820, 280);
    desktop.key("Return");
    const Recipe recipe = desktop.unsaved_recipe().value();
    const std::span legs = features_of(recipe);
    ASSERT_EQ(legs.size(), 3U);
    EXPECT_TRUE(legs[0]->finds_its_way() && legs[1]->finds_its_way());
    EXPECT_TRUE(legs[0]->path[1] == legs[1]->path[0] && legs[0]->path[1] == legs[2]->path[0]);
    desktop.key("ctrl+z");
    desktop.key("ctrl+z");
    EXPECT_FALSE(desktop.unsaved_recipe());
}

TEST(Window, ImportsAHeightmapAndKeepsTheRecipeIfItCannot) {
    Desktop desktop;
    write_file(desktop.files / "cut.r16", std::string(17, 'a'));
    write_file(desktop.files / "whole.r16", std::string(18, 'a'));
    desktop.open();
    const auto take = [&](const std::string& name) {
        desktop.key("ctrl+i");
        desktop.type(name);
        desktop.key("Return");
        desktop.key("Return");
    };
    take("cut.r16");
    EXPECT_FALSE(desktop.unsaved_recipe());
    take("whole.r16");
    ASSERT_TRUE(desktop.unsaved_recipe());
    EXPECT_EQ(desktop.unsaved_recipe()->world.size, (Size{3, 3}));
}

} // namespace
} // namespace strata::test
