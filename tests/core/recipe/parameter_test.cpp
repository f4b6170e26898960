#include <random>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "products/map.hpp"
#include "recipe/fields.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/parameters/parameter.hpp"
#include "strata/export.hpp"
#include "support/random_recipes.hpp"
#include "support/support.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

TEST(RandomRecipes, StayInRangeReadBackEqualAndJoin) {
    std::mt19937 random(7);
    for (int round = 0; round < 60; ++round) {
        Recipe recipe = recipe_with({"biome.Desert.moisture=dry"});
        for (const Parameter& row : parameters()) {
            row.set(recipe, random_value(row, random));
        }
        SCOPED_TRACE(format_recipe(recipe));
        ASSERT_EQ(parse_recipe(format_recipe(recipe), "text"), recipe);

        const auto plan = Planner().plan(recipe);
        const Region whole{-9, -7, 70, 50, std::array{1.0, 2.5, 0.25}[round % 3]};
        const Region piece{whole.x + 13, whole.y + 21, 30, 20, whole.scale};
        MapPatch patch;
        for (const Field field : all_fields) {
            const Grid<float> values = *patch.field(*plan, field, whole, {});
            ASSERT_TRUE(
                std::ranges::all_of(values.samples(), [](float v) { return v >= 0 && v <= 1; }));
            ASSERT_EQ(*patch.field(*plan, field, piece, {}), crop(values, 13, 21, 30, 20));
        }
        Picture whole_picture;
        Picture piece_picture;
        paint(Map("shaded"), {patch, *plan, whole, {}}, whole_picture);
        paint(Map("shaded"), {patch, *plan, piece, {}}, piece_picture);
        ASSERT_EQ(piece_picture, crop(whole_picture, 13, 21, 30, 20));
    }
}

/// Of the maps that a parameter may show in.
std::string fingerprint(const Recipe& recipe, const Parameter& row) {
    const Scratch scratch;
    export_map(recipe,
               {.map = row.group == "Styles" ? "satellite,atlas,ink"
                                             : "height,temperature,moisture,shaded,normal"},
               scratch / "map.npy");
    std::string bytes;
    for (const std::string& name : scratch.names()) {
        bytes += read_file(scratch / name);
    }
    return bytes;
}

std::vector<Value> values_to_try(const Parameter& row) {
    switch (row.type) {
    case Parameter::Type::flag: return {false, true};
    case Parameter::Type::choice: return {row.choices.begin(), row.choices.end()};
    case Parameter::Type::text: return {std::string("one"), std::string("another")};
    case Parameter::Type::size: return {Size{40, 40}, Size{50, 32}};
    default: return {row.slider.least, row.slider.most};
    }
}

std::size_t different_outputs(Recipe recipe, const Parameter& row) {
    std::set<std::string> outputs;
    for (const Value& value : values_to_try(row)) {
        row.set(recipe, value);
        outputs.insert(fingerprint(recipe, row));
    }
    return outputs.size();
}

TEST(Parameters, EveryRowChangesTheOutputWhereItApplies) {
    for (const Parameter& row : parameters()) {
        const Recipe recipe = busy_recipe_for(row);
        EXPECT_EQ(row.idle_because(recipe), "") << row.key;
        EXPECT_EQ(different_outputs(recipe, row), values_to_try(row).size()) << row.key;
    }
}

TEST(Parameters, ARowThatSaysItIsIdleChangesNothing) {
    const Recipe recipe =
        recipe_with({"world.size=32x32", "height.noise=simplex", "temperature.weights=harmonic"});
    int idle_rows = 0;
    for (const Parameter& row : parameters()) {
        if (!row.idle_because(recipe).empty()) {
            ++idle_rows;
            EXPECT_EQ(different_outputs(recipe, row), 1U) << row.key;
        }
    }
    EXPECT_GT(idle_rows, 10);
}

TEST(Parameters, AComplaintAboutTypedTextNamesTheControl) {
    const Parameter unlabelled{.key = "Tiles", .legal = {1, 9}, .type = Parameter::Type::integer};
    EXPECT_EQ(unlabelled.read_typed("3"), Value(3.0));
    for (const char* text : {"99", "many"}) {
        EXPECT_THAT(error_of([&] { std::ignore = unlabelled.read_typed(text); }),
                    testing::StartsWith("Tiles is"));
        EXPECT_THAT(error_of([&] { std::ignore = parameter("world.depth").read_typed(text); }),
                    testing::StartsWith("Layers (depth G) is"));
    }
}

std::string reference_page() {
    std::string page =
        "# Parameters\n\nEvery key of a [recipe](recipes.md) but those of its bands, its lists and "
        "its "
        "`[parent]`. The default is what a missing key\ntakes in format 2. FIELD is `height`, "
        "`temperature` or "
        "`moisture`.\n\n"
        "This page is generated from `core/recipe/parameters/parameter_table.cpp` by "
        "`scripts/remake-docs`.\n";
    std::vector<std::pair<std::string, std::string>> groups;
    for (const Parameter& row : parameters()) {
        const std::string name = row.key.substr(row.key.find('.'));
        const bool of_every_field = row.group.ends_with(" noise") || row.group == "Thresholds";
        if (of_every_field && !row.key.starts_with("height.")) {
            continue;
        }
        const std::string title = of_every_field ? "Each field" : row.group;
        auto group = std::ranges::find(groups, title, &std::pair<std::string, std::string>::first);
        group = group == groups.end() ? groups.emplace(group, title, "") : group;
        group->second += fmt::format("| `{}` | {} | {}{} | `{}` | {} |\n",
                                     of_every_field ? "FIELD" + name : row.key, row.label,
                                     row.allowed(), row.unit.empty() ? "" : " " + row.unit,
                                     to_text(row.get(Recipe())), row.help);
    }
    for (const auto& [title, rows] : groups) {
        page += fmt::format("\n## {}\n\n| key | in the window | allowed | default | meaning "
                            "|\n|---|---|---|---|---|\n{}",
                            title, rows);
    }
    return page;
}

TEST(Parameters, TheReferencePageMatchesTheTable) {
    const std::filesystem::path page = STRATA_SOURCE_DIR "/docs/parameters.md";
    if (std::getenv("STRATA_REMAKE_DOCS") != nullptr) {
        write_file(page, reference_page());
    }
    EXPECT_EQ(read_file(page), reference_page()) << "run scripts/remake-docs";
}

} // namespace
} // namespace strata::test
