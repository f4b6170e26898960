#include "state/export/export_form.hpp"

#include <fmt/ranges.h>

#include "outputs/print/print_table.hpp"
#include "support/export_support.hpp"

namespace strata::test {
namespace {

/// Every option that the dialog has a row for.
ExportForm full_form(const std::string& kind) {
    return {kind,
            {.map = "height,normal,splat",
             .bits = 16,
             .scale = 2,
             .region = Region{4, 2, 20, 10},
             .resolution = 100,
             .tiles = Size{2, 1},
             .soft_borders = 1.5,
             .max_error = 2.5,
             .texture = true,
             .water = true,
             .grid = "hex",
             .tile_size = 32,
             .transitions = true,
             .clean = true,
             .tileset = "a b.tsx",
             .terrains = {"Water=Sea", "Łąka. \"x\"=Grass"},
             .page = "A5",
             .dpi = 150,
             .title = "The Isle",
             .projection = "mercator",
             .centre_longitude = 40,
             .centre_latitude = 20,
             .graticule = true}};
}

TEST(ExportForm, SurvivesARestart) {
    const Scratch scratch;
    Settings settings;
    remember_export(settings, "export", full_form("godot"));
    save_settings(settings, scratch.path());
    EXPECT_EQ(recall_export(load_settings(scratch.path()), "export"), full_form("godot"));
    EXPECT_EQ(recall_export(settings, "other"), ExportForm{});
    remember_export(settings, "export", {});
    EXPECT_EQ(recall_export(settings, "export"), ExportForm{});
}

TEST(ExportForm, ARepeatedExportDoesNotGiveTheNextRecipeAway) {
    Settings settings;
    remember_export(settings, "last", {".png", {.carry = "all"}});
    const Recipe next;
    EXPECT_EQ(recall_export(settings, "last").request(next, "a").carry, Carry::settings);
}

TEST(ExportForm, DamagedOptionsTakeTheirDefaults) {
    Settings settings;
    settings.choices = {{"a.kind", ".exr"}, {"a.map", "lava"},         {"a.resolution", "1e99"},
                        {"a.tiles", "0x1"}, {"a.soft-borders", "nan"}, {"a.scale", "2"},
                        {"b.kind", "quake"}};
    EXPECT_EQ(recall_export(settings, "a").options(Recipe()),
              (ExportOptions{.map = "height", .scale = 2}));
    EXPECT_EQ(recall_export(settings, "b"), ExportForm{});
}

TEST(ExportForm, GivesAnOutputOnlyTheOptionsThatItCanUse) {
    const auto options_for = [](const char* kind) {
        ExportForm form = full_form(kind);
        form.filled.region.reset();
        return form.options(recipe_with({"world.size=200x100"}));
    };
    const Size tiles{2, 1};
    EXPECT_EQ(options_for(".png"), (ExportOptions{.map = "height,normal,splat",
                                                  .bits = 16,
                                                  .resolution = 100,
                                                  .tiles = tiles,
                                                  .soft_borders = 1.5}));
    EXPECT_EQ(options_for(".glb"), (ExportOptions{.map = "height",
                                                  .resolution = 100,
                                                  .tiles = tiles,
                                                  .max_error = 2.5,
                                                  .texture = true,
                                                  .water = true}));
    EXPECT_EQ(
        options_for("unity"),
        (ExportOptions{.resolution = 129, .tiles = tiles, .target = "unity", .soft_borders = 1.5}));
    EXPECT_THAT(options_for("tiled").terrains, ElementsAre("Water=Sea"));
}

TEST(ExportForm, OffersAProjectionOnlyWhereOneCanBeExported) {
    const Recipe planet = recipe_with({"world.size=64x32", "world.wrap=sphere"});
    ExportForm form{.filled = {.map = "height",
                               .projection = "mercator",
                               .centre_longitude = 40,
                               .centre_latitude = 20,
                               .graticule = true}};
    EXPECT_EQ(summarise_export(form.request(planet, "a")).size, "64 × 64 px");
    EXPECT_EQ(form.options(recipe_with({})).projection, "");
    for (const char* kind : {".glb", ".tmx", "unity"}) {
        form.kind = kind;
        EXPECT_EQ(form.options(planet).projection, "") << kind;
    }
}

TEST(ExportForm, EveryOutputWritesTheFilesThatItAnnouncesToDiskAndToMemoryAlike) {
    const Recipe recipe = recipe_with({"world.size=40x30"});
    for (const Output& output : program_outputs()) {
        ExportForm form = full_form(output.name);
        form.filled.tileset.clear();
        form.filled.tile_size = 4;
        form.filled.dpi = 40;
        const Scratch scratch;
        const ExportRequest request = parse_export(
            recipe, form.options(recipe), scratch / form.offered_name("a"), program_outputs());
        ASSERT_EQ(&request.output, &output);
        std::vector<std::string> warnings;
        MemoryStore memory;
        write_export(request, memory, {}, warnings);
        ASSERT_THAT(scratch.names(), testing::IsEmpty());
        DiskStore disk;
        write_export(request, disk, {}, warnings);

        std::vector<std::string> names;
        for (const auto& [file, bytes] : memory.files) {
            EXPECT_TRUE(!bytes.empty() && bytes == read_file(file)) << file;
            names.push_back(to_text(file.filename()));
        }
        EXPECT_THAT(summarise_export(request).files, testing::UnorderedElementsAreArray(names));
    }
}

#ifdef STRATA_HAS_PRINT
TEST(ExportForm, APickedMapJoinsTheOthersButASheetShowsOne) {
    ExportForm form{.filled = {.map = "shaded"}};
    const auto pick = [&](const char* name) {
        form.pick(Map(name));
        return form.options(Recipe()).map;
    };
    EXPECT_EQ(pick("shaded"), "shaded");
    EXPECT_EQ(pick("atlas"), "shaded,atlas");
    EXPECT_EQ(pick("normal"), "shaded,atlas,normal");
    EXPECT_EQ(pick("shaded"), "atlas,normal");
    EXPECT_EQ(pick("ink"), "atlas,ink,normal");
    form.kind = "sheet.png";
    EXPECT_EQ(form.options(Recipe()), (ExportOptions{.map = "atlas", .page = "A4"}));
    EXPECT_EQ(pick("ink"), "ink");
    EXPECT_EQ(pick("ink"), "ink");
}
#endif

TEST(ExportForm, AnnouncesTheSizeOrTheRefusal) {
    const Recipe recipe;
    const auto summary = [&](const ExportForm& form) {
        return summarise_export(form.request(recipe, "a"));
    };
    const ExportSummary raw = summary({".r16", {.resolution = 2049}});
    EXPECT_EQ(raw.size, "2049 × 1537 samples");
    EXPECT_EQ(raw.amount, "1 file, about 6.3 MB");
    EXPECT_EQ(summary({".png", {.scale = 2}}).size, "2048 × 1536 px");
    EXPECT_THAT(error_of([&] { summary({".glb", {.resolution = 9000}}); }), HasSubstr("use tiles"));
}

TEST(ExportForm, AllTheStepsOfClassicAreNinePictures) {
    const Recipe recipe = recipe_with({"world.depth=6"});
    ExportForm form;
    form.choose(maps_of_the_method(recipe));
    EXPECT_EQ(
        fmt::to_string(fmt::join(summarise_export(form.request(recipe, "a")).files, " ")),
        "a_biome.png a_height.png a_temperature.png a_height_layer_1.png a_height_layer_2.png "
        "a_height_layer_3.png a_height_layer_4.png a_height_layer_5.png a_height_layer_6.png");
}

TEST(ExportForm, TakesThePartInSightOnlyWhenZoomedIn) {
    const Size map{1024, 768};
    Camera camera;
    EXPECT_FALSE(area_in_sight(camera.viewport(map, {701, 333}), map));
    camera.zoom_at(map, camera.viewport(map, {512, 384}), {0, 0}, 4);
    const ExportForm form{
        .filled = {.scale = 2, .region = area_in_sight(camera.viewport(map, {512, 384}), map)}};
    EXPECT_EQ(form.options(Recipe()),
              (ExportOptions{.map = "biome", .scale = 2, .region = Region{0, 0, 512, 384}}));
}

} // namespace
} // namespace strata::test
