#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "recipe/file/recipe_text.hpp"
#include "support/support.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

struct Outcome {
    int status;
    std::string out;
    std::string error;
};

Outcome run(const std::vector<std::string>& words) {
    std::vector<const char*> arguments = {"strata"};
    for (const std::string& word : words) {
        arguments.push_back(word.c_str());
    }
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const int status = run_command_line(static_cast<int>(arguments.size()), arguments.data(),
                                        [](const Options&) { std::printf("window"); });
    return {status, testing::internal::GetCapturedStdout(), testing::internal::GetCapturedStderr()};
}

TEST(CommandLine, OpensTheWindowUnlessItHasACommand) {
    EXPECT_EQ(run({"--seed", "x"}).out, "window");
    EXPECT_EQ(run({"--version"}).out, "strata " STRATA_VERSION "\n");
    EXPECT_THAT(run({"export", "--help"}).out, HasSubstr("--region"));
}

TEST(CommandLine, AppliesSetAfterTheShortOptions) {
    const Outcome outcome = run({"recipe", "--set", "world.depth=3", "--depth", "5", "--preset",
                                 "Classic", "--size", "30×20", "--seed", "[a,b]"});
    EXPECT_EQ(parse_recipe(outcome.out, "out"),
              recipe_with({"world.depth=3", "world.size=30x20", "world.seed=[a,b]"}));
}

TEST(CommandLine, WritesEachOfManySeedsAsASingleRunWould) {
    const Scratch scratch;
    const auto export_to = [&](const char* name, const char* option, const char* seeds) {
        return run({"export", "--size", "40x30", option, seeds, "-o", to_text(scratch / name)});
    };
    ASSERT_EQ(export_to("a.png", "--seeds", "9..10, Łódź,../up").status, 0);
    EXPECT_THAT(scratch.names(),
                testing::UnorderedElementsAre("a_9.png", "a_10.png", "a_Łódź.png", "a____up.png"));
    ASSERT_EQ(export_to("b.png", "--seed", "../up").status, 0);
    EXPECT_EQ(read_file(scratch / "a____up.png"), read_file(scratch / "b.png"));

    EXPECT_THAT(export_to("c.png", "--seeds", "a/b,A:b").error, HasSubstr("would both be written"));
    EXPECT_THAT(export_to("c.png", "--seeds", "5..1").error, HasSubstr("rising ranges"));
    EXPECT_THAT(export_to("c.png", "--seeds", "0..18446744073709551615").error, HasSubstr("10000"));
    EXPECT_EQ(scratch.names().size(), 5U);
}

TEST(CommandLine, PutsManySeedsOnOneSheetWithTheirNames) {
    const Scratch scratch;
    const std::string out = to_text(scratch / "seeds.png");
    ASSERT_EQ(run({"export", "--size", "64x32", "--seeds", "oak,elm", "--side-by-side",
                   "--resolution", "64", "-o", out})
                  .status,
              0);
    const Image seeds = read_image(out);
    ASSERT_EQ(seeds.width, 6 + 2 * (64 + 6));
    const auto elm =
        Planner().plan(recipe_with({"world.size=64x32", "world.seed=elm"}, "continents"));
    const Picture expected = picture_of(*elm, {0, 0, 64, 32});
    int lettered = 0;
    for (int x = 0; x < 64; ++x) {
        ASSERT_EQ(seeds.at(76 + x, 6 + x / 2, 1), expected(x, x / 2).color.green);
        lettered += seeds.at(76 + x, 6 + 32 + 10) > 128 ? 1 : 0;
    }
    EXPECT_GT(lettered, 3);
    EXPECT_THAT(run({"export", "--side-by-side", "-o", out}).error, HasSubstr("--seeds"));
    EXPECT_THAT(
        run({"export", "--seeds", "1..9", "--side-by-side", "--map", "splat", "-o", out}).error,
        HasSubstr("one map"));
    EXPECT_THAT(
        run({"export", "--seeds", "1..999", "--side-by-side", "--resolution", "2048", "-o", out})
            .error,
        HasSubstr("limit"));
}

