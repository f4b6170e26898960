#include <csignal>

#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "recipe/strokes.hpp"
#include "window/desktop.hpp"

namespace strata::test {
namespace {

/// A small world's file, open in the view for drawing.
class KeepingWork : public testing::Test {
protected:
    void SetUp() override {
        write_file(file, "# mine\nworld.size = [64, 48]\n");
        desktop.open({"a.toml", "--view", "draw"});
    }

    std::size_t unsaved_strokes() const {
        const Shared<Strokes> strokes = desktop.unsaved_recipe().value().drawing.strokes;
        return strokes ? strokes->count : 0;
    }

    Desktop desktop;
    std::filesystem::path file = desktop.files / "a.toml";
};

TEST_F(KeepingWork, InputKeepsItsOrderOnABusyMachine) {
    Words script;
    for (const char* x : {"700", "750", "800"}) {
        script.insert(script.end(), {"mousemove", x, "300", "click", "1"});
    }
    script.insert(script.end(), {"key", "ctrl+z", "ctrl+z", "mousemove", "700", "450", "click", "1",
                                 "mousemove", "900", "200"});
    desktop.all_at_once(script);
    ASSERT_EQ(unsaved_strokes(), 2U);
    const Shared<Strokes> strokes = desktop.unsaved_recipe()->drawing.strokes;
    ASSERT_EQ(strokes->last.path.size(), 1U);
    EXPECT_EQ(strokes->last.path[0].x, strokes->earlier->last.path[0].x);
    EXPECT_GT(strokes->last.path[0].y, strokes->earlier->last.path[0].y + 0.1);
}

TEST_F(KeepingWork, APresetAsksAboutUnsavedStrokes) {
    desktop.click(700, 300);
    desktop.key("ctrl+n");
    desktop.click(640, 300);
    EXPECT_EQ(unsaved_strokes(), 1U);
    desktop.key("Return"); // Save
    EXPECT_TRUE(load_recipe(file).drawing.strokes);
    desktop.key("n");
    EXPECT_EQ(unsaved_strokes(), 0U);
}

TEST_F(KeepingWork, AnImportAsksBeforeItRemovesStrokes) {
    write_file(desktop.files / "flat.r16", std::string(18, 'a'));
    desktop.click(700, 300);
    const auto import_and_answer = [&](const Words& keys) {
        desktop.key("ctrl+i");
        desktop.type("flat.r16");
        desktop.key("Return");
        desktop.key("Return");
        desktop.xdotool(keys);
    };
    import_and_answer({"key", "Return"}); // Cancel
    EXPECT_EQ(unsaved_strokes(), 1U);
    import_and_answer({"key", "Tab", "Right", "Return"});
    EXPECT_EQ(unsaved_strokes(), 0U);
    EXPECT_TRUE(desktop.unsaved_recipe()->imported.picture);
}

TEST_F(KeepingWork, NothingIsSavedInTheFolderOfAnImport) {
    std::filesystem::create_directory(desktop.files / "in");
    write_file(desktop.files / "in/flat.r16", std::string(18, 'a'));
    desktop.key("ctrl+i");
    desktop.type("in/flat.r16");
    desktop.key("Return");
    desktop.key("Return");
    for (const char* key : {"F12", "ctrl+p"}) {
        desktop.key(key);
        desktop.type(std::string(1, key[0]));
        desktop.key("Return");
    }
    EXPECT_THAT(desktop.files.names(), testing::ElementsAre("F.png", "a.toml", "c.png", "in"));
}

TEST_F(KeepingWork, ARestoredRecipeSavesToItsOwnFileWithItsComments) {
    desktop.click(700, 300);
    desktop.explorer().signal(SIGKILL);
    desktop.explorer().wait();
    desktop.open({"--size", "64x48"});
    desktop.key("Return"); // Restore
    desktop.key("ctrl+s");
    EXPECT_TRUE(load_recipe(file).drawing.strokes);
    EXPECT_THAT(read_file(file), testing::StartsWith("# mine\n"));
}

TEST_F(KeepingWork, EnterSavesANameWhileTheFocusShows) {
    for (const std::string enter : {"Return", "KP_Enter"}) {
        desktop.key("Escape");
        desktop.key("ctrl+shift+s");
        desktop.type("with_" + enter);
        desktop.key(enter);
        EXPECT_TRUE(std::filesystem::exists(desktop.files / ("with_" + enter + ".toml"))) << enter;
    }
}

} // namespace
} // namespace strata::test
