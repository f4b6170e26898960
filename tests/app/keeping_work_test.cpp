#include <semaphore>
#include <thread>

#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "recipe/presets.hpp"
#include "state/document/document.hpp"
#include "state/document/edits.hpp"
#include "state/document/file_watch.hpp"
#include "state/document/recovery.hpp"
#include "state/generator/generator.hpp"
#include "state/readings/stand_ins.hpp"
#include "state/tasks/notices.hpp"
#include "state/view/view_state.hpp"
#include "support/random_recipes.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

static_assert(!std::is_assignable_v<decltype(ViewState::Pointing::biome), int>,
              "a rule's index must not pass for the legend's");

class OpenFile : public testing::Test {
protected:
    Document opened(std::string_view text) {
        write_file(file, text);
        return Document(load_recipe(file), file);
    }

    Scratch scratch;
    std::filesystem::path file = scratch / "a.toml";
};

TEST_F(OpenFile, AnOutsideEditIsAStepOfUndo) {
    Document document = opened("world.depth = 3");
    EXPECT_FALSE(document.outside_edit());
    write_file(file, "world.depth = 4");
    document.follow(document.outside_edit().value());
    EXPECT_EQ(document.recipe().world.depth, 4);
    EXPECT_FALSE(document.outside_edit());
    EXPECT_FALSE(document.unsaved());
    document.undo();
    EXPECT_EQ(document.recipe().world.depth, 3);
    EXPECT_TRUE(document.unsaved());
}

TEST_F(OpenFile, NewCommentsAreNoConflictAndSurviveASave) {
    Document document = opened("world.depth = 3");
    document.recipe().world.depth = 5;
    write_file(file, "world.depth = 3 # enough");
    EXPECT_FALSE(document.outside_edit());
    document.save_as(file);
    EXPECT_THAT(read_file(file), HasSubstr("depth = 5  # enough"));
    EXPECT_FALSE(document.outside_edit());
}

TEST_F(OpenFile, OptionsOnTheCommandLineAreAnUnsavedStepAndNoOutsideEdit) {
    write_file(file, "world.depth = 3");
    Document document(recipe_with({"world.depth=6"}), file);
    EXPECT_FALSE(document.outside_edit());
    EXPECT_EQ(document.recipe().world.depth, 6);
    EXPECT_TRUE(document.unsaved());
    document.undo();
    EXPECT_EQ(document.recipe().world.depth, 3);
    EXPECT_FALSE(document.unsaved());
}

/// The document that the next start offers, after a crash.
Document restored(const Document& document, const std::filesystem::path& folder) {
    Recovery(folder).keep(document.backup());
    return Document(Recovery(folder).leftover().value().backup);
}

TEST_F(OpenFile, IsRestoredWithItsNameAndItsComments) {
    for (const char* name : {"a.toml", "100%41 \"地図\"\n.toml", "caf\xe9.toml"}) {
        file = scratch / name;
        Document crashed = opened("# my level\nworld.depth = 3 # enough");
        crashed.recipe().world.depth = 5;
        Document document = restored(crashed, Scratch().path());
        EXPECT_EQ(document.file(), file);
        EXPECT_FALSE(document.outside_edit());
        EXPECT_TRUE(document.unsaved());
        document.save_as(document.file());
        EXPECT_THAT(read_file(file), testing::AllOf(testing::StartsWith("# my level\n"),
                                                    HasSubstr("depth = 5  # enough")));
    }
}

TEST_F(OpenFile, ARestoredOneSeesWhatWasSavedOverItSince) {
    Document crashed = opened("world.depth = 3");
    crashed.recipe().world.depth = 5;
    write_file(file, "world.depth = 4");
    EXPECT_EQ(restored(crashed, Scratch().path()).outside_edit().value().world.depth, 4);
    EXPECT_TRUE(restored(Document(Recipe()), Scratch().path()).file().empty());
}

Recipe with_dabs(Recipe recipe, std::initializer_list<double> places) {
    for (const double place : places) {
        add_stroke(recipe.drawing, {.path = {{place, place}}});
    }
    return recipe;
}

