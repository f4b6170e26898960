#include "recipe/file/recipe_text.hpp"
#include "state/view/pen.hpp"

#include <random>

#include <gmock/gmock.h>

#include "recipe/legend.hpp"
#include "state/document/document.hpp"
#include "state/generator/pane_painter.hpp"
#include "support/support.hpp"
#include "world/redrawn_part.hpp"

namespace strata::test {
namespace {

using testing::ElementsAre;

TEST(Pen, OneStrokeIsOneStepOfUndo) {
    Document document(recipe_with({"world.size=200x100"}));
    const Recipe blank = document.recipe();
    Pen pen;
    pen.press(document.recipe(), {20, 20}, 0);
    for (int x = 21; x <= 120; ++x) {
        pen.drag(document.recipe(), {x, 20}, false);
    }
    pen.lift();
    document.end_step();
    const Strokes& strokes = *document.recipe().drawing.strokes.content;
    EXPECT_EQ(strokes.count, 1U);
    EXPECT_EQ(strokes.last.radius, (Fractions{0.06, 0.12}));
    EXPECT_EQ(strokes.last.path.back(), (Fractions{0.6, 0.2}));
    EXPECT_THAT(strokes.points, testing::AllOf(testing::Gt(10U), testing::Lt(50U)));
    document.undo();
    EXPECT_EQ(document.recipe(), blank);
}

TEST(Pen, ALineHasOnlyItsEndsHoweverFarThePointerGoes) {
    Recipe recipe = recipe_with({"world.size=100x100"});
    Pen pen;
    pen.press(recipe, {10, 10}, 0);
    pen.drag(recipe, {90, 10}, false);
    pen.drag(recipe, {50, 1e9}, true);
    EXPECT_THAT(recipe.drawing.strokes->last.path,
                ElementsAre(Fractions{0.1, 0.1}, Fractions{0.5, 2}));
}

TEST(Pen, AVolcanoFollowsThePointerAndFlattenIsAlwaysFull) {
    Recipe recipe = recipe_with({"world.size=100x100"});
    Pen pen;
    pen.brush = Brush::volcano;
    pen.press(recipe, {10, 10}, 0);
    pen.drag(recipe, {90, 10}, false);
    EXPECT_THAT(recipe.drawing.strokes->last.path, ElementsAre(Fractions{0.9, 0.1}));
    pen.brush = Brush::flatten;
    pen.press(recipe, {10, 10}, 0.6);
    EXPECT_EQ(recipe.drawing.strokes->last.strength, 1);
    EXPECT_EQ(recipe.drawing.strokes->last.level, 0.6);
}

TEST(Pen, AStrokeShowsOverTheOldErosionUntilTheNewIsBaked) {
    Recipe recipe =
        recipe_with({"world.size=64x64", "erosion.resolution=64", "erosion.detail=0.5"}, "island");
    Drafter drafter;
    const auto before = drafter.plan(recipe, Gesture::none);
    const auto corner = [](const Plan& plan) {
        return (*Patch().field(plan, Field::height, {8, 8}, {}))(0, 0) - plan.sea_level;
    };
    ASSERT_LT(corner(*before), 0);

    Pen pen;
    pen.brush = Brush::mountains;
    pen.size = 0.15;
    pen.press(recipe, {8, 8}, 0);
    const auto during = drafter.plan(recipe, Gesture::stroke);
    EXPECT_GT(corner(*during), 0);
    EXPECT_EQ(during->terrain, before->terrain);
    EXPECT_EQ(during->draft, Draft::redrawn);

    run_all(drafter.bakes_of(recipe), {});
    const Region whole{0, 0, 64, 64};
    EXPECT_TRUE(picture_of(*drafter.plan(recipe, Gesture::none), whole) ==
                picture_of(*Planner().plan(recipe), whole));
}

/// It shares no canvas and no bake with the one that it was read from.
std::shared_ptr<const Plan> planned_afresh(const Recipe& recipe) {
    return Planner().plan(parse_recipe(format_recipe(recipe), "text"));
}

TEST(Pen, ARetouchedImageEqualsAFreshOne) {
    std::mt19937 random(3);
    for (const auto& [wrap, region] : {std::pair{"world.wrap=none", Region{-9, -5, 420, 60}},
                                       {"world.wrap=both", Region{-20, -8, 130, 30, 0.25}}}) {
        Recipe recipe = without_bakes(recipe_with({"world.size=400x48", wrap}, "island"));
        Drafter drafter;
        PanePainter painter;
        const ImageSpec spec{"pane", Map("shaded"), region, true};
        auto image = painter.make(spec, drafter.plan(recipe, Gesture::none), nullptr, {});
        int retouched = 0;
        Pen pen;
        pen.size = 0.02;
        pen.landform = Landform::mesa;
        pen.biome = "Heath";
        for (std::size_t stroke = 0; stroke < brush_names.size(); ++stroke) {
            pen.brush = static_cast<Brush>((stroke + 8) % brush_names.size());
            const glm::dvec2 start(stroke % 3 == 0 ? 2 : 180 + random() % 40, random() % 48);
            pen.press(recipe, start, 0.6);
            for (const double way : {0, 9}) {
                pen.drag(recipe, start + way, false);
                const auto plan = drafter.plan(recipe, Gesture::stroke);
                const Region part = redrawn_part(*image->plan, *plan, region).value_or(region);
                retouched += 3 * part.width < region.width ? 1 : 0;
                image = painter.make(spec, plan, image.get(), {});
            }
            const auto fresh = PanePainter().make(spec, planned_afresh(recipe), nullptr, {});
            ASSERT_TRUE(image->picture == fresh->picture) << name_of(pen.brush) << wrap;
            ASSERT_TRUE(image->heights == fresh->heights) << name_of(pen.brush) << wrap;
        }
        EXPECT_GE(retouched, 5) << wrap;
    }
}

TEST(PanePainter, HalvesOnlyALargeStyleThatTakesLongerThanAFrame) {
    const auto plan = Planner().plan(recipe_with({"world.size=32x32"}));
    const auto hurried = [&](const char* map, double frame_seconds, int width = 2000) {
        ImageSpec spec{"pane", Map(map), {-3, 4, 20, 11, 1.5}};
        PanePainter painter(frame_seconds);
        painter.make(spec, plan, nullptr, {});
        spec.region = {-3, 4, width, 511, 1.5};
        return painter.hurried(spec, *plan).region;
    };
    EXPECT_EQ(hurried("atlas", 0), (Region{-2, 2, 1001, 256, 0.75}));
    EXPECT_EQ(hurried("atlas", 0, 500).scale, 1.5);
    EXPECT_EQ(hurried("atlas", 1e9).scale, 1.5);
    EXPECT_EQ(hurried("shaded", 0).scale, 1.5);
}

TEST(Drafter, APlanetIsRoughOnlyInADragAndKeepsWhatIsDragged) {
    Recipe recipe = recipe_with({"world.size=256x128"}, "planet");
    Drafter drafter;
    const float steepness = drafter.plan(recipe, Gesture::none)->steepness;
    recipe.plates.drift += 0.1;
    const auto rough = drafter.plan(recipe, Gesture::drag);
    EXPECT_FALSE(rough->has_rivers());
    EXPECT_EQ(rough->steepness, steepness);
    EXPECT_EQ(rough->legend, legend_of(recipe));
    EXPECT_EQ(rough->recipe.shape.relief_by, ReliefBy::land);

    const ImageSpec spec{"pane", Map("shaded"), {0, 0, 32, 32}};
    PanePainter painter(0);
    painter.make(spec, rough, nullptr, {});
    EXPECT_EQ(painter.hurried(spec, *rough).region, (Region{0, 0, 16, 16, 0.5}));

    recipe.rivers.width += 0.1;
    EXPECT_TRUE(drafter.plan(recipe, Gesture::drag)->has_rivers());
    EXPECT_EQ(drafter.plan(recipe, Gesture::drag)->draft, Draft::rough);
    EXPECT_EQ(drafter.plan(recipe, Gesture::none)->recipe, draft_of(recipe));
    EXPECT_EQ(drafter.plan(recipe, Gesture::none)->draft, Draft::coarse);
}

} // namespace
} // namespace strata::test
