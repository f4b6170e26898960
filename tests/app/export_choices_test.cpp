#include <gmock/gmock.h>

#include "state/export/export_choices.hpp"
#include "support/export_support.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

const ExportChoices everything{.kind = ".png",
                               .maps = {"height", "normal", "splat"},
                               .bits = 16,
                               .resolution = 100,
                               .tiles = {2, 1},
                               .soft_borders = 1.5};

TEST(ExportChoices, SurviveARestart) {
    const Scratch scratch;
    Settings settings;
    remember_export(settings, "export", everything);
    save_settings(settings, scratch.path());
    EXPECT_EQ(recall_export(load_settings(scratch.path()), "export"), everything);
    EXPECT_EQ(recall_export(settings, "other"), ExportChoices{});
}

TEST(ExportChoices, ForMeshesAndTileMapsSurviveARestartAndGoOnlyToTheirOwn) {
    ExportChoices choices{.kind = ".glb"};
    choices.level = {.max_error = 2.5,
                     .texture = true,
                     .hex = true,
                     .tile_size = 32,
                     .clean = true,
                     .tileset = "a b.tsx",
                     .terrains = {{"Water", "Sea"}, {"Łąka. \"x\"", "Grass"}}};
    const Scratch scratch;
    Settings settings;
    remember_export(settings, "export", choices);
    save_settings(settings, scratch.path());
    EXPECT_EQ(recall_export(load_settings(scratch.path()), "export"), choices);

    EXPECT_EQ(choices.options(Recipe()),
              (ExportOptions{.map = "biome", .max_error = 2.5, .texture = true}));
    choices.kind = "tiled";
    EXPECT_EQ(choices.options(Recipe()), (ExportOptions{.target = "tiled",
                                                        .grid = "hex",
                                                        .clean = true,
                                                        .tileset = "a b.tsx",
                                                        .terrains = {"Water=Sea"}}));
    choices.kind = "godot";
    EXPECT_EQ(choices.options(Recipe()), ExportOptions{.target = "godot"});
}

TEST(ExportChoices, APickedMapJoinsTheOthersButOnASheetReplacesThem) {
    using testing::ElementsAre;
    ExportChoices choices{.maps = {"shaded"}};
    const auto pick = [&](const char* name) {
        choices.pick(*Map(name).product);
        return choices.maps;
    };
    EXPECT_THAT(pick("shaded"), ElementsAre("shaded"));
    EXPECT_THAT(pick("atlas"), ElementsAre("shaded", "atlas"));
    EXPECT_THAT(pick("shaded"), ElementsAre("atlas"));
    choices.sheet.wanted = true;
    EXPECT_THAT(pick("ink"), ElementsAre("ink"));
    EXPECT_THAT(pick("ink"), ElementsAre("ink"));
}

TEST(ExportChoices, DamagedOnesTakeTheirDefaults) {
    Settings settings;
    settings.choices = {{"a_kind", ".exr"}, {"a_maps", "lava"},        {"a_resolution", "1e99"},
                        {"a_columns", "0"}, {"a_soft_borders", "nan"}, {"a_rows", "many"},
                        {"b_kind", "quake"}};
    EXPECT_EQ(recall_export(settings, "a").options(Recipe()), ExportOptions{.map = "height"});
    EXPECT_EQ(recall_export(settings, "b"), ExportChoices{});
}

TEST(ExportChoices, KeepOnlyWhatTheKindCanUse) {
    const auto options_for = [](const char* kind) {
        ExportChoices choices = everything;
        choices.kind = kind;
        return choices.options(recipe_with({"world.size=200x100"}));
    };
    const Size tiles{2, 1};
    EXPECT_EQ(options_for(".png"), (ExportOptions{.map = "height,normal,splat",
                                                  .bits = 16,
                                                  .resolution = 100,
                                                  .tiles = tiles,
                                                  .soft_borders = 1.5}));
    EXPECT_EQ(options_for(".tmx"),
              (ExportOptions{.map = "biome", .resolution = 100, .tiles = tiles}));
    EXPECT_EQ(
        options_for("unity"),
        (ExportOptions{.resolution = 129, .tiles = tiles, .target = "unity", .soft_borders = 1.5}));
}

TEST(ExportChoices, EveryKindExportsTheFilesThatItAnnounces) {
    const Recipe recipe = recipe_with({"world.size=40x30"});
    std::vector<std::string> kinds;
    for (const Target& target : targets()) {
        kinds.push_back(target.name);
    }
    for (const Format& format : library_formats()) {
        kinds.push_back(format.extensions[0]);
    }
    for (const std::string& kind : kinds) {
        const Scratch scratch;
        ExportChoices choices = everything;
        choices.kind = kind;
        export_map(recipe, choices.options(recipe),
                   scratch / (choices.target() != nullptr ? "" : choices.offered_name("a")));
        EXPECT_THAT(summarise_export(recipe, choices, "a").files,
                    testing::UnorderedElementsAreArray(scratch.names()));
    }
}

TEST(ExportChoices, AnnounceTheSizeOrTheRefusal) {
    const ExportSummary raw = summarise_export(Recipe(), {.kind = ".r16", .resolution = 2049}, "a");
    EXPECT_EQ(raw.size, "2049 × 1537 samples");
    EXPECT_EQ(raw.amount, "1 file, about 6.3 MB");
    EXPECT_EQ(summarise_export(Recipe(), {.scale = 2}, "a").size, "2048 × 1536 px");
    EXPECT_THAT(
        error_of([] { summarise_export(Recipe(), {.kind = ".glb", .resolution = 9000}, "a"); }),
        testing::HasSubstr("use tiles"));
}

TEST(ExportChoices, TakeThePartInSightOnlyWhenZoomedIn) {
    const Size map{1024, 768};
    Camera camera;
    EXPECT_FALSE(area_in_sight(camera.viewport(map, {701, 333}), map));
    camera.zoom_at(map, camera.viewport(map, {512, 384}), {0, 0}, 4);
    const ExportChoices choices{.scale = 2,
                                .area = area_in_sight(camera.viewport(map, {512, 384}), map)};
    EXPECT_EQ(choices.options(Recipe()),
              (ExportOptions{.map = "biome", .scale = 2, .region = Region{0, 0, 512, 384}}));
    Settings settings;
    remember_export(settings, "export", choices);
    EXPECT_EQ(recall_export(settings, "export"), choices);
}

} // namespace
} // namespace strata::test
