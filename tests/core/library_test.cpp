// What a game can do through the installed headers.

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "recipe/parameters/parameter.hpp"
#include "strata/export.hpp"
#include "strata/version.hpp"
#include "strata/world.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

using testing::HasSubstr;

Recipe small_wet_recipe() {
    return recipe_with({"world.size=48x32", "world.depth=3", "erosion.resolution=128"}, "island");
}

/// The samples of a map, as its 8-bit PNG should hold them.
std::vector<int> bytes_through_library(const World& world, const MapInfo& map, Region region) {
    std::vector<int> bytes;
    if (map.kind == MapInfo::Kind::values) {
        for (const float value : world.values(map.name, region).samples()) {
            bytes.push_back(
                quantize(value, map.name == "height" || map.name == "surface" ? 65535 : 255));
        }
    } else if (map.kind == MapInfo::Kind::weights) {
        const auto channels = world.weights(map.name, region, 2);
        for (int index = 0; index < region.width * region.height; ++index) {
            for (const Grid<std::uint8_t>& channel : channels) {
                bytes.push_back(channel.samples()[index]);
            }
        }
    } else if (map.kind == MapInfo::Kind::indices) {
        for (const int index : world.indices(map.name, region).samples()) {
            const Color color = map.legend.at(index).color;
            bytes.insert(bytes.end(), {color.red, color.green, color.blue});
        }
    } else {
        for (const Color color : world.colors(map.name, region).samples()) {
            bytes.insert(bytes.end(), {color.red, color.green, color.blue});
        }
    }
    return bytes;
}

TEST(Library, SamplesEveryMapAsItIsExported) {
    const Scratch scratch;
    Recipe recipe = small_wet_recipe();
    recipe.erosion.strength = 0;
    const World world(recipe);
    const Region region{3, 5, 40, 20};
    std::vector<std::string> names;
    for (const MapInfo& map : world.maps()) {
        const double soft_borders = map.kind == MapInfo::Kind::weights ? 2 : 0;
        export_map(recipe, {.map = map.name, .region = region, .soft_borders = soft_borders},
                   scratch / "map.png");
        EXPECT_EQ(bytes_through_library(world, map, region),
                  read_image(scratch / "map.png").samples)
            << map.name;
        names.push_back(map.name);
    }
    EXPECT_THAT(names, testing::IsSupersetOf({"biome", "shaded", "river", "normal.directx",
                                              "splat.1", "weight.2", "moisture.layer.3"}));
}

TEST(Library, PaintsValuesAndIndices) {
    const World world{Recipe()};
    const Region region{0, 0, 8, 8};
    EXPECT_EQ(world.colors("biome", region)(5, 6),
              world.legend()[world.biomes(region)(5, 6)].color);
    EXPECT_NE(world.colors("height", region), world.colors("moisture", region));
    EXPECT_EQ(world.values("Height", region), world.field(Field::height, region));
}

TEST(Library, SaysWhyItCannotSampleAMap) {
    const World world{Recipe()};
    const auto values = [&](const char* name, Region region = {}) {
        return error_of([&] { (void)world.values(name, region); });
    };
    EXPECT_THAT(values("hight"), HasSubstr("there is no map \"hight\""));
    EXPECT_THAT(values("shaded"), HasSubstr("use World::colors"));
    EXPECT_THAT(values("height.layer"), HasSubstr("such as height.layer.1"));
    EXPECT_THAT(values("height.layer.9"), HasSubstr("from 1 to 8"));
    EXPECT_NE(values("height", {0, 0, -1, 1}), "no error");
    EXPECT_THAT(error_of([&] { (void)world.colors("splat.1", {}); }), HasSubstr("World::weights"));
    EXPECT_THAT(error_of([&] { (void)world.weights("splat.1", {}, -1); }),
                HasSubstr("soft borders"));
}

TEST(Library, TurnsEveryPresetToTextAndBack) {
    EXPECT_THAT(preset_names(), testing::IsSupersetOf({"classic", "continents", "tiles"}));
    for (const std::string& name : preset_names()) {
        EXPECT_EQ(recipe_from_text(recipe_to_text(preset(name))), preset(name)) << name;
    }
    EXPECT_THAT(error_of([] { recipe_from_text("[world]\ndepth = 0"); }), HasSubstr("line 2"));
    Recipe broken;
    broken.biomes.clear();
    EXPECT_NE(error_of([&] { recipe_to_text(broken); }), "no error");
}

TEST(Library, SetsAndGetsByKey) {
    Recipe recipe;
    set_setting(recipe, "world.size", "64x48");
    set_setting(recipe, "bands.height.mid", "0.45");
    EXPECT_EQ(recipe.world.size, (Size{64, 48}));
    EXPECT_EQ(get_setting(recipe, "world.size"), "64x48");
    EXPECT_EQ(get_setting(recipe, "bands.height.mid"), "0.45");

    const std::string slope = "biome." + recipe.biomes.back().name + ".slope";
    set_setting(recipe, slope, "[0, 12.5]");
    EXPECT_EQ(get_setting(recipe, slope), "0,12.5");

    const Recipe before = recipe;
    EXPECT_THAT(error_of([&] { set_setting(recipe, "world.depth", "0"); }),
                HasSubstr("world.depth"));
    EXPECT_THAT(error_of([&] { get_setting(recipe, "world.dept"); }), HasSubstr("world.depth"));
    EXPECT_EQ(recipe, before);
}

TEST(Library, ASettingThatIsSetToItselfChangesNothing) {
    for (const std::string& name : preset_names()) {
        const Recipe original = preset(name);
        Recipe recipe = original;
        const std::vector<std::string> keys = setting_keys(recipe);
        EXPECT_GT(keys.size(), parameters().size());
        for (const std::string& key : keys) {
            set_setting(recipe, key, get_setting(recipe, key));
            ASSERT_EQ(recipe, original) << name << " " << key;
        }
    }
}

TEST(Library, HasOneVersion) {
    constexpr int number = STRATA_VERSION_NUMBER;
    EXPECT_EQ(library_version(),
              fmt::format("{}.{}.{}", number / 10000, number / 100 % 100, number % 100));
}

TEST(Library, SamplesOutliveATemporaryGrid) {
    const World world{Recipe()};
    // Large enough that its memory would go back to the system.
    const Region region{0, 0, 512, 512};
    const Grid<float> kept = world.field(Field::height, region);
    double sum = 0;
    for (const float height : world.field(Field::height, region).samples()) {
        sum += height;
    }
    EXPECT_EQ(sum, std::accumulate(kept.samples().begin(), kept.samples().end(), 0.0));

    const auto samples = static_cast<const Grid<float>&&>(Grid(kept)).samples();
    const Grid<float> zeros(512, 512);
    EXPECT_TRUE(std::ranges::equal(samples, kept.samples()));
}

TEST(Library, ACopyOfAGridHasItsOwnSamples) {
    Grid<int> first(2, 1);
    Grid<int> second(5, 5);
    second = first;
    EXPECT_EQ(first, second);
    second(1, 0) = 4;
    EXPECT_EQ(first(1, 0), 0);
    EXPECT_NE(first, second);
    EXPECT_NE(first, Grid<int>(1, 2));
    first = std::move(second);
    EXPECT_THAT(first.samples(), testing::ElementsAre(0, 4));
}

} // namespace
} // namespace strata::test
