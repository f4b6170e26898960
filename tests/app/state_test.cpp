#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "base/parallel.hpp"
#include "state/document/document.hpp"
#include "state/document/settings.hpp"
#include "state/generator/generator.hpp"
#include "state/tasks/tasks.hpp"
#include "state/view/camera.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

TEST(Document, UndoesAWholeDragInOneStep) {
    Document document{Recipe()};
    for (const int depth : {7, 6, 5}) {
        document.recipe().world.depth = depth;
    }
    document.end_step();
    document.undo();
    EXPECT_EQ(document.recipe().world.depth, 8);
    EXPECT_FALSE(document.can_undo());
    EXPECT_FALSE(document.unsaved());
    document.redo();
    EXPECT_EQ(document.recipe().world.depth, 5);
    document.undo();
    document.recipe().world.depth = 2;
    EXPECT_FALSE(document.can_redo());
}

TEST(Document, NeverSavesOverThePictureItCameFrom) {
    EXPECT_TRUE(Document(Recipe(), "map.png").file().empty());
    EXPECT_EQ(Document(Recipe(), "map.TOML").file().filename(), "map.TOML");
}

TEST(Document, APresetIsNotSavedOverTheOpenFile) {
    Document document(Recipe(), "mine.toml");
    const std::uint64_t before = document.identity();
    document.take_preset(preset("continents"));
    EXPECT_TRUE(document.file().empty());
    EXPECT_NE(document.identity(), before);
}

TEST(Document, UndoingAPresetBringsBackTheFileAndWhatResetGoesTo) {
    const Recipe mine = recipe_with({"world.seed=mine"});
    Document document(mine, "mine.toml");
    document.take_preset(preset("continents"));
    document.undo();
    EXPECT_EQ(document.baseline(), mine);
    EXPECT_EQ(document.file().filename(), "mine.toml");
    EXPECT_FALSE(document.unsaved());
    document.redo();
    EXPECT_EQ(document.baseline(), preset("continents"));
    EXPECT_TRUE(document.file().empty());
}

TEST(Camera, GoesToTheFarthestCorners) {
    const Size map{1024, 768};
    for (const double far : {-1e12, 1e12}) {
        Camera camera;
        camera.look_at(map, {far, far});
        EXPECT_NEAR(camera.viewport(map, {800, 600}).to_screen({far, far}).y, 300, 1);
    }
}

TEST(Camera, ZoomsAtThePointer) {
    const Size map{1000, 700};
    Camera camera;
    const Viewport before = camera.viewport(map, {800, 600});
    camera.zoom_at(map, before, {100, 450}, 16);
    const Viewport after = camera.viewport(map, {800, 600});
    EXPECT_DOUBLE_EQ(after.zoom, 0.8 * 16);
    EXPECT_NEAR(after.to_screen(before.to_map({100, 450})).x, 100, 0.5);
    EXPECT_NEAR(after.to_screen(before.to_map({100, 450})).y, 450, 0.5);
}

TEST(Camera, SamplesTruePixelsAtScreenResolutionOnAGridFixedToTheWorld) {
    const Size map{1 << 20, 1 << 20};
    Camera camera;
    const Viewport view = camera.viewport(map, {900, 900});
    const Region before = view.region(false);
    EXPECT_EQ(before.scale, 1.0 / 1024);
    EXPECT_LT(before.width, 1100);
    camera.pan(view, {-333, 0});
    const Region after = camera.viewport(map, {900, 900}).region(false);
    EXPECT_EQ(after.scale, before.scale);
    EXPECT_NEAR(after.x - before.x, 333 * 1024.0 / 900, 16);
}

TEST(Generator, EndsOnTheNewestRequest) {
    Generator generator([] {});
    Request request{recipe_with({"world.size=64x64"}), {{"pane", Map("shaded"), {0, 0, 64, 64}}}};
    for (int step = 0; step < 50; ++step) {
        request.recipe.world.seed = std::to_string(step);
        generator.submit(request);
    }
    wait_until([&] { return generator.done(); });
    const Picture expected = picture_of(*Planner().plan(request.recipe), {0, 0, 64, 64});
    const auto snapshot = generator.snapshot();
    EXPECT_EQ(snapshot->images.at("pane")->picture, expected);
    EXPECT_DOUBLE_EQ(snapshot->survey->shares[0],
                     std::ranges::count(expected.samples(), 0, &Pixel::biome) / 4096.0);

    request.recipe.biomes.pop_back();
    generator.submit(request);
    wait_until([&] { return generator.done(); });
    EXPECT_THAT(generator.snapshot()->error, HasSubstr("no biome accepts"));
    EXPECT_EQ(generator.snapshot()->images.at("pane")->picture, expected);
}

TEST(Generator, ShowsADraftUntilItMayRefine) {
    Generator generator([] {});
    Request request{.recipe =
                        recipe_with({"world.size=400x300", "erosion.strength=0.5"}, "continents"),
                    .hold_refinement = true};
    generator.submit(request);
    wait_until([&] { return generator.done(); });
    EXPECT_TRUE(generator.snapshot()->draft);
    request.hold_refinement = false;
    generator.submit(request);
    wait_until([&] { return generator.done(); });
    EXPECT_FALSE(generator.snapshot()->draft);
    EXPECT_EQ(generator.snapshot()->plan->recipe, request.recipe);
}

