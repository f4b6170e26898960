// Format 2 gives the best method, and format 1 what it always gave. frozen_test.cpp holds the bits.

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "recipe/file/comments.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/grey_picture.hpp"
#include "recipe/presets.hpp"
#include "strata/world.hpp"
#include "support/support.hpp"
#include "world/planner.hpp"
#include "world/warnings.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

const std::filesystem::path typed_for_0_2 = STRATA_SOURCE_DIR "/tests/fixtures/typed-0.2";

TEST(FormatTwo, AMissingKeyTakesTheLibrarysDefault) {
    EXPECT_EQ(recipe_from_text("format = 2"), Recipe());
    EXPECT_THAT(recipe_to_text(Recipe()), testing::StartsWith("format = 2\n"));
}

TEST(FormatTwo, EveryPresetHasGulliesAndRiverBeds) {
    for (const auto& [name, description, recipe] : presets()) {
        EXPECT_GE(recipe.erosion.detail, 0.5) << name;
        EXPECT_TRUE(recipe.erosion.margin > 0 || recipe.shape.sea_margin > 0) << name;
        EXPECT_GT(recipe.rivers.depth, 0) << name;
        EXPECT_LT(recipe.rivers.depth, recipe.world.height_range_metres / 100) << name;
        EXPECT_EQ(recipe.rivers.taper, 1) << name;
    }
}

/// In metres, of the deepest river.
double deepest_river(const Recipe& recipe) {
    const World world(recipe);
    const Region map{0, 0, recipe.world.size.width, recipe.world.size.height};
    const Grid<float> rivers = world.values("river", map);
    const Grid<float> surface = world.surface(map);
    const Grid<float> ground = world.field(Field::height, map);
    double deepest = -1;
    for (std::size_t i = 0; i < rivers.samples().size(); ++i) {
        if (rivers.samples()[i] > 0) {
            deepest = std::max<double>(deepest, surface.samples()[i] - ground.samples()[i]);
        }
    }
    return deepest * recipe.world.height_range_metres;
}

TEST(FormatTwo, TheSameWordsGiveRiversABed) {
    std::string text = read_file(typed_for_0_2 / "water.toml");
    EXPECT_EQ(deepest_river(recipe_from_text(text)), 0);
    text.replace(text.find("format = 1"), 10, "format = 2");
    EXPECT_GT(deepest_river(recipe_from_text(text)), 2);
}

TEST(FormatTwo, ClassicIsTheLiteralMethod) {
    const Region region{0, 0, 64, 48};
    Recipe literal = recipe_from_text("format = 1");
    Recipe classic = preset("classic");
    literal.noise.height.contrast = classic.noise.height.contrast = 3;
    for (const char* map : {"height", "temperature", "moisture", "biome", "shaded"}) {
        EXPECT_EQ(World(classic).colors(map, region), World(literal).colors(map, region)) << map;
    }
}

TEST(FormatTwo, SummitsAreRoundInEveryPresetButClassic) {
    for (auto [name, description, recipe] : presets()) {
        recipe.world.seed = "0";
        recipe.noise.height.contrast = 6;
        recipe.erosion.resolution = 64;
        recipe.climate = {};
        recipe.banding.height.thresholds = Thresholds::value;
        const Size size = recipe.world.size;
        const Grid<float> heights =
            World(recipe).field(Field::height, {0, 0, size.width / 8, size.height / 8, 0.125});
        const auto level_with_the_top =
            std::ranges::count(heights.samples(), std::ranges::max(heights.samples()));
        EXPECT_EQ(level_with_the_top > 3, name == "classic") << name << ": " << level_with_the_top;
    }
}

TEST(FormatTwo, WarnsOfPlateausUnderSoftLimitsToo) {
    const auto warnings = [](const std::string& contrast) {
        const Recipe recipe = recipe_with({"height.contrast=" + contrast}, "continents");
        return warnings_of(*Planner().plan(recipe), {});
    };
    EXPECT_TRUE(warnings("2.4").empty());
    const std::vector<Warning> flat = warnings("50");
    ASSERT_EQ(flat.size(), 1U);
    EXPECT_THAT(flat[0].text, HasSubstr("height is clamped flat at 0 and 1"));
}

TEST(Migration, KeepsWhatARecipeStates) {
    const Recipe recipe = load_recipe(typed_for_0_2 / "dotted-keys.toml");
    EXPECT_EQ(recipe.erosion.detail, 0.4);
    EXPECT_EQ(recipe.erosion.margin, 0);
    EXPECT_EQ(recipe.rivers.taper, 0.5);
    EXPECT_EQ(recipe.rivers.depth, 0);
}

TEST(Migration, SavingAnOldFileKeepsItsCommentsAndItsWorld) {
    for (const char* file : {"no-format.toml", "water.toml", "dotted-keys.toml", "lists.toml"}) {
        const std::string text = read_file(typed_for_0_2 / file);
        const std::string saved = Comments(text).put_into(format_recipe(recipe_from_text(text)));
        EXPECT_THAT(saved, testing::StartsWith(split(text, "\n")[0] + "\nformat = 2\n"));
        EXPECT_EQ(recipe_from_text(saved), recipe_from_text(text)) << file;
        EXPECT_EQ(saved.find("strength = 0.6  # a good start\n") != std::string::npos,
                  file == std::string("water.toml"));
    }
}

TEST(Migration, OnlyADrawingKeepsTheOldBrushes) {
    EXPECT_EQ(recipe_from_text("stroke = []").drawing.model, DrawingModel::direct);
    Recipe imported;
    imported.imported.picture = share_picture(Levels(2, 2));
    const std::string text = recipe_to_text(imported);
    const std::string picture = text.substr(text.find("size = [2, 2]"));
    const auto model = [&](const std::string& use) {
        return recipe_from_text("[[picture]]\nuse = '" + use + "'\n" + picture).drawing.model;
    };
    EXPECT_EQ(model("Height"), DrawingModel::direct);
    EXPECT_EQ(model("Sketch"), DrawingModel::hints);
}

TEST(Migration, RefusesWhatItCannotRead) {
    const auto complaint = [](const char* text) {
        return error_of([&] { recipe_from_text(text); });
    };
    EXPECT_THAT(complaint("\nformat = 3\n[future]"),
                HasSubstr("line 2: this recipe has format 3, from a newer Strata"));
    for (const char* text :
         {"format = 0", "format = 1.5", "format = 'one'", "format = nan", "[format]"}) {
        EXPECT_THAT(complaint(text), HasSubstr("line 1: format must be the number 2")) << text;
    }
    EXPECT_THAT(complaint("format = 1\nerosion = 0.5"), HasSubstr("line 2: "));
    EXPECT_THAT(complaint("[rivers]\ndepth = -1"), HasSubstr("line 2: rivers.depth is -1"));
}

} // namespace
} // namespace strata::test
