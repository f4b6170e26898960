#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/presets.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

Recipe parsed(std::string_view text) {
    return parse_recipe(text, "test");
}

/// What a file of format 1 gives with these settings in it.
Recipe typed_with(std::initializer_list<std::pair<const char*, const char*>> settings) {
    Recipe recipe = parsed("format = 1");
    for (const auto& [key, value] : settings) {
        set_setting(recipe, key, value);
    }
    return recipe;
}

TEST(RecipeFile, AMissingBandKeepsItsClassicStart) {
    EXPECT_EQ(parsed("[bands.height]\nmid = 0.5"), typed_with({{"bands.height.mid", "0.5"}}));
    EXPECT_EQ(parsed("[bands.height]\nlow = 0\nmid = 0.5"),
              typed_with({{"bands.height.mid", "0.5"}}));
}

TEST(RecipeFile, EveryPresetReadsBackEqual) {
    for (const Preset& own : presets()) {
        EXPECT_EQ(parsed(format_recipe(own.recipe)), own.recipe) << own.name;
    }
}

TEST(RecipeFile, KeepsAnyTextAndFewerBands) {
    Recipe recipe =
        recipe_with({"world.seed=Łódź \"x\" \\ #1 %s\n'", "height.cell=1.23456789012345"});
    recipe.banding.height.bands = {{"high", 0}, {"low", 0.5}};
    recipe.banding.moisture.bands = {{"z.a = 1", 0}, {"地図", 0.5}, {"]", 0.5}};
    recipe.biomes = {{"<a & \"b\">", {1, 2, 3}, {{"low"}, {}, {"地図", "]"}}},
                     {"=1+1", {255, 0, 16}, {}}};
    EXPECT_EQ(parsed(format_recipe(recipe)), recipe);
}

TEST(RecipeFile, ReadsFilesAsPeopleSaveThem) {
    const Recipe clean = typed_with({{"world.seed", "Vi\u1ec7t"},
                                     {"height.noise", "perlin"},
                                     {"height.cell", "2"},
                                     {"world.depth", "3"}});
    EXPECT_EQ(parsed("\xef\xbb\xbf[world]\r\nseed = ' Vie\u0323\u0302t'\r\ndepth = 3.0\r\n"
                     "[height]\r\n\tnoise = \"Perlin\"  \r\ncell = 2"),
              clean);
    EXPECT_EQ(parsed("world.seed = 42"), parsed("world.seed = \"42\""));
    const Recipe accents = parsed("[bands.moisture]\n\"s\u00e9c\" = 0\n[[biome]]\nname = 'a'\n"
                                  "color = '#AABBCC'\nmoisture = 'se\u0301c'");
    EXPECT_THAT(accents.biomes[0].accepts.moisture, testing::ElementsAre("s\u00e9c"));
}

TEST(RecipeFile, IsTheSameInADecimalCommaLocale) {
    struct Comma : std::numpunct<char> {
        [[nodiscard]] char do_decimal_point() const override { return ','; }
    };
    const Recipe recipe = recipe_with({"height.cell=1234.5"});
    const std::string text = format_recipe(recipe);
    const std::locale before = std::locale::global(std::locale(std::locale(), new Comma));
    EXPECT_EQ(format_recipe(recipe), text);
    EXPECT_EQ(parsed(text), recipe);
    std::locale::global(before);
}

TEST(RecipeFile, NamesTheLineAndTheCause) {
    const std::string biome = "[[biome]]\nname = 'a'\ncolor = '#000000'\n";
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"\n[height]\nnosie = 1",
         "line 3: unknown key \"height.nosie\"; did you mean height.noise?"},
        {"[hieght]", "did you mean height?"},
        {"seed = 'a'", "such as world.seed"},
        {"[height]\ncell = 1,5",
         "line 2: numbers have a decimal point and no commas; type cell = 1.5"},
        {"[height]\ncell = nan",
         "line 2: height.cell is nan, but must be a number from 0.25 to 65536"},
        {"[world]\nsize = [1, 2, 3]", "line 2: world.size must be a width and a height"},
        {"[world]\nsize = [2000000, 1]", "line 2: world.size is 2000000x1"},
        {"[world]\nseed = '" + std::string(4097, 'a') + "'", "at most 4096 bytes"},
        {"[bands.height]\nlow = 0\nmid = 0.5\nhigh = 0.4", "line 4: bands.height.high is 0.4"},
        {"[bands.height]\nsea = 0.1", "line 2: bands.height.sea is 0.1, but the first band"},
        {biome + "height = ['lwo']",
         "line 4: there is no height band \"lwo\"; did you mean \"low\"?"},
        {biome + "colour = 1", "line 4: unknown biome key \"colour\"; did you mean color?"},
        {biome + "height = ['low', 'high']", "no biome accepts height \"mid\""},
        {"[[biome]]\nname = 'a'\ncolor = 'red'", "line 3: color is \"red\""},
        {"[[biome]]\nname = 'a'", "line 1: this biome has no color"},
        {"[[biome]]\nname = \"\\uFFFE\"", "line 2: a biome is named"},
        {"\n[bands.height]\nsea = 0\nland = 0.3", "line 2: these height bands need biomes"},
        {"[world]\ndepth = 3\ndepth = 4", "line 3: \"depth = 4\" is given twice"},
        {"[world]\r\ndepth = 3\r\n[world]\r\nseed = 4\r\n", "line 3: \"[world]\" is given twice"},
        {"[world]\nsize = [4, 4]\nsize = [\n5, 5]\n", "\"size = [\" is given twice"},
        {"world.depth = 3\n[world]\n\nseed = 4", "line 2: \"[world]\" is given twice"},
        {"[world]\nseed = \"\"\"a\nb\n", "the file ends inside a text"},
        {"# old Mac\r[world]\rdepth = 3\r", "line 1: this line ends with CR alone"},
        {"```toml\nformat = 1\n```", "line 1: this line is Markdown"},
        {"format\u00a0= 1", "line 1: this line has a space that is not the plain one"},
        {R"(world.seed = "a\d")",
         R"(backslash in text is written twice; type world.seed = "a\\d")"},
        {"[world", "line 1: \"[world\" is not a [table]"},
        {"\xff\xfe[", "not text in UTF-8"},
        {std::string("[\0w\0", 4), "not text in UTF-8"},
        {"\xff\xd8\xff\xe0", "or a .png that it exported"}};
    for (const auto& [text, cause] : cases) {
        EXPECT_THAT(error_of([&typed = text] { parsed(typed); }), HasSubstr(cause));
    }
}