TEST(Generator, PaintsACubeMapThatGaveWayOnceTheEditsEnd) {
    Generator generator([] {});
    const ImageSpec cube{.pane = "cube",
                         .map = Map("shaded"),
                         .region = {0, 0, 384, 64},
                         .projector = Projector::filling({Projection::Kind::cube}, 384)};
    Request request{recipe_with({"world.size=128x64", "world.wrap=sphere"}, "continents"), {cube}};
    for (int edit = 0; edit < 4; ++edit) {
        request.recipe.world.seed += "x";
        generator.submit(request);
        wait_until([&] {
            const auto plan = generator.snapshot()->plan;
            return plan && plan->recipe == request.recipe;
        });
    }
    wait_until([&] { return generator.done(); });
    EXPECT_EQ(generator.snapshot()->error, "");
    EXPECT_EQ(generator.snapshot()->images.at("cube")->plan->recipe, request.recipe);
}

TEST(Tasks, ReportAFailureAndACancel) {
    Notices notices;
    Tasks tasks([] {});
    const auto finish = [&] {
        wait_until([&] {
            tasks.collect(notices);
            return tasks.running().empty();
        });
        return notices.current.value().text;
    };
    tasks.start("", [](const Job&) -> Tasks::Finish { throw std::runtime_error("disk full"); });
    EXPECT_EQ(finish(), "disk full");
    notices.current.reset();
    tasks.start("", [](const Job& job) -> Tasks::Finish {
        while (true) {
            check_cancel(job);
        }
    });
    tasks.running().front().cancel = true;
    EXPECT_THAT(finish(), HasSubstr("Cancelled"));
    EXPECT_FALSE(notices.current->is_error);
}

TEST(Settings, ReadBackEqual) {
    const Scratch scratch;
    Settings settings{{800, 600}, true, 1.25, {}, {{"folder", "проекты \"x\""}}, {"Łódź", "1"}};
    for (const char* name : {"a.toml", "地図.toml", "a.toml"}) {
        settings.add_recent(scratch / name);
    }
    EXPECT_THAT(settings.recent, testing::ElementsAre(scratch / "a.toml", scratch / "地図.toml"));
    save_settings(settings, scratch / "new");
    EXPECT_EQ(load_settings(scratch / "new"), settings);
}

TEST(Settings, TwoWindowsKeepEachOthersChanges) {
    const Scratch scratch;
    Settings start;
    start.favourite_seeds = {"old", "stale"};
    start.choices = {{"kept", "1"}, {"dropped", "1"}};
    save_settings(start, scratch.path());

    Settings first = start;
    first.favourite_seeds = {"old", "first"};
    first.choices["folder"] = "maps";
    first.add_recent(scratch / "first.toml");
    first.text_scale = 2;
    save_settings(first, scratch.path(), start);
    Settings second = start;
    second.light_theme = true;
    second.favourite_seeds.emplace_back("second");
    second.choices.erase("dropped");
    second.add_recent(scratch / "second.toml");
    save_settings(second, scratch.path(), start);

    const Settings both = load_settings(scratch.path());
    EXPECT_THAT(both.favourite_seeds, testing::ElementsAre("old", "first", "second"));
    EXPECT_THAT(both.choices, testing::ElementsAre(testing::Key("folder"), testing::Key("kept")));
    EXPECT_EQ(both.recent.size(), 2U);
    EXPECT_TRUE(both.light_theme);
    EXPECT_EQ(both.text_scale, 2);
    EXPECT_EQ(second.favourite_seeds, both.favourite_seeds);
    EXPECT_EQ(second.text_scale, 1);
}

TEST(Settings, SurviveLongChoicesAndNamesThatAreNotUtf8) {
    const Scratch scratch;
    Settings settings;
    settings.favourite_seeds = {"mine"};
    for (int biome = 0; biome < 255; ++biome) {
        settings.choices["terrain." + std::to_string(biome)] = std::string(200, '.');
    }
    const Settings readable = settings;
    settings.choices["folder"] = "caf\xe9";
    settings.add_recent(scratch / "caf\xe9.toml");
    save_settings(settings, scratch.path());
    EXPECT_EQ(load_settings(scratch.path()), readable);
}

TEST(Settings, ADamagedFileIsSetAsideAndCostsAnOpenWindowNothing) {
    const Scratch scratch;
    Settings before;
    before.favourite_seeds = {"mine"};
    write_file(scratch / "settings.toml", "favourite_seeds = ['typed'");
    Settings settings = before;
    settings.light_theme = true;
    save_settings(settings, scratch.path(), before);
    EXPECT_EQ(load_settings(scratch.path()).favourite_seeds, before.favourite_seeds);
    EXPECT_EQ(read_file(scratch / "settings-damaged.toml"), "favourite_seeds = ['typed'");
}

TEST(Settings, KeepTheWindowsSizeWhileItIsMinimised) {
    Settings settings;
    settings.note_window({900, 200});
    settings.note_window({0, 0});
    EXPECT_EQ(settings.window, (Size{900, 300}));
}

TEST(Settings, ADamagedFileGivesTheDefaults) {
    const Scratch scratch;
    for (const char* text :
         {"\xff\x01", "width = [", "width = -5\ntext_scale = nan\nrecent = 3\nchoices = 'x'"}) {
        write_file(scratch / "settings.toml", text);
        EXPECT_EQ(load_settings(scratch.path()), Settings{}) << text;
    }
    write_file(scratch / "settings.toml", endless_key() + " = 1");
    EXPECT_EQ(load_settings(scratch.path()), Settings{});
}

} // namespace
} // namespace strata::test