TEST(CommandLine, TakesAFileAfterSet) {
    const Scratch scratch;
    save_recipe(recipe_with({"world.seed=Łódź"}), scratch / "świat.TOML");
    const Outcome outcome =
        run({"recipe", "--set", "height.noise=Perlin", to_text(scratch / "świat.TOML")});
    EXPECT_EQ(parse_recipe(outcome.out, "out"),
              recipe_with({"world.seed=Łódź", "height.noise=perlin"}));
}

TEST(CommandLine, DropsNoOptionThatIsRepeated) {
    const Outcome outcome = run({"--set", "world.depth=3", "--set=height.cell=2", "--seed=a",
                                 "recipe", "--preset=classic", "--set", "world.wrap=x",
                                 "--set=height.cell=4", "--seed=c", "--seed=b"});
    EXPECT_EQ(parse_recipe(outcome.out, "out"),
              recipe_with({"world.depth=3", "world.wrap=x", "height.cell=4", "world.seed=b"}));
    EXPECT_THAT(run({"a.toml", "recipe", "b.toml"}).error, HasSubstr("give one FILE"));

    const Scratch scratch;
    run({"export", "--size=20x20", "--map", "height", "--map=biome,height", "-o",
         to_text(scratch / "a.png")});
    EXPECT_THAT(scratch.names(), testing::ElementsAre("a_biome.png", "a_height.png"));
}

TEST(CommandLine, WarnsOfAMissedShareAndAFlatField) {
    const Scratch scratch;
    const auto exported = [&](const std::string& setting) {
        return run({"export", "--preset=classic", "--size=200x200", "--set=height.thresholds=share",
                    "--set=bands.height.mid=0.3", setting, "-o", to_text(scratch / "a.png")});
    };
    EXPECT_EQ(exported("--set=height.offset=0").error, "");
    const Outcome outcome = exported("--set=height.offset=-0.5");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.error, HasSubstr("warning: 0% of the map is sea, not 30%"));
    EXPECT_THAT(outcome.error,
                HasSubstr("flat at 0; lower height.contrast, or raise height.offset"));
    EXPECT_THAT(exported("--set=temperature.offset=0.5").error,
                HasSubstr("temperature is clamped flat at 1"));
    EXPECT_EQ(exported("--set=moisture.offset=0.5").error, "") << "no biome depends on it";
}

TEST(CommandLine, WarnsOfEachOfManySeeds) {
    const Scratch scratch;
    for (const char* how : {"--map=biome", "--side-by-side"}) {
        EXPECT_THAT(
            run({"export", "--preset=classic", "--size=64x64", "--seeds=1,2",
                 "--set=height.contrast=50", how, "-o", to_text(scratch / "a.png")})
                .error,
            testing::AllOf(HasSubstr("warning: seed \"1\": "), HasSubstr("warning: seed \"2\": ")));
    }
}

TEST(CommandLine, ReplacesNoInputAndSaysWhatAPngLeftOut) {
    const Scratch scratch;
    const std::string source = to_text(scratch / "a_1.png");
    ASSERT_EQ(
        run({"export", "--preset=classic", "--size=32x32", "--map=height", "-o", source}).status,
        0);
    const std::string bytes = read_file(source);
    for (const std::string& input : {source, "--import=" + source, "--sketch=" + source}) {
        EXPECT_THAT(run({"export", input, "-o", source}).error, HasSubstr("is an input"));
        EXPECT_THAT(run({"export", input, "--seeds=1", "--side-by-side", "-o", source}).error,
                    HasSubstr("is an input"));
        EXPECT_THAT(run({"export", input, "--seeds=1", "-o", to_text(scratch / "a.png")}).error,
                    HasSubstr("is an input"));
    }
    EXPECT_TRUE(read_file(source) == bytes);

    const std::string out = to_text(scratch / "b.png");
    ASSERT_EQ(run({"export", "--preset=classic", "--import", source, "-o", out}).status, 0);
    EXPECT_THAT(run({"recipe", out}).error,
                HasSubstr("\"b.png\" was exported without its imported heightmap"));
}

