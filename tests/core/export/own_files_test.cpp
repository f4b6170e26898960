// A target's folder holds one export, and an export loses nothing of the user's.

#include <future>

#include "support/export_support.hpp"

namespace strata::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::Contains;
using testing::Not;

class TargetFolder : public Exporting {
protected:
    TargetFolder() { recipe.world.size = {32, 32}; }

    /// The names that this export gives an empty folder.
    [[nodiscard]] std::vector<std::string> fresh_names(const ExportOptions& options) const {
        const Scratch other;
        export_map(recipe, options, other.path());
        return other.names();
    }

    const ExportOptions godot{.target = "godot"};
    const ExportOptions forced{.target = "godot", .force = true};
    const ExportOptions four_tiles{.resolution = 65, .tiles = Size{2, 2}, .target = "unity"};
    const ExportOptions two_tiles{.resolution = 33, .tiles = Size{2, 1}, .target = "unity"};
};

TEST_F(TargetFolder, LosesTheTilesAndWeightsOfAnEarlierExport) {
    save("", four_tiles);
    save("", two_tiles);
    EXPECT_EQ(scratch.names(), fresh_names(two_tiles));

    save("", godot);
    write_file(scratch / "splat_2.png.import", "uid=\"uid://a\"\nprocess/fix_alpha_border=false\n");
    recipe.biomes.erase(recipe.biomes.begin() + 1, recipe.biomes.end() - 1);
    recipe.biomes.back() = {"Land"};
    save("", godot);
    EXPECT_THAT(scratch.names(), Not(Contains("splat_2.png")));
    EXPECT_EQ(scratch.names(), fresh_names(godot));
}

TEST_F(TargetFolder, RefusesToReplaceWhatTheUserMadeOrChangedUnlessForced) {
    write_file(scratch / "color.png", "mine");
    EXPECT_THAT(refusal("", godot), HasSubstr("changed since: \"color.png\"; move"));
    EXPECT_THAT(scratch.names(), ElementsAre("color.png"));
    save("", forced);

    write_file(scratch / "level.gd", "# mine");
    write_file(scratch / "normal.png", "mine");
    write_file(scratch / "notes.txt", "mine");
    const std::string heights = read_file(scratch / "height.exr");
    recipe.world.seed = "another";
    EXPECT_THAT(refusal("", godot), HasSubstr(": \"normal.png\", \"level.gd\"; move"));
    EXPECT_EQ(read_file(scratch / "level.gd"), "# mine");
    EXPECT_TRUE(read_file(scratch / "height.exr") == heights);
    save("", forced);
    EXPECT_THAT(read_file(scratch / "level.gd"), HasSubstr("extends Node3D"));
    EXPECT_EQ(read_file(scratch / "notes.txt"), "mine");
    EXPECT_EQ(refusal("", godot), "no error");
}

TEST_F(TargetFolder, GodotsSceneIsTheUsersOnceItIsThere) {
    save("", godot);
    EXPECT_THAT(read_file(scratch / "level.tscn"), HasSubstr("path=\"level.gd\""));
    EXPECT_THAT(read_file(scratch / "ground.gdshader"), HasSubstr("void vertex()"));
    write_file(scratch / "level.tscn", "mine");
    fs::remove(scratch / "player.gd");
    EXPECT_EQ(refusal("", godot), "no error");
    save("", forced);
    EXPECT_EQ(read_file(scratch / "level.tscn"), "mine");
    EXPECT_THAT(read_file(scratch / "player.gd"), HasSubstr("move_and_slide"));
    EXPECT_THAT(refusal("", {.target = "unity"}), HasSubstr(": \"level.tscn\"; move"));
}

TEST_F(TargetFolder, RefusesToRemoveWhatTheUserChanged) {
    save("", four_tiles);
    write_file(scratch / "color_x1_y1.png", "painted");
    EXPECT_THAT(refusal("", two_tiles), HasSubstr(": \"color_x1_y1.png\"; move"));
    EXPECT_THAT(scratch.names(), Contains("height_x1_y1.raw"));
}

TEST_F(TargetFolder, SeesAChangeThatIsMadeWhileItExports) {
    save("", godot);
    const Job meddling{1, nullptr, [&](double) { write_file(scratch / "level.gd", "# mine"); }};
    EXPECT_THAT(refusal("", godot, meddling), HasSubstr("\"level.gd\""));
    EXPECT_EQ(read_file(scratch / "level.gd"), "# mine");
}

TEST_F(TargetFolder, NeverRemovesAMapThatTheUsersWorkWasMergedInto) {
    save("", {.target = "tiled"});
    std::string map = read_file(scratch / "map.tmx");
    map.insert(map.rfind("</map>"), "<objectgroup id=\"90\" name=\"Mine\"/>");
    write_file(scratch / "map.tmx", map);
    for (const char* seed : {"a", "b"}) {
        recipe.world.seed = seed;
        save("", {.target = "tiled"});
    }
    EXPECT_THAT(refusal("", {.tiles = Size{2, 1}, .target = "tiled"}),
                HasSubstr(": \"map.tmx\"; move"));
    EXPECT_THAT(read_file(scratch / "map.tmx"), HasSubstr("Mine"));
}

