#include <random>

#include <gmock/gmock.h>

#include "core/drawing/drawing_support.hpp"
#include "recipe/fields.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/grey_picture.hpp"
#include "strata/world.hpp"
#include "support/random_recipes.hpp"
#include "support/support.hpp"
#include "world/draft.hpp"
#include "world/explain.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

constexpr Region drawn_map{0, 0, 96, 96};

/// With shares, an island mask and a large sea, which all might fight a drawing.
Recipe island_to_draw_on() {
    return recipe_with({"world.size=96x96", "world.depth=5", "height.noise=simplex",
                        "height.cell=3", "height.growth=geometric", "height.island=0.7",
                        "height.thresholds=share", "bands.height.mid=0.6",
                        "bands.height.high=0.9"});
}

Grid<float> drawn_field(const Recipe& recipe, Field field = Field::height) {
    return World(recipe).field(field, drawn_map);
}

bool in_ring(int x, int y, int side) {
    const double distance = std::hypot(x - side / 2, y - side / 2) / side;
    return distance > 0.17 && distance < 0.4 && y < side * 0.8;
}

/// What the land and the ring share, as a part of what either covers.
double overlap_with_ring(const Recipe& recipe) {
    const World world(recipe);
    const int side = recipe.world.size.width;
    const Grid<float> heights = world.field(Field::height, {0, 0, side, side});
    double both = 0;
    double either = 0;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool land = heights(x, y) >= world.sea_level();
            both += land && in_ring(x, y, side) ? 1 : 0;
            either += land || in_ring(x, y, side) ? 1 : 0;
        }
    }
    return both / either;
}

Recipe sketched_ring() {
    Levels levels(128, 128);
    for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; ++x) {
            levels(x, y) = in_ring(x, y, 128) ? 32000 : 0;
        }
    }
    Recipe recipe = island_to_draw_on();
    recipe.drawing.sketch = share_picture(std::move(levels));
    return recipe;
}

TEST(Drawing, EverySeedKeepsTheShapeAndChangesItsDetail) {
    Recipe recipe = sketched_ring();
    const Grid<float> first = drawn_field(recipe);
    for (const char* seed : {"a", "b", "c"}) {
        recipe.world.seed = seed;
        EXPECT_GT(overlap_with_ring(recipe), 0.8) << seed;
        EXPECT_NE(drawn_field(recipe), first);
    }
}

TEST(Drawing, ExactnessGoesFromLooselyToAsDrawn) {
    Recipe recipe = sketched_ring();
    recipe.drawing.exactness = 1;
    EXPECT_GT(overlap_with_ring(recipe), 0.96);
    recipe.drawing.exactness = 0;
    EXPECT_THAT(overlap_with_ring(recipe), testing::AllOf(testing::Gt(0.55), testing::Lt(0.9)));
}

TEST(Drawing, StaysInPlaceAtAnotherSize) {
    Recipe recipe = sketched_ring();
    const double small = overlap_with_ring(recipe);
    recipe.world.size = {300, 300};
    EXPECT_NEAR(overlap_with_ring(recipe), small, 0.03);
}

TEST(Drawing, EachBrushMovesItsFieldItsWayAndOnlyNearby) {
    struct Case {
        Brush brush;
        Field field;
        int x;
        float sign;
    };
    const Recipe bare = island_to_draw_on();
    using enum Brush;
    for (const auto& [brush, field, x, sign] :
         {Case{sea, Field::height, 48, -1}, Case{land, Field::height, 10, 1},
          Case{hills, Field::height, 10, 1}, Case{mountains, Field::height, 10, 1},
          Case{valley, Field::height, 48, -1}, Case{raise, Field::height, 48, 1},
          Case{lower, Field::height, 48, -1}, Case{warmer, Field::temperature, 48, 1},
          Case{colder, Field::temperature, 48, -1}, Case{wetter, Field::moisture, 48, 1},
          Case{drier, Field::moisture, 48, -1}}) {
        SCOPED_TRACE(name_of(brush));
        const Recipe drawn = with_strokes(bare, {dab(brush, {x / 96.0, 0.5})});
        const Grid<float> before = drawn_field(bare, field);
        const Grid<float> after = drawn_field(drawn, field);
        EXPECT_GT(sign * (after(x, 48) - before(x, 48)), 0.05F);
        EXPECT_EQ(crop(after, 80, 0, 16, 16), crop(before, 80, 0, 16, 16));
        EXPECT_EQ(World(drawn).sea_level(), World(bare).sea_level());
    }
}

