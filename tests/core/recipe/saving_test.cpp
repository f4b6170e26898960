#include <array>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "recipe/edits/assign.hpp"
#include "recipe/fields.hpp"
#include "recipe/file/comments.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/legend.hpp"
#include "recipe/limits.hpp"
#include "support/random_recipes.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

/// Pieces that mean something to TOML, to a recipe or to Unicode.
std::string awkward_name(std::mt19937& random) {
    static const std::array pieces = {
        "low", "mid", "high",   "dry",     "cold",   "name",   "false",  "0.1-0.19", ".",
        " ",   "\"",  "'",      "'''",     "\"\"\"", "\\",     "#",      "=",        "[",
        "]]",  ",",   "{",      "e\u0301", "\u00a0", "\u0085", "\u2028", "\ufeff",   "地図",
        "𠮷",  "🌍",   "\u0958", "\u05d0",  "%s",     "\\u0041"};
    std::string name;
    do {
        name += pieces[random() % pieces.size()];
    } while (canonical(name).empty() || (random() % 3 != 0 && name.size() < 50));
    return canonical(name);
}

Banding random_bands(std::mt19937& random) {
    Banding banding;
    const std::size_t count = random() % 4 == 0 ? limits::bands : 1 + random() % 4;
    for (double start = 0; banding.bands.size() < count;) {
        const std::string name = awkward_name(random);
        if (std::ranges::count(banding.bands, name, &Band::name) == 0) {
            banding.bands.push_back({name, start});
            start += (1 - start) * static_cast<double>(random() % 4) / 7;
        }
    }
    return banding;
}

Recipe awkward_recipe(std::mt19937& random, std::size_t biomes) {
    Recipe recipe;
    for (const Field field : all_fields) {
        recipe.banding[field] = random_bands(random);
    }
    for (const Parameter& row : parameters()) {
        if (random() % 2 == 0) {
            row.set(recipe, random_value(row, random));
        }
    }
    recipe.world.seed = awkward_name(random) + "\n\t\x01\x7f\r" + awkward_name(random);
    recipe.biomes.assign(biomes, {});
    for (Biome& biome : recipe.biomes) {
        const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
        biome.name = awkward_name(random);
        biome.color = {byte(), byte(), byte()};
        for (const Field field : all_fields) {
            for (const Band& band : recipe.banding[field].bands) {
                if (&biome != &recipe.biomes.back() && random() % 2 == 0) {
                    biome.accepts[field].push_back(band.name);
                }
            }
        }
    }
    return recipe;
}

TEST(Saving, WhateverSavesOpensAsAnEqualRecipe) {
    const Scratch scratch;
    std::mt19937 random(11);
    int saved = 0;
    for (int round = 0; round < 60; ++round) {
        const Recipe recipe = awkward_recipe(random, round % 20 == 0 ? 253 : 1 + random() % 6);
        // Settings may contradict each other.
        if (error_of([&] { save_recipe(recipe, scratch / "a.toml"); }) != "no error") {
            continue;
        }
        ++saved;
        ASSERT_EQ(load_recipe(scratch / "a.toml"), recipe) << format_recipe(recipe);
        const std::string commented = "# top\n" + format_recipe(recipe) + "\n# end\n";
        ASSERT_EQ(Comments(commented).put_into(format_recipe(recipe)), commented);
    }
    EXPECT_GE(saved, 20);
}

TEST(Saving, ManyBiomesOverBandsWithDotsOpen) {
    Recipe recipe;
    recipe.banding.height.bands.clear();
    Biome biome{"b"};
    for (int band = 0; band < 16; ++band) {
        biome.accepts.height.push_back(fmt::format("0.{0}-0.{0}9", band));
        recipe.banding.height.bands.push_back({biome.accepts.height.back(), band / 16.0});
    }
    recipe.biomes.assign(251, biome);
    EXPECT_EQ(parse_recipe(format_recipe(recipe), "test"), recipe);
}