TEST(RecipeFile, SaysWhatToType) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"cell = 2,4 # px", "cell = 2.4"},
        {"width_metres = 4,096", "width_metres = 4096 # or 4.096"},
        {"mid = .3", "mid = 0.3"},
        {"mid = 30%", "mid = 0.3"},
        {"mid = 7,5 %", "mid = 0.075"},
        {"offset = −0.2", "offset = -0.2"},
        {"seed = “Łódź”", "seed = \"Łódź\""},
        {"seed = \"open", "seed = \"open\""},
        {"seed = 007", "seed = \"007\""},
        {"noise = perlin", "noise = \"perlin\""},
        {"color = #ff0000", "color = \"#ff0000\""},
        {"size = 1024x768", "size = \"1024x768\""},
        {"normalize = True", "normalize = true"},
        {"height = [low, ‘mid’]", R"(height = ["low", "mid"])"},
        {"depth: 5", "depth = 5"},
        {"deep sea = 0", "\"deep sea\" = 0"}};
    for (const auto& [typed, meant] : cases) {
        EXPECT_THAT(error_of([text = "[height]\r\n" + typed + "\r\n"] { parsed(text); }),
                    testing::AllOf(HasSubstr("line 2: "), testing::EndsWith("; type " + meant)));
    }
}

TEST(RecipeFile, TakesAValueAsTheReferenceWritesIt) {
    EXPECT_EQ(parsed("format = '1'\nbands.height.mid = '0.5'"),
              typed_with({{"bands.height.mid", "0.5"}}));
    EXPECT_EQ(
        parsed("world.size = '640x480'\nheight.cell = '2.5'\nheight.normalize = 'true'"),
        typed_with(
            {{"world.size", "640x480"}, {"height.cell", "2.5"}, {"height.normalize", "true"}}));
}

TEST(RecipeFile, CountsNoDotsInStringsOrComments) {
    const std::string dots(100, '.');
    for (const std::string fence : {"'", "\"", "'''", R"(""")"}) {
        EXPECT_EQ(parsed(fmt::format("world.seed = {0}{1}{0} # {1}", fence, dots)).world.seed,
                  dots);
    }
    EXPECT_EQ(parsed(R"(world.seed = "\\\")" + dots + '"').world.seed, R"(\")" + dots);
}

TEST(RecipeFile, RefusesWhatIsPastALimit) {
    std::string bands = "[bands.height]\n";
    std::string biomes;
    for (int i = 0; i < 256; ++i) {
        bands += "b" + std::to_string(i) + " = 0\n";
        biomes += "[[biome]]\nname = 'a'\ncolor = '#000000'\n";
    }
    EXPECT_THAT(error_of([&] { parsed(bands); }),
                HasSubstr("line 18: height has more than 16 bands"));
    EXPECT_THAT(error_of([&] { parsed(biomes); }), HasSubstr("more than 255 biomes"));

    const Scratch scratch;
    write_file(scratch / "huge.toml", "#");
    std::filesystem::resize_file(scratch / "huge.toml", std::uintmax_t{1} << 33);
    EXPECT_THAT(error_of([&] { load_recipe(scratch / "huge.toml"); }),
                HasSubstr("at most 256 MiB"));
}

TEST(RecipeFile, SurvivesKeysNestedWithoutEnd) {
    const std::string key = endless_key();
    for (const std::string& text :
         {key + " = 1", "[" + key + "]", "a = " + std::string(500'000, '[')}) {
        EXPECT_THAT(error_of([&] { parsed(text); }), HasSubstr("line 1"));
    }
    for (const std::string string : {"'''\n#'''", "'''a''''", R"("\\")", R"('\')", R"("")"}) {
        EXPECT_THAT(error_of([&] { parsed(fmt::format("a = {{ b = {}, {} = 1 }}", string, key)); }),
                    HasSubstr("at most 16 parts"));
    }
}

TEST(RecipeFile, RefusesAnEmptyFileAndAForeignPicture) {
    const Scratch scratch;
    write_file(scratch / "empty.toml", "");
    write_file(scratch / "fake.PNG", "this is no picture, whatever its name says");
    EXPECT_THAT(error_of([&] { load_recipe(scratch / "empty.toml"); }), HasSubstr("is empty"));
    EXPECT_THAT(error_of([&] { load_recipe(scratch / "fake.PNG"); }),
                HasSubstr("not a readable PNG"));
}

} // namespace
} // namespace strata::test