TEST(Document, APresetWaitsForTheUsersWordIfMoreThanASeedIsUnsaved) {
    Document document{Recipe()};
    document.recipe().world.seed = "mine";
    document.take_preset(preset("continents"));
    EXPECT_FALSE(document.take_proposal());
    const Recipe drawn = document.recipe() = with_dabs(document.recipe(), {0.5});
    document.take_preset(preset("island"));
    EXPECT_EQ(document.backup().recipe, drawn);
    document.accept(document.take_proposal().value());
    EXPECT_EQ(document.recipe(), preset("island"));
    EXPECT_FALSE(document.unsaved());
    document.undo();
    EXPECT_EQ(document.recipe(), drawn);
    EXPECT_TRUE(document.unsaved());
}

TEST(Document, NamesWhatAChangeWouldLose) {
    const Recipe shared = with_dabs({}, {0.1, 0.2});
    Recipe mine = with_dabs(shared, {0.3, 0.4});
    EXPECT_EQ(lost_between(shared, mine), "");
    EXPECT_EQ(lost_between(mine, with_dabs(shared, {0.7, 0.8, 0.9})), "2 strokes");
    mine.labels.resize(1);
    mine.imported = drawn_recipe().imported;
    EXPECT_EQ(lost_between(mine, {}), "4 strokes, 1 label and the imported heightmap");
}

/// An import that lasts until it is let go.
class SlowImport : public testing::Test {
protected:
    void start() {
        edit_in_background(tasks, document, notices, "Importing",
                           [this](Recipe& recipe, const Job&) {
                               go.acquire();
                               EXPECT_NE(std::this_thread::get_id(), window);
                               recipe.drawing = {};
                               recipe.world.depth = 2;
                               return "Imported";
                           });
    }

    void finish() {
        go.release(2);
        wait_until([&] {
            tasks.collect(notices);
            return tasks.running().empty();
        });
    }

    std::thread::id window = std::this_thread::get_id();
    std::counting_semaphore<> go{0};
    Document document{Recipe()};
    Notices notices;
    Tasks tasks{[] {}};
};

TEST_F(SlowImport, KeepsTheEditsThatWereMadeMeanwhile) {
    start();
    document.recipe().world.seed = "mine";
    finish();
    EXPECT_EQ(document.recipe().world.seed, "mine");
    EXPECT_EQ(document.recipe().world.depth, 2);
    EXPECT_EQ(notices.current.value().text, "Imported");
}

TEST_F(SlowImport, StaysOutOfARecipeThatWasOpenedMeanwhile) {
    start();
    document = Document(Recipe(), "other.toml");
    finish();
    EXPECT_EQ(document.recipe(), Recipe());
    EXPECT_THAT(notices.current.value().text, HasSubstr("another world was opened"));
}

TEST_F(SlowImport, WaitsForTheUsersWordBeforeStrokesGo) {
    const Recipe drawn = document.recipe() = with_dabs({}, {0.5});
    start();
    finish();
    EXPECT_EQ(document.recipe(), drawn);
    EXPECT_FALSE(notices.current);
    document.accept(document.take_proposal().value());
    EXPECT_EQ(document.recipe().world.depth, 2);
    EXPECT_EQ(notices.current.value().text, "Imported");
}

TEST_F(OpenFile, IsUnsavedWhileItsFileIsBrokenOrGone) {
    Document document = opened("world.depth = 3");
    write_file(file, "world.depth = 3,5");
    EXPECT_THAT(error_of([&] { document.outside_edit(); }), HasSubstr("line 1"));
    EXPECT_TRUE(document.unsaved());
    std::filesystem::remove(file);
    EXPECT_FALSE(document.outside_edit());
    EXPECT_TRUE(document.unsaved());
    write_file(file, "world.depth = 3");
    EXPECT_FALSE(document.outside_edit());
    EXPECT_FALSE(document.unsaved());
}

TEST_F(OpenFile, TheWatchWakesOnceForAChange) {
    std::atomic<int> wakes = 0;
    FileWatch watch([&] { ++wakes; });
    EXPECT_TRUE(watch.changed(file));
    EXPECT_FALSE(watch.changed(file));
    write_file(file, "new");
    wait_until([&] { return wakes > 0; });
    EXPECT_TRUE(watch.changed(file));
    EXPECT_FALSE(watch.changed(file));
    EXPECT_EQ(wakes, 1);
}