TEST(Saving, RefusesWhatWouldNotOpen) {
    const Scratch scratch;
    const auto error_with = [&](const std::function<void(Recipe&)>& change) {
        Recipe recipe;
        change(recipe);
        return error_of([&] { save_recipe(recipe, scratch / "a.toml"); });
    };
    EXPECT_THAT(error_with([](Recipe& r) { r.banding.moisture.bands[1].name = "dry "; }),
                HasSubstr("given twice"));
    EXPECT_THAT(error_with([](Recipe& r) { r.world.seed = "\xff"; }), HasSubstr("world.seed"));
    // This letter is twice as long in NFC.
    const auto growing = [](std::size_t bytes) { return std::string(bytes - 3, 'a') + "\u0958"; };
    EXPECT_THAT(error_with([&](Recipe& r) { r.biomes[0].name = growing(limits::name_bytes); }),
                HasSubstr("128 bytes"));
    EXPECT_THAT(error_with([&](Recipe& r) { r.world.seed = growing(limits::seed_bytes); }),
                HasSubstr("4096 bytes"));
    EXPECT_THAT(scratch.names(), testing::IsEmpty());
}

TEST(Saving, SettingAColourOrANameReachesEveryRuleOfTheBiome) {
    Recipe recipe;
    recipe.biomes.insert(recipe.biomes.begin(), Biome(recipe.biomes[3]));
    assign(recipe, "biome.Desert.color", "#ff0000");
    assign(recipe, "biome.Desert.name", "Dunes");
    EXPECT_EQ(legend_of(recipe),
              legend_of(recipe_with({"biome.Desert.color=#ff0000", "biome.Desert.name=Dunes"})));
}

TEST(Comments, StayWithTheirKeysThroughEdits) {
    const std::string text = "\xef\xbb\xbf# My world\r\n"
                             "world . 'seed' = '#1' # lucky\r\n"
                             "[height]\r\n"
                             "  # smoother\r\n"
                             "noise = 'perlin'\r\n"
                             "# wet\r\n"
                             "[[biome]]\r\n"
                             "name = 'Sea'\r\n"
                             "color = '#0000ff' # navy\r\n"
                             "height = [ # only\r\n"
                             "  'low']\r\n"
                             "[[biome]] # the rest\r\n"
                             "name = 'Land'\r\n"
                             "color = '#00ff00'\r\n"
                             "# to do";
    const Comments comments(text);
    const auto saved_after = [&](const std::function<void(Recipe&)>& edit) {
        Recipe recipe = parse_recipe(text, "test");
        edit(recipe);
        std::string saved = comments.put_into(format_recipe(recipe));
        EXPECT_EQ(parse_recipe(saved, "test"), recipe);
        EXPECT_EQ(Comments(saved).put_into(format_recipe(recipe)), saved);
        return saved;
    };
    EXPECT_THAT(saved_after([](Recipe& r) { r.world.seed = "new"; }),
                testing::AllOf(testing::StartsWith("# My world\nformat = 2\n"),
                               HasSubstr("seed = \"new\"  # lucky\n"),
                               HasSubstr("# smoother\nnoise = \"perlin\"\n"),
                               HasSubstr("# only\nheight = [\"low\"]\n"),
                               testing::EndsWith("\n# to do\n")));
    EXPECT_THAT(saved_after([](Recipe& r) { std::swap(r.biomes[0], r.biomes[1]); }),
                HasSubstr("# wet\n[[biome]]\nname = \"Sea\""));
    EXPECT_THAT(saved_after([](Recipe& r) { r.biomes[1].name = "Grass"; }),
                HasSubstr("[[biome]]  # the rest\nname = \"Grass\""));
    EXPECT_THAT(saved_after([](Recipe& r) { r.biomes.erase(r.biomes.begin()); }),
                testing::EndsWith("\n# wet\n# navy\n# only\n# to do\n"));
}

} // namespace
} // namespace strata::test