TEST(CommandLine, TakesANegativeRegion) {
    const Scratch scratch;
    ASSERT_EQ(run({"export", "--region", "-10,-10,21,11", "-o", to_text(scratch / "a.png")}).error,
              "");
    EXPECT_EQ(read_image(scratch / "a.png").width, 21);
}

TEST(CommandLine, WritesOneTileOfSeveralMaps) {
    const Scratch scratch;
    ASSERT_EQ(run({"export", "--size=40x20", "--map=normal,splat.1", "--soft-borders=1.5",
                   "--resolution=65", "--tiles=2x2", "--tile=1", "-o", to_text(scratch / "a.png")})
                  .error,
              "");
    EXPECT_THAT(scratch.names(), testing::ElementsAre("a_normal_x1_y0.png", "a_splat_1_x1_y0.png"));
    const Image tile = read_image(scratch / "a_normal_x1_y0.png");
    EXPECT_EQ((Size{tile.width, tile.height}), (Size{33, 17}));
}

TEST(CommandLine, FillsAFolderForATarget) {
    const Scratch scratch;
    const std::string folder = to_text(scratch / "terrain/");
    const Outcome refused = run({"export", "--target=unity", "--resolution=64", "-o", folder});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.error, HasSubstr("the nearest that it can is 65"));
    EXPECT_EQ(run({"export", "--target=unity", "--resolution=65", "-o", folder}).status, 0);
    EXPECT_EQ(read_file(scratch / "terrain/height.raw").size(), 65 * 65 * 2);
}

TEST(CommandLine, RefusesInOneLineAndKeepsTheOldFile) {
    const Scratch scratch;
    write_file(scratch / "kept.png", "precious");
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"--size=0x10", "world.size is 0x10"},
        {"--size=big", "world.size is \"big\""},
        {"--depth=2.5", "whole number from 1 to 32"},
        {"--set=height.cell=nan", "height.cell is nan"},
        {"--set=height.cell=1,5", "decimal point"},
        {"--set=height.nosie=perlin", "did you mean height.noise?"},
        {"--set=height.noise=a\nb", "binary, value, perlin, simplex"},
        {"--set=bands.height.mid=0.9", "must not be below 0.9"},
        {"--set=height", "KEY=VALUE"},
        {"--seed=\xff", "world.seed"},
        {"--map=height.layer.9", "M from 1 to 8"},
        {"--bits=16", "--bits needs a grey map"},
        {"--region=1,2,3", "X,Y,W,H"},
        {"--region=2000000000000,0,1,1", "10^12"},
        {"--scale=5000", "the limit is 1048576"},
        {"--resolution=1.5", "--resolution is"},
        {"--tiles=3", "--tiles is"},
        {"--tiles=300x1", "256"},
        {"--tile=-1", "--tile is -1"},
        {"--target=", "unity, unreal, godot or tiled"},
        {"--soft-borders=-1", "--soft-borders is -1"},
        {"--threads=0", "--threads is 0"},
        {"--simd=mmx", "use best"},
        {"--set=scatter.Oak.spacing=3", "edit that [[scatter]] in a recipe file"},
        {"--colour", "--colour"}};
    for (const auto& [word, cause] : cases) {
        const Outcome outcome =
            run({"export", "--preset=classic", word, "-o", to_text(scratch / "kept.png")});
        EXPECT_EQ(outcome.status, 2) << word;
        EXPECT_THAT(outcome.error, HasSubstr(cause));
        EXPECT_EQ(outcome.error.find('\n'), outcome.error.size() - 1) << word;
    }
    EXPECT_EQ(read_file(scratch / "kept.png"), "precious");
    EXPECT_THAT(scratch.names(), testing::ElementsAre("kept.png"));
}

TEST(CommandLine, FailsWithStatusOneForAFile) {
    const Scratch scratch;
    const Outcome unreadable = run({"recipe", to_text(scratch / "none.toml")});
    EXPECT_EQ(unreadable.status, 1);
    EXPECT_THAT(unreadable.error, HasSubstr("none.toml\": No such file"));
    EXPECT_EQ(run({"recipe", to_text(scratch.path())}).status, 1);
    EXPECT_EQ(run({"export", "-o", to_text(scratch / "none/a.png")}).status, 1);
}

} // namespace
} // namespace strata::test