TEST(Recovery, OffersAnyStateOfARunThatHasEnded) {
    const Scratch scratch;
    Recipe unfinished = recipe_with({"world.seed=mine"});
    unfinished.biomes.pop_back();
    write_file(scratch / "unsaved-damaged.toml", "[[[");
    Recovery next(scratch.path());
    {
        std::atomic<bool> written = false;
        Recovery running(scratch.path(), [&] { written = true; });
        running.keep({unfinished});
        wait_until([&] { return written.load(); });
        EXPECT_FALSE(next.leftover());
    }
    ASSERT_EQ(next.leftover().value().backup.recipe, unfinished);
    next.adopt(*next.leftover());
    EXPECT_FALSE(Recovery(scratch.path()).leftover());
    next.discard();
    EXPECT_THAT(scratch.names(), testing::ElementsAre("unsaved-damaged.toml"));
}

TEST(Recovery, KnowsThePresetThatTheWorkBeganFrom) {
    const Scratch scratch;
    Document document(preset("island"));
    document.recipe().world.seed = "mine";
    {
        std::atomic<bool> written = false;
        Recovery running(scratch.path(), [&] { written = true; });
        running.keep(document.backup(), first_preset(document));
        wait_until([&] { return written.load(); });
    }
    const Document restored = Recovery(scratch.path()).leftover().value().document();
    EXPECT_EQ(first_preset(restored), "island");
    EXPECT_EQ(restored.recipe(), document.recipe());
    EXPECT_TRUE(restored.unsaved());
}

TEST(Recovery, SaysWhenThereIsNoBackup) {
    const Scratch scratch;
    write_file(scratch / "file", "");
    std::atomic<bool> tried = false;
    Recovery recovery(scratch / "file", [&] { tried = true; });
    recovery.keep({Recipe()});
    wait_until([&] { return tried.load(); });
    EXPECT_THAT(error_of([&] { recovery.keep({Recipe()}); }), HasSubstr("has no backup"));
}

TEST(Notices, GoodNewsHidesNoError) {
    Notices notices;
    notices.warn("disk full");
    notices.warn("no folder");
    notices.warn("no folder");
    notices.tell("Opened");
    notices.tell("Saved");
    EXPECT_EQ(notices.current->text, "disk full\nno folder\nSaved");
    EXPECT_TRUE(notices.current->is_error);
    notices.withdraw("disk full");
    EXPECT_EQ(notices.current->text, "no folder");
    notices.current.reset();
    notices.tell("Saved");
    EXPECT_EQ(notices.current->text, "Saved");
    EXPECT_FALSE(notices.current->is_error);
}

TEST(Generator, PaintsNewPanesFromTheLastGoodRecipe) {
    Generator generator([] {});
    const Recipe good = recipe_with({"world.size=32x32"});
    const Region region{0, 0, 32, 32};
    generator.submit({good});
    wait_until([&] { return generator.done(); });

    Request request{good, {{"tab", Map("height"), region}, {"seed", Map("shaded"), region}}};
    request.recipe.biomes.pop_back();
    request.specs[1].variant = request.recipe;
    request.specs[1].variant->world.seed = "other";
    generator.submit(request);
    wait_until([&] { return generator.done(); });
    const auto snapshot = generator.snapshot();
    EXPECT_THAT(snapshot->error, HasSubstr("no biome accepts"));
    EXPECT_EQ(snapshot->images.at("tab")->plan->recipe, good);
    EXPECT_EQ(snapshot->images.at("seed")->plan->recipe,
              recipe_with({"world.size=32x32", "world.seed=other"}));
}

TEST(Survey, WarnsOfAMissedShareButOfNoPreset) {
    for (const Preset& own : presets()) {
        EXPECT_EQ(warnings_of(*Planner().plan(draft_of(own.recipe)), {}).size(), 0U) << own.name;
    }
    const auto plan = Planner().plan(
        recipe_with({"world.size=64x64", "height.thresholds=share", "height.contrast=0"}));
    EXPECT_EQ(Surveyor().survey(*plan, {})->warnings.at(0).brief, "0% of the map is sea, not 42%");
}

TEST(StandIns, CarryAnyLetterThroughSixteenBits) {
    StandIns stand_ins;
    const std::string seed = "𠮷野家🌍 \u3400\u3401 é🌍\xff";
    const std::string shown = stand_ins.into_field(seed);
    EXPECT_EQ(shown.find('\xf0'), std::string::npos);
    EXPECT_EQ(stand_ins.out_of_field(shown), seed);
}

} // namespace
} // namespace strata::test