TEST(Drawing, MountainsRiseAboveHillsAndThoseAboveLand) {
    float before = World(island_to_draw_on()).sea_level();
    for (const Brush brush : {Brush::land, Brush::hills, Brush::mountains}) {
        const Recipe recipe =
            with_strokes(island_to_draw_on(), {open_sea(), dab(brush, {0.5, 0.5})});
        const float top = std::ranges::max(drawn_field(recipe).samples());
        EXPECT_GT(top, before + 0.01F) << name_of(brush);
        before = top;
    }
}

TEST(Drawing, FlattensSmoothsAndErases) {
    const Recipe bare = island_to_draw_on();
    Stroke level = dab(Brush::flatten, {0.5, 0.5}, 0.3);
    level.level = 0.7;
    EXPECT_THAT(crop(drawn_field(with_strokes(bare, {level})), 44, 44, 8, 8).samples(),
                testing::Each(testing::FloatNear(0.7F, 1e-5F)));

    const auto bumps = [](const Grid<float>& heights) {
        float sum = 0;
        for (int x = 36; x < 60; ++x) {
            sum += std::abs(heights(x - 1, 48) - 2 * heights(x, 48) + heights(x + 1, 48));
        }
        return sum;
    };
    const Stroke smoothing = dab(Brush::smooth, {0.5, 0.5}, 0.3);
    EXPECT_LT(bumps(drawn_field(with_strokes(bare, {smoothing}))), bumps(drawn_field(bare)) / 2);

    const Recipe erased =
        with_strokes(bare, {dab(Brush::mountains, {0.3, 0.3}), level, smoothing,
                            dab(Brush::drier, {0.5, 0.5}), dab(Brush::eraser, {0.5, 0.5}, 2)});
    for (const Field field : all_fields) {
        EXPECT_EQ(drawn_field(erased, field), drawn_field(bare, field));
    }
}

TEST(Drawing, CrossesTheSeamOfAWrappedMap) {
    Recipe recipe =
        with_strokes(island_to_draw_on(), {open_sea(), dab(Brush::mountains, {0, 0}, 0.2)});
    recipe.world.wrap = Wrap::both;
    const World world(recipe);
    const Grid<float> heights = world.field(Field::height, drawn_map);
    EXPECT_GT(heights(92, 92), world.sea_level());
    EXPECT_LT(heights(48, 48), world.sea_level());
    EXPECT_EQ(world.field(Field::height, {96, -96, 96, 96}), heights);
}

TEST(Drawing, RiversFollowPaintedRain) {
    Recipe recipe = island_to_draw_on();
    recipe.rivers.density = 0.6;
    recipe.erosion.resolution = 96;
    const auto river_pixels = [&](Brush brush) {
        const Stroke all_over = dab(brush, {0.5, 0.5}, 2);
        return std::ranges::count_if(
            World(with_strokes(recipe, {all_over, all_over})).values("river", drawn_map).samples(),
            [](float size) { return size > 0; });
    };
    EXPECT_GT(river_pixels(Brush::wetter), river_pixels(Brush::drier));
}

TEST(Drawing, ADabOfWarmthRestartsNoErosion) {
    const Recipe recipe = drawn_recipe();
    Planner planner;
    const auto before = planner.plan(recipe);
    EXPECT_EQ(planner.plan(with_strokes(recipe, {dab(Brush::warmer, {0.2, 0.2})}))->terrain,
              before->terrain);
}

Stroke random_stroke(std::mt19937& random) {
    const auto share = [&] { return static_cast<double>(random() % 1001) / 1000; };
    Stroke stroke{static_cast<Brush>(random() % brush_names.size()),
                  {0.001 + share() / 8, 0.001 + share() / 8},
                  share(),
                  share(),
                  share()};
    stroke.landform = static_cast<Landform>(random() % landform_count);
    for (auto points = 1 + random() % 3; points > 0; --points) {
        stroke.path.push_back({1.4 * share() - 0.2, 1.4 * share() - 0.2});
    }
    return stroke;
}

