// The lists of a recipe, as editors, mail and scripts leave them.

#include <regex>

#include <gmock/gmock.h>

#include "recipe/file/recipe_text.hpp"
#include "support/random_recipes.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

Recipe recipe_with_every_list() {
    Recipe recipe = drawn_recipe();
    recipe.labels = {{.name = "São João", .x = 0.25, .y = 0.75}};
    recipe.materials = {{.name = "Forêt", .biomes = {"Meadow", "Ice desert"}}};
    recipe.scatter = {{.name = "Old oak", .scale = {0.8, 1.25}}};
    return recipe;
}

std::string resaved(const std::string& pattern, const std::string& replacement) {
    const std::string text = format_recipe(recipe_with_every_list());
    std::string changed = std::regex_replace(text, std::regex(pattern), replacement);
    EXPECT_NE(changed, text) << pattern;
    return changed;
}

TEST(SavedForms, OpenAsTheSameRecipe) {
    const std::vector<std::pair<std::string, std::string>> changes = {
        {"format = 2", "\ufeff$&"},
        {"\n", "\r\n"},
        {"\n", "  \n\t"},
        {" = ", "="},
        {"[A-Za-z0-9+/]{64}", "$&\n"},
        {"'''", R"(""")"},
        {R"(path = "(\S+) (\S+)\")", "path = '''\n$1\n$2\n'''"},
        {R"(at = \[0.25, 0.75\])", "at = [\n'0.25',\n'0.75',\n]"},
        {R"(use = "height")", "use = 'Height'"}};
    for (const auto& [pattern, replacement] : changes) {
        EXPECT_TRUE(recipe_from_text(resaved(pattern, replacement)) == recipe_with_every_list())
            << pattern;
    }
    EXPECT_EQ(recipe_from_text("format = 2\nlabel = []\nstroke = []"), Recipe());
}

TEST(SavedForms, AreRefusedWithTheirCause) {
    const std::vector<std::array<std::string, 3>> changes = {
        {"0.1,0.2 0.6", "0.1,0.2\n0.6", "runs on into the next line"},
        {"0.1,0.2 0.6,0.7", "0,1,0,2 0,2,0,1", "numbers have a decimal point"},
        {"'''\n$", "", "it was cut off"},
        {"spacing = 20.0", "spacing = 20 m", "has no unit; type spacing = 20"},
        {"São",
         "S\xe3"
         "o",
         "not text in UTF-8"}};
    for (const auto& [pattern, replacement, cause] : changes) {
        EXPECT_THAT(error_of([text = resaved(pattern, replacement)] { recipe_from_text(text); }),
                    testing::HasSubstr(cause));
    }
}

TEST(SavedForms, APictureMayBeLongHoweverItsKeyIsSpaced) {
    std::string text = resaved("data = ", "\tdata=");
    text.insert(text.rfind("'''"), 16 << 20, ' ');
    EXPECT_TRUE(recipe_from_text(text) == recipe_with_every_list());
}

} // namespace
} // namespace strata::test
