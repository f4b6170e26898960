// strata.h, and what a world keeps between calls. The bindings' own tests hold it to the exports.

#include <cmath>
#include <map>
#include <random>
#include <sstream>
#include <thread>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "recipe/features.hpp"
#include "recipe/lists/list_sections.hpp"
#include "strata/strata.h"
#include "strata/world.hpp"
#include "support/random_recipes.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {
namespace c_interface {

using testing::HasSubstr;

template <class T>
std::shared_ptr<T> own(T* result, auto free) {
    if (result == nullptr) {
        throw std::runtime_error(strata_message());
    }
    return {result, free};
}

std::shared_ptr<strata_recipe> handle_of(const Recipe& recipe) {
    return own(strata_recipe_parse(recipe_to_text(recipe).c_str()), strata_recipe_free);
}

std::shared_ptr<strata_world> world_of(const strata_recipe* recipe,
                                       const strata_job* job = nullptr) {
    return own(strata_world_new(recipe, job), strata_world_free);
}

Recipe wet_island() {
    return recipe_with({"world.size=96x64", "world.depth=4", "erosion.resolution=128"}, "island");
}

std::vector<std::uint8_t> bytes_of(const strata_world* world, const char* map,
                                   strata_region region) {
    constexpr std::array sizes = {0, 4, 1, 3, 4};
    std::vector<std::uint8_t> bytes(sizes.at(strata_world_format(world, map)) * region.width *
                                    region.height);
    const double soft = std::string_view(map).ends_with("splat.1") ? 2 : 0;
    EXPECT_EQ(strata_world_map(world, map, &region, soft, bytes.data(), bytes.size(), nullptr),
              STRATA_OK)
        << strata_message();
    return bytes;
}

/// Counts its reports.
std::shared_ptr<strata_job> counting_job(int& reports) {
    const auto count = [](void* user, double /*share*/) { ++*static_cast<int*>(user); };
    return own(strata_job_new(1, count, &reports), strata_job_free);
}

TEST(CInterface, GivesEachMapOfAChunkAlikeWhateverCameBefore) {
    std::mt19937 random(5);
    for (const Recipe& recipe :
         {wet_island(), busy_recipe(),
          recipe_with({"world.size=64x32", "erosion.resolution=64", "climate.resolution=128"},
                      "planet")}) {
        const auto handle = handle_of(recipe);
        const auto world = world_of(handle.get());
        std::size_t count = 0;
        const auto maps = own(strata_world_maps(world.get(), &count), strata_free);
        for (const strata_region region : {strata_region{20, 9, 17, 13, 1},
                                           {37, 9, 17, 13, 1},
                                           {70, 40, 17, 13, 2.5},
                                           {-2, 1, 17, 13, 0.25}}) {
            std::vector order(maps.get(), maps.get() + count);
            std::ranges::shuffle(order, random);
            for (const strata_entry& map : order) {
                EXPECT_EQ(bytes_of(world.get(), map.name, region),
                          bytes_of(world_of(handle.get()).get(), map.name, region))
                    << map.name;
            }
        }
    }
}

TEST(CInterface, GivesWhatTheLibraryGivesToManyThreadsAtOnce) {
    const World wanted(wet_island());
    const auto recipe = handle_of(wet_island());
    const auto world = world_of(recipe.get());
    std::vector<std::thread> threads(12);
    for (int index = 0; index < std::ssize(threads); ++index) {
        threads[index] = std::thread([&, index] {
            // The last is too large for a chunk.
            const strata_region region{index * 5, 7, index < 11 ? 33 : 12000, 31, 1};
            const Grid<float> heights = wanted.values("height", {region.x, 7, region.width, 31});
            EXPECT_EQ(checksum(std::as_bytes(
                          std::span<const std::uint8_t>(bytes_of(world.get(), "height", region)))),
                      checksum(heights));
            const std::string key = "no.key" + std::to_string(index);
            EXPECT_EQ(strata_recipe_set(recipe.get(), "world.seed", key.c_str()), STRATA_OK);
            EXPECT_EQ(strata_recipe_get(recipe.get(), key.c_str()), nullptr);
            EXPECT_THAT(strata_message(), HasSubstr(key));
        });
    }
    std::ranges::for_each(threads, &std::thread::join);
}

TEST(CInterface, NamesTheCauseOfEachFailure) {
    const auto recipe = handle_of(wet_island());
    const auto world = world_of(recipe.get());
    const strata_region region{0, 0, 4, 4, 1};
    std::array<float, 17> floats{};
    void* buffer = floats.data();
    std::size_t count = 0;
    const auto expect = [](bool failed, const char* words,
                           strata_status status = STRATA_BAD_INPUT) {
        EXPECT_TRUE(failed) << words;
        EXPECT_EQ(strata_last_status(), status) << words;
        EXPECT_THAT(strata_message(), HasSubstr(words));
    };
    const auto map = [&](const char* name, const strata_region& where, void* out, std::size_t bytes,
                         double soft = 0) {
        return strata_world_map(world.get(), name, &where, soft, out, bytes, nullptr) != STRATA_OK;
    };
    expect(map("height", region, buffer, 63), "has 63 bytes, but 4x4 samples of height need 64");
    expect(map("height", region, nullptr, 64), "buffer is null");
    expect(map("height", region, static_cast<char*>(buffer) + 1, 64), "not aligned");
    expect(map(nullptr, region, buffer, 64), "map is null");
    expect(map("hieght", region, buffer, 64), "there is no map \"hieght\"");
    expect(map("splat", region, buffer, 64), "name one");
    expect(map("objects", region, buffer, 64), "has no samples");
    expect(map("height", region, buffer, 64, 2), "soft borders need");
    expect(map("splat.1", region, buffer, 64, NAN), "soft borders is nan");
    expect(map("height", {0, 0, -1, 4, 1}, buffer, 64), "each side");
    expect(map("height", {0, 0, 4, 4, 0}, buffer, 64), "scale");
    expect(map("height", {0, 0, 1 << 20, 1 << 20, 1}, buffer, 64), "need 4398046511104");
    expect(strata_world_picture(world.get(), "splat.1", &region, buffer, 64, nullptr),
           "no picture");
    expect(!strata_world_mesh(world.get(), nullptr, 0, nullptr), "region is null");
    expect(!strata_world_mesh(world.get(), &region, -1, nullptr), "max_error");
    const strata_region wide{0, 0, 5000, 2, 1};
    expect(!strata_world_water(world.get(), &wide, nullptr), "from 2 to 4097");
    expect(!strata_world_objects(world.get(), &region, nullptr, nullptr), "count is null");
    expect(!strata_world_maps(nullptr, &count), "world is null");
    expect(!strata_world_new(nullptr, nullptr), "recipe is null");
    expect(!strata_job_new(-1, nullptr, nullptr), "threads is -1");
    expect(!strata_recipe_preset("iceland"), "there is no preset");
    expect(!strata_recipe_parse("\n[world"), "line 2");
    expect(strata_recipe_set(recipe.get(), "world.sead", "1"), "did you mean world.seed");
    expect(strata_recipe_set(recipe.get(), "world.seed", "\xff"), "not UTF-8");
    expect(strata_recipe_set(recipe.get(), "world.seed", nullptr), "value is null");
    expect(strata_recipe_set(recipe.get(), "scatter", "[world]"), "has no place among");
    expect(strata_recipe_set(recipe.get(), "scatter", "[[scatter]]\nnme = 1"), "scatter, line 2");
    const Scratch folder;
    const std::string file = (folder / "a.png").string();
    expect(!strata_recipe_load(file.c_str()), "cannot read", STRATA_SYSTEM_FAULT);
    for (const auto& [option, words] : {std::pair<const char*, const char*>{"bits", "KEY=VALUE"},
                                        {"bit=8", "did you mean bits?"},
                                        {"water=true", "takes no --water"},
                                        {nullptr, "is null"}}) {
        expect(strata_recipe_export(recipe.get(), file.c_str(), &option, 1, nullptr), words);
    }
    EXPECT_THAT(folder.names(), testing::IsEmpty());
    EXPECT_EQ(own(strata_recipe_text(recipe.get()), strata_free).get(),
              recipe_to_text(wet_island()));
    EXPECT_STREQ(strata_message(), "");
    strata_free(nullptr);
}

TEST(CInterface, RefusesABiomesKeyWhileThereAreNoBiomes) {
    const auto recipe = handle_of(Recipe());
    ASSERT_EQ(strata_recipe_set(recipe.get(), "biome", ""), STRATA_OK);
    EXPECT_EQ(strata_recipe_set(recipe.get(), "biome.Ice.color", "#ffffff"), STRATA_BAD_INPUT);
    EXPECT_THAT(strata_message(), HasSubstr("is not a biome's name"));
}

TEST(CInterface, TakesBackTheValueOfEveryKeyAndList) {
    Recipe full = drawn_recipe();
    full.scatter = preset("island").scatter;
    full.materials = preset("island").materials;
    full.labels = {{"Łódź"}};
    add_feature(full, {.path = {{0.2, 0.2}, {0.4, 0.5}}});
    const auto recipe = handle_of(full);
    std::size_t count = 0;
    const auto settings = own(strata_recipe_settings(recipe.get(), &count), strata_free);
    EXPECT_EQ(count, setting_keys(full).size() + list_sections().size());
    for (const strata_setting& row : std::span(settings.get(), count)) {
        EXPECT_STRNE(row.help, "") << row.key;
        const auto value = own(strata_recipe_get(recipe.get(), row.key), strata_free);
        if (std::string_view(row.type) == "list") {
            EXPECT_STRNE(value.get(), "") << row.key;
            EXPECT_EQ(strata_recipe_set(recipe.get(), row.key, ""), STRATA_OK);
            EXPECT_STREQ(own(strata_recipe_get(recipe.get(), row.key), strata_free).get(), "");
        }
        EXPECT_EQ(strata_recipe_set(recipe.get(), row.key, value.get()), STRATA_OK)
            << strata_message();
    }
    EXPECT_EQ(own(strata_recipe_text(recipe.get()), strata_free).get(), recipe_to_text(full));
}

/// Values that a key's description allows, and values that it rules out.
std::map<std::string, bool> verdicts_on(const strata_setting& row) {
    const double below = std::nextafter(row.least, row.least - 1);
    const double above = std::nextafter(row.most, row.most + 1);
    const auto real = [](double number) { return fmt::format("{:.17e}", number); };
    const auto pair = [&](double a, double b) { return "[" + real(a) + ", " + real(b) + "]"; };
    const std::map<std::string, std::map<std::string, bool>> by_type = {
        {"real",
         {{real(row.least), true},
          {real(row.most), true},
          {real(below), false},
          {real(above), false}}},
        {"pair",
         {{pair(row.least, row.most), true},
          {pair(below, row.most), false},
          {pair(row.least, above), false}}},
        {"color", {{"'#102030'", true}, {"'#10203g'", false}}},
        {"choice", {{"'other'", false}}},
        {"names", {{"[]", false}}},
        {"text", {{"[1]", false}}}};
    auto verdicts = by_type.at(row.type);
    std::istringstream choices(row.choices);
    for (std::string choice; std::getline(choices, choice, ',');) {
        verdicts["'" + choice + "'"] = true;
    }
    return verdicts;
}

TEST(CInterface, DescribesTheKeysOfListsAsTheyAreRead) {
    const std::map<std::string, std::map<std::string, std::string>> needed = {
        {"biome", {{"name", "'A'"}, {"color", "'#000000'"}}},
        {"material", {{"name", "'A'"}}},
        {"scatter", {{"name", "'A'"}}},
        {"label", {{"name", "'A'"}, {"at", "[0, 0]"}}},
        {"stroke",
         {{"brush", "'land'"}, {"path", "'0,0'"}, {"landform", "'mesa'"}, {"biome", "'A'"}}}};
    const auto recipe = handle_of(Recipe());
    std::size_t count = 0;
    for (const auto& [list, usual] : needed) {
        const auto rows = own(strata_list_settings(list.c_str(), &count), strata_free);
        EXPECT_EQ(count, list_named(list)->keys.size());
        for (const strata_setting& row : std::span(rows.get(), count)) {
            EXPECT_STRNE(row.help, "") << row.key;
            for (const auto& [value, legal] : verdicts_on(row)) {
                auto item = usual;
                item[row.key] = value;
                std::string text = "[[" + list + "]]\n";
                for (const auto& [key, written] : item) {
                    text += fmt::format("{} = {}\n", key, written);
                }
                EXPECT_EQ(strata_recipe_set(recipe.get(), list.c_str(), text.c_str()) == STRATA_OK,
                          legal)
                    << text << strata_message();
            }
        }
    }
    EXPECT_EQ(strata_list_settings("trees", &count), nullptr);
    EXPECT_THAT(strata_message(), HasSubstr("scatter"));
    EXPECT_EQ(strata_list_settings(nullptr, &count), nullptr);
    EXPECT_EQ(strata_list_settings("label", nullptr), nullptr);
}

TEST(CInterface, BakesAgainOnlyAfterAnEditThatReachesTheBake) {
    const auto recipe = handle_of(wet_island());
    auto world = world_of(recipe.get());
    const auto reports_after = [&](const char* key, const char* value) {
        int reports = 0;
        EXPECT_EQ(strata_recipe_set(recipe.get(), key, value), STRATA_OK);
        world = world_of(recipe.get(), counting_job(reports).get());
        return reports;
    };
    EXPECT_EQ(reports_after("biome.Sea.color", "#000080"), 0);
    EXPECT_EQ(reports_after("temperature.contrast", "1.2"), 0);
    EXPECT_GT(reports_after("erosion.strength", "0.3"), 0);
}

TEST(Library, MakesAnEditedWorldAsANewOneButWithFewerBakes) {
    const World first(wet_island());
    Recipe recipe = wet_island();
    recipe.rivers.width = 3;
    std::array<int, 2> reports{};
    const World edited = first.edited(recipe, {.progress = [&](double) { ++reports[0]; }});
    const World fresh(recipe, {.progress = [&](double) { ++reports[1]; }});
    const Region whole{0, 0, 96, 64};
    EXPECT_EQ(edited.surface(whole), fresh.surface(whole));
    EXPECT_NE(edited.surface(whole), first.surface(whole));
    EXPECT_LT(reports[0], reports[1]);
}

TEST(CInterface, IsCancelledFromItsOwnProgress) {
    strata_job* job = nullptr;
    const auto cancel = [](void* user, double) {
        strata_job_cancel(*static_cast<strata_job**>(user));
    };
    const auto kept = own(job = strata_job_new(2, cancel, &job), strata_job_free);
    const auto recipe = handle_of(wet_island());
    EXPECT_EQ(strata_world_new(recipe.get(), job), nullptr);
    EXPECT_EQ(strata_last_status(), STRATA_CANCELLED);
    const strata_region one{0, 0, 1, 1, 1};
    float height = 0;
    EXPECT_EQ(strata_world_map(world_of(recipe.get()).get(), "height", &one, 0, &height, 4, job),
              STRATA_CANCELLED);
}

} // namespace c_interface
} // namespace
} // namespace strata::test