TEST(Drawing, ReadsBackJoinsAndIsTheSameHoweverItWasReached) {
    std::mt19937 random(5);
    Recipe recipe = island_to_draw_on();
    recipe.world.size = {96, 24};
    recipe.world.wrap = Wrap::x;
    Drafter drafter;
    drafter.plan(recipe, Gesture::none);
    std::vector<Recipe> history;
    for (int stroke = 0; stroke < 40; ++stroke) {
        history.push_back(recipe);
        add_stroke(recipe.drawing, random_stroke(random));
        drafter.plan(recipe, Gesture::stroke);
    }
    for (const Recipe& shown : {recipe, history[39], history[35], history[20]}) {
        const auto plan = drafter.plan(shown, Gesture::stroke);
        const Recipe read = parse_recipe(format_recipe(shown), "text");
        ASSERT_EQ(read, shown);
        const World fresh(read);
        for (const Field field : all_fields) {
            const Grid<float> whole = fresh.field(field, {-10, -10, 200, 60, 1.5});
            ASSERT_EQ(*Patch().field(*plan, field, {31, 7, 40, 20, 1.5}, {}),
                      crop(whole, 41, 17, 40, 20));
        }
    }
}

TEST(Drawing, ThePixelsExplanationNamesItsSteps) {
    std::vector<std::string> names;
    const Explanation explanation = explain(*Planner().plan(drawn_recipe()), 5, 5);
    for (const auto& step : explanation.fields.height.steps) {
        names.push_back(step.name);
    }
    EXPECT_THAT(names, testing::IsSupersetOf({"imported picture", "drawn land", "drawn ranges"}));
}

TEST(Drawing, TheLongestDrawingIsFreedAndOneMoreStrokeRefused) {
    Drawing drawing;
    EXPECT_THAT(error_of([&] {
                    while (true) {
                        add_stroke(drawing, {.path = {{0.5, 0.5}}});
                    }
                }),
                HasSubstr("at most 20000 strokes"));
    EXPECT_EQ(drawing.strokes->count, 20'000U);
}

TEST(Drawing, AWrongStrokeOrPictureIsRefusedWithItsLine) {
    const auto complaint = [](const std::string& text) {
        return error_of([&] { parse_recipe(text, "a"); });
    };
    const std::string stroke = "[[stroke]]\nbrush = 'land'\n";
    EXPECT_EQ(complaint(stroke + "path = '0.1, 0.2\t0.3 0.4'"), "no error");
    EXPECT_THAT(complaint("[[stroke]]\nbrush = 'lava'"), HasSubstr("line 2: brush is \"lava\""));
    EXPECT_THAT(complaint(stroke + "path = '0.1,0.2 0.3'"), HasSubstr("line 3: the last point"));
    EXPECT_THAT(complaint(stroke + "path = '100,200'"), HasSubstr("x is 100, but must be from -1"));
    EXPECT_THAT(complaint(stroke + "path = ''"), HasSubstr("needs a point"));
    const std::string picture = "[[picture]]\nuse = 'height'\n";
    EXPECT_THAT(complaint(picture + "size = [8000, 8000]\ndata = 'AAAA'"), HasSubstr("cut off"));
    EXPECT_THAT(complaint(picture + "size = [9000, 9000]\ndata = ''"), HasSubstr("8193x8193"));
    EXPECT_THAT(complaint(picture + "size = [2, 2]\ndata = 'a*'"), HasSubstr("Base64"));
}

TEST(StoredPictures, AnyLevelsComeBack) {
    std::mt19937 random(3);
    for (int round = 0; round < 30; ++round) {
        Levels levels(1 + static_cast<int>(random() % 40), 1 + static_cast<int>(random() % 9));
        std::ranges::generate(levels.samples(), [&] { return random() >> round; });
        Recipe recipe;
        recipe.imported.picture = share_picture(levels);
        ASSERT_EQ(parse_recipe(format_recipe(recipe), "text").imported.picture->levels, levels);
    }
}

} // namespace
} // namespace strata::test
