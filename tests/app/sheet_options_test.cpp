#include "outputs/print/print_table.hpp"
#include "recipe/file/recipe_text.hpp"
#include "support/export_support.hpp"

namespace strata::test {
namespace {

using SheetOptions = Exporting;

TEST_F(SheetOptions, TheLibrarySaysWhatItLacks) {
    EXPECT_THAT(refusal("a.png", {.page = "A2"}), HasSubstr("need the strata program"));
    EXPECT_THAT(refusal("a.svg", {}), HasSubstr("need the strata program"));
    EXPECT_THAT(refusal("a.geojson", {}), HasSubstr("need the strata program"));
    EXPECT_THAT(scratch.names(), testing::IsEmpty());
}

#ifdef STRATA_HAS_PRINT
TEST_F(SheetOptions, PagesAreNamedOrMeasured) {
    outputs = program_outputs();
    const auto pixels = [&](const char* page, const Region& region = {0, 0, 4, 3}) {
        return listed("a.png", {.region = region, .page = page}).front().size;
    };
    EXPECT_EQ(pixels("A2"), (Size{7016, 4961}));
    EXPECT_EQ(pixels("A2", {0, 0, 3, 4}), (Size{4961, 7016}));
    EXPECT_EQ(pixels(" LETTER-portrait"), (Size{2550, 3300}));
    EXPECT_EQ(pixels("24 × 36 in"), (Size{7200, 10800}));
    EXPECT_EQ(pixels("25.4x50.8cm"), pixels("254x508"));
}

TEST_F(SheetOptions, WrongOnesAreRefusedByName) {
    outputs = program_outputs();
    EXPECT_THAT(refusal("a.png", {.page = "A9"}), HasSubstr("there is no page \"A9\""));
    EXPECT_THAT(refusal("a.png", {.page = "1x1"}), HasSubstr("each side must be"));
    EXPECT_THAT(refusal("a.png", {.page = "A0", .dpi = 1200}), HasSubstr("limit is 32767"));
    EXPECT_THAT(refusal("a.jpg", {.dpi = 300}),
                HasSubstr("for a .png sheet, a .pdf sheet or a .svg sheet"));
    EXPECT_THAT(refusal("a.png", {.title = "a\nb"}), HasSubstr("one line"));
    EXPECT_THAT(refusal("a.png", {.scale = 2, .page = "A4"}),
                HasSubstr("page and its dpi set a sheet's size"));
    EXPECT_THAT(refusal("a.pdf", {.units = "leagues"}), HasSubstr("metric or miles"));
    EXPECT_THAT(refusal("a.png", {.grid = "tri", .page = "A4"}), HasSubstr("square or hex"));
    EXPECT_THAT(refusal("a.png", {.grid = "hex", .page = "A4", .grid_step = 0.01}),
                HasSubstr("from 1.6 to 480 metres"));
    recipe.world = {.size = {180, 90}, .wrap = Wrap::sphere};
    EXPECT_THAT(refusal("a.png", {.page = "A4", .projection = "cube"}),
                HasSubstr("is not for a .png sheet"));
    EXPECT_THAT(refusal("a.png", {.grid = "hex", .page = "A4"}), HasSubstr("graticule instead"));
    EXPECT_THAT(refusal("a.geojson", {.projection = "mercator"}),
                HasSubstr("takes no --projection"));
    EXPECT_THAT(refusal("a.geojson", {.region = Region{150, 0, 50, 50}}),
                HasSubstr("passes the date line"));
}
#endif

TEST(Labels, AreSavedInTheRecipe) {
    Recipe recipe;
    EXPECT_THAT(format_recipe(recipe), testing::Not(HasSubstr("label")));
    recipe.labels = {{"\"Ré\" \\ #1", Label::Kind::water, 0.1, 1, 2.5, -30, 20}, {"Town"}};
    EXPECT_EQ(recipe_from_text(recipe_to_text(recipe)), recipe);

    const auto refused = [](const std::string& keys) {
        return error_of(
            [&] { recipe_from_text(format_recipe({}) + "[[label]]\nname = 'a'\n" + keys); });
    };
    EXPECT_THAT(refused("at = [512, 300]"), HasSubstr("fractions of the map"));
    EXPECT_THAT(refused("at = [0, 0]\nkind = 'inn'"), HasSubstr("must be town, city"));
    recipe.labels[0].x = 2;
    EXPECT_THAT(error_of([&] { recipe_to_text(recipe); }),
                HasSubstr("is 2, but must be from 0 to 1"));
}

} // namespace
} // namespace strata::test
