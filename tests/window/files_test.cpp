#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "window/desktop.hpp"

namespace strata::test {
namespace {

class WindowFiles : public testing::Test {
protected:
    void SetUp() override {
        edit_outside(3);
        desktop.open({"a.toml"});
    }

    void edit_outside(int depth) {
        write_file(file, "# mine\nworld.size = [64, 64]\nworld.depth = " + std::to_string(depth));
    }

    /// The window shows that it has seen an edit, by its title.
    void wait_for_title(const std::string& start) {
        wait_until([&] { return desktop.run({"xdotool", "search", "--name", "^" + start}) == 0; });
    }

    Desktop desktop;
    std::filesystem::path file = desktop.files / "a.toml";
};

TEST_F(WindowFiles, OpeningTheSameFileAfterSavingItShowsWhatWasSaved) {
    desktop.key("r");
    const Recipe mine = desktop.unsaved_recipe().value();
    desktop.key("ctrl+o");
    desktop.type("a.toml");
    desktop.key("Return");
    desktop.key("Return"); // Save
    ASSERT_EQ(load_recipe(file), mine);
    desktop.key("ctrl+s");
    EXPECT_EQ(load_recipe(file), mine);
}

TEST_F(WindowFiles, FollowsAnOutsideEditAndKeepsItsComments) {
    write_file(file, "world.depth = 4,");
    wait_for_title("a.toml [^ ]+ [^ ]+ Strata");
    edit_outside(5);
    wait_for_title("a.toml [^ ]+ Strata");
    desktop.key("r");
    desktop.key("ctrl+s");
    EXPECT_EQ(load_recipe(file).world.depth, 5);
    EXPECT_NE(load_recipe(file).world.seed, Recipe().world.seed);
    EXPECT_THAT(read_file(file), testing::StartsWith("# mine\n"));
}

TEST_F(WindowFiles, AsksBeforeItLosesEitherSide) {
    desktop.key("r");
    const Recipe mine = desktop.unsaved_recipe().value();
    edit_outside(5);
    const std::string theirs = read_file(file);
    // Whichever question comes first, Enter gives the answer that loses nothing.
    for (int attempt = 0; attempt < 3; ++attempt) {
        desktop.key("ctrl+s");
        desktop.key("Return");
    }
    EXPECT_EQ(read_file(file), theirs);
    EXPECT_EQ(desktop.unsaved_recipe(), mine);
}

/// A desktop whose zenity is a stand-in, which notes its arguments and then runs a command.
class SystemDialog : public testing::Test {
protected:
    void open(const std::string& file, const std::string& answer) {
        write_file(desktop.files / file, "world.size = [64, 64]");
        write_file(desktop.files / "zenity", "#!/bin/sh\nprintf '%s\\n' \"$@\" >asked\n" + answer);
        permissions(desktop.files / "zenity", std::filesystem::perms::owner_all);
        desktop.set_variable("PATH=" + desktop.files.path().string() + ":" + std::getenv("PATH"));
        desktop.set_variable("XDG_CURRENT_DESKTOP=GNOME");
        desktop.open({file});
    }

    void wait_for(const std::string& file) const {
        wait_until([&] { return exists(desktop.files / file); });
    }

    Desktop desktop;
};

TEST_F(SystemDialog, NamesStayTextOnTheWayThereAndBack) {
    open("$(touch ran) 'ż'.toml", R"(printf '%s/two\nlines|ź\n' "$PWD")");
    desktop.key("ctrl+shift+s");
    wait_for("two\nlines|ź.toml");
    EXPECT_THAT(read_file(desktop.files / "asked"), testing::HasSubstr("/$(touch ran) 'ż'.toml\n"));
    EXPECT_FALSE(exists(desktop.files / "ran"));
}

TEST_F(SystemDialog, GivesWayToStratasOwnOnceItHasFailed) {
    open("a.toml", "exit 255");
    desktop.key("ctrl+shift+s");
    wait_for("asked");
    desktop.key("shift");
    desktop.key("ctrl+shift+s");
    desktop.type("b");
    desktop.key("Return");
    EXPECT_TRUE(exists(desktop.files / "b.toml"));
}

} // namespace
} // namespace strata::test