TEST_F(TargetFolder, ItsListReachesNothingOutside) {
    save("in", godot);
    const std::string list = read_file(scratch / "in/.strata-files");
    const std::string sum = list.substr(list.find(" color.png") - 16, 17);
    fs::copy(scratch / "in/color.png", scratch / "outside.png");
    write_file(scratch / "list",
               fmt::format("{0}{1}../outside.png\n{1}{2}\n{1}link/outside.png\nnonsense\n", list,
                           sum, to_text(scratch / "outside.png")));
    fs::create_directory_symlink(scratch.path(), scratch / "in/link");
    fs::remove(scratch / "in/.strata-files");
    fs::create_symlink(scratch / "list", scratch / "in/.strata-files");
    save("in", forced);
    EXPECT_THAT(scratch.names(), ElementsAre("in", "list", "outside.png"));
    EXPECT_THAT(read_file(scratch / "list"), HasSubstr("nonsense"));
    EXPECT_EQ(read_file(scratch / "in/.strata-files"), list);
}

TEST_F(TargetFolder, ItsListDoesNotSpeakForWhereALinkLeads) {
    save("in", godot);
    fs::rename(scratch / "in/color.png", scratch / "outside.png");
    fs::create_symlink("../outside.png", scratch / "in/color.png");
    const std::string outside = read_file(scratch / "outside.png");
    recipe.world.seed = "another";
    EXPECT_THAT(refusal("in", godot), HasSubstr(": \"color.png\"; move"));
    EXPECT_TRUE(read_file(scratch / "outside.png") == outside);
}

TEST_F(TargetFolder, AListedNameWithAnotherChecksumIsNotRemoved) {
    write_file(scratch / ".strata-files", "1 .gitignore\n1 Makefile\n1 notes\n1 notes.txt\n");
    for (const char* name : {".gitignore", "Makefile", "notes.txt"}) {
        write_file(scratch / name, "mine");
    }
    EXPECT_THAT(refusal("", godot), HasSubstr(R"(: ".gitignore", "Makefile", "notes.txt"; move)"));
}

TEST_F(TargetFolder, DoesNotWaitForAPipe) {
    run("mkdir list note && mkfifo list/.strata-files note/import.txt && touch note/height.exr");
    EXPECT_THAT(refusal("list", godot), HasSubstr("not a regular file"));
    EXPECT_THAT(refusal("note", godot), HasSubstr("\"height.exr\""));
}

TEST_F(TargetFolder, RunsOfOneTileEachLeaveWhatOneRunDoes) {
    save("one", four_tiles);
    save("many", {.resolution = 97, .tiles = Size{3, 3}, .target = "unity"});
    std::vector<std::future<std::string>> runs;
    for (int tile = 0; tile < 4; ++tile) {
        ExportOptions options = four_tiles;
        options.tile = tile;
        runs.push_back(std::async(std::launch::async, [=, this] {
            return error_of([&] { export_map(recipe, options, scratch / "many", {1}); });
        }));
    }
    for (std::future<std::string>& run : runs) {
        EXPECT_EQ(run.get(), "no error");
    }
    EXPECT_EQ(run("diff -r one many"), "");
}

TEST_F(TargetFolder, OneOfTheLastReleaseIsTakenOverButForWhatTheUserDid) {
    const fs::path released = STRATA_SOURCE_DIR "/tests/fixtures/godot-folder-0.2";
    fs::copy(released, scratch.path());
    write_file(scratch / "level.gd", read_file(released / "level.gd") + "func mine(): pass\n");
    write_file(scratch / "normal.png", "painted");
    write_file(scratch / "height.raw", "mine");
    fs::last_write_time(scratch / "water.json",
                        fs::file_time_type::clock::now() + std::chrono::hours(1));
    EXPECT_THAT(refusal("", godot),
                HasSubstr(": \"normal.png\", \"level.gd\", \"water.json\"; move"));

    fs::copy(released, scratch.path(),
             fs::copy_options::overwrite_existing | fs::copy_options::recursive);
    save("", {.target = "unreal"});
    EXPECT_EQ(read_file(scratch / "height.raw"), "mine");
    fs::remove(scratch / "height.raw");
    EXPECT_EQ(scratch.names(), fresh_names({.target = "unreal"}));
}

TEST_F(TargetFolder, NoInputIsReplacedOrRemovedByAnyPath) {
    const auto with_input = [&](const fs::path& input, const char* out,
                                const ExportOptions& options) {
        DiskStore disk({input});
        return error_of([&] {
            write_export(parse_export(recipe, options, scratch / out, outputs), disk, {}, warned);
        });
    };
    write_file(scratch / "a.png", "source");
    fs::create_symlink("a.png", scratch / "soft.png");
    fs::create_hard_link(scratch / "a.png", scratch / "hard.png");
    fs::create_directory_symlink(".", scratch / "here");
    for (const char* path : {"a.png", "soft.png", "hard.png", "here/./a.png"}) {
        EXPECT_THAT(with_input(scratch / "a.png", path, {}), HasSubstr("is an input")) << path;
        EXPECT_THAT(with_input(fs::relative(scratch.path()) / path, "a.png", {}),
                    HasSubstr("is an input"))
            << path;
    }
    EXPECT_EQ(read_file(scratch / "a.png"), "source");

    save("folder", {.target = "unreal"});
    for (const char* target : {"unreal", "unity"}) {
        EXPECT_THAT(
            with_input(scratch / "folder/height.png", "folder", {.target = target, .force = true}),
            AllOf(HasSubstr("height.png"), HasSubstr("is an input")));
    }
}

TEST_F(TargetFolder, WhatTheDiskCannotHoldIsRefusedAtOnce) {
    recipe.world.size = {1 << 20, 1 << 20};
    // 17 TB.
    EXPECT_THAT(refusal("a.exr", {.map = "height,temperature,moisture,slope"}),
                HasSubstr("needs at least 17.6 TB"));
    EXPECT_THAT(scratch.names(), testing::IsEmpty());
}

} // namespace
} // namespace strata::test
