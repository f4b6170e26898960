#include <random>
#include <set>

#include <gmock/gmock.h>

#include "recipe/edits/biome_edits.hpp"
#include "recipe/legend.hpp"
#include "recipe/presets.hpp"
#include "recipe/validate.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

std::string name_at(const Recipe& recipe, const BandChoice& bands) {
    return recipe.biomes[BiomeTable(recipe).biome(bands).value()].name;
}

TEST(BiomeEdits, SplittingABandKeepsTheMapAndTheSea) {
    Recipe recipe;
    split_band(recipe, Field::height, 0);
    EXPECT_EQ(recipe.banding.height.bands[1], (Band{"low 2", 0.21}));
    EXPECT_EQ(name_at(recipe, {1, 1, 0}), "Water");
    EXPECT_EQ(recipe.sea_bands, 2);
    remove_band(recipe, Field::height, 1);
    EXPECT_EQ(recipe, Recipe());
}

TEST(BiomeEdits, RemovingABandTakesTheBiomesThatHadNoOther) {
    Recipe recipe;
    remove_band(recipe, Field::temperature, 0);
    validate(recipe);
    EXPECT_EQ(recipe.biomes.size(), 3U);
    EXPECT_EQ(recipe.banding.temperature.bands[0], (Band{"mild", 0}));
}

TEST(BiomeEdits, RenamingABandRenamesItInTheBiomes) {
    Recipe recipe;
    rename_band(recipe, Field::height, 0, " sea ");
    EXPECT_THAT(recipe.biomes[0].accepts.height, testing::ElementsAre("sea"));
    EXPECT_THAT(error_of([&] { rename_band(recipe, Field::height, 1, "sea"); }),
                HasSubstr("twice"));
    EXPECT_EQ(recipe.banding.height.bands[1].name, "mid");
}

TEST(BiomeEdits, AClickChangesItsCellAndNoOther) {
    std::mt19937 random(3);
    Recipe recipe;
    add_biome(recipe);
    EXPECT_FALSE(BiomeTable(recipe).can_match(5));
    for (int click = 0; click < 60; ++click) {
        const Recipe before = recipe;
        const BandChoice cell{int(random() % 3), int(random() % 3), int(random() % 4) - 1};
        const int biome = click == 0 ? 5 : int(random() % recipe.biomes.size());
        const int rule = assign_biome(recipe, cell, biome);
        ASSERT_EQ(recipe.biomes[rule].name, before.biomes[biome].name);
        if (BiomeTable(before).can_match(biome)) {
            ASSERT_EQ(legend_of(recipe), legend_of(before));
        }
        for (const BandChoice& bands : BiomeTable(recipe).choices()) {
            const bool clicked = bands.height == cell.height &&
                                 bands.temperature == cell.temperature &&
                                 (cell.moisture == any_band || bands.moisture == cell.moisture);
            ASSERT_EQ(name_at(recipe, bands),
                      clicked ? before.biomes[biome].name : name_at(before, bands));
        }
    }
}

TEST(BiomeEdits, RenamingReachesEveryRuleOfABiome) {
    Recipe recipe;
    assign_biome(recipe, {2, 0, any_band}, 0);
    restyle_biome(recipe, 1, "Sea", {1, 2, 3});
    EXPECT_EQ(name_at(recipe, {2, 0, 0}), "Sea");
    EXPECT_EQ(name_at(recipe, {0, 1, 0}), "Sea");
    EXPECT_EQ(std::ranges::count(recipe.biomes, Color{1, 2, 3}, &Biome::color), 2);
}

TEST(BiomeEdits, TogglingLeavesABiomeAtLeastOneBand) {
    Recipe recipe;
    toggle_band(recipe, 4, Field::moisture, 1);
    EXPECT_THAT(recipe.biomes[4].accepts.moisture, testing::ElementsAre("dry", "wet"));
    toggle_band(recipe, 4, Field::moisture, 1);
    EXPECT_THAT(error_of([&] { toggle_band(recipe, 0, Field::height, 0); }),
                HasSubstr("at least one"));
    EXPECT_EQ(recipe, Recipe());
}

TEST(BiomeEdits, AThresholdPushesItsNeighboursAlong) {
    Banding banding = Recipe().banding.height;
    move_threshold(banding, 1, 0.6);
    EXPECT_EQ(banding.bands, (std::vector<Band>{{"low", 0}, {"mid", 0.6}, {"high", 0.68}}));
    move_threshold(banding, 1, 0.9);
    EXPECT_EQ(banding.bands, (std::vector<Band>{{"low", 0}, {"mid", 0.9}, {"high", 0.9}}));
    move_threshold(banding, 2, -1);
    EXPECT_EQ(banding.bands, (std::vector<Band>{{"low", 0}, {"mid", 0}, {"high", 0}}));
}

TEST(BiomeEdits, TheColourBlindPaletteKeepsWaterBlueAndBiomesApart) {
    Recipe recipe;
    use_colour_blind_palette(recipe);
    EXPECT_EQ(to_text(recipe.biomes[0].color), "#0072b2");
    std::set<std::string> colours;
    for (const Biome& biome : recipe.biomes) {
        colours.insert(to_text(biome.color));
    }
    EXPECT_EQ(colours.size(), 5U);
}

TEST(BiomeEdits, TheColourBlindPaletteServesEveryPresetAndSaysWhenItRunsOut) {
    for (const Preset& entry : presets()) {
        Recipe recipe = entry.recipe;
        EXPECT_TRUE(use_colour_blind_palette(recipe)) << entry.name;
    }
    Recipe crowded;
    while (crowded.biomes.size() < 30) {
        add_biome(crowded);
    }
    EXPECT_FALSE(use_colour_blind_palette(crowded));
}

} // namespace
} // namespace strata::test
