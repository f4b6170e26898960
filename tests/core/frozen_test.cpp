// What users stored with a release must open whole, and give the same world, for ever.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "products/shapes/feature_shapes.hpp"
#include "recipe/fields.hpp"
#include "recipe/file/recipe_text.hpp"
#include "strata/world.hpp"
#include "support/support.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

const std::filesystem::path frozen_folder = STRATA_SOURCE_DIR "/tests/fixtures/format-1";
/// The same format, with the keys and sections that this version added.
const std::filesystem::path version_0_2 = STRATA_SOURCE_DIR "/tests/fixtures/version-0.2";

/// What people typed for that version, which leaves most keys out, and a picture that it exported.
const std::filesystem::path typed_0_2 = STRATA_SOURCE_DIR "/tests/fixtures/typed-0.2";

/// Between them, these have every method and list that format 2 added.
const std::filesystem::path format_2 = STRATA_SOURCE_DIR "/tests/fixtures/format-2";

Region with_margin(const World& world) {
    const Size size = world.recipe().world.size;
    return {-8, -8, size.width + 16, size.height + 16};
}

/// Of each field and the biomes.
std::string field_checksums(const World& world) {
    std::string line;
    for (const Field field : all_fields) {
        line += fmt::format(" {:016x}", checksum(world.field(field, with_margin(world))));
    }
    return line + fmt::format(" {:016x}", checksum(world.biomes(with_margin(world))));
}

/// Of the "features", or of the rivers, lakes and seas.
std::string shapes_checksum(const Recipe& recipe, std::string_view which) {
    if (which == "features" && !recipe.features) {
        return "0";
    }
    const auto plan = Planner().plan(recipe);
    const Size size = recipe.world.size;
    MapShapes shapes = which == "features" ? MapShapes() : water_shapes(*plan, 1, {});
    if (which == "features") {
        std::ranges::transform(features_within(*plan, {0, 0, 1.0 * size.width, 1.0 * size.height}),
                               std::back_inserter(shapes), &FeatureShape::shape);
    }
    std::vector<double> numbers;
    for (const MapShape& shape : shapes) {
        numbers.push_back(shape.level);
        numbers.insert(numbers.end(), shape.heights.begin(), shape.heights.end());
        for (const RiverPoint& point : shape.course) {
            numbers.insert(numbers.end(), {point.radius, point.level, point.depth});
        }
        // How a shore is traced is free to improve.
        if (which == "features" || shape.kind == MapShape::Kind::river) {
            for (const MapPoint point : shape.lines[0]) {
                numbers.insert(numbers.end(), {point.x, point.y});
            }
        }
    }
    return fmt::format("{}:{:016x}", shapes.size(), checksum(std::as_bytes(std::span(numbers))));
}

std::string map_checksum(const World& world, const std::string& map) {
    const Region region = with_margin(world);
    if (map == "features" || map == "water") {
        return shapes_checksum(world.recipe(), map);
    }
    if (map == "objects") {
        std::vector<double> numbers;
        for (const PlacedObject& object : world.objects(region)) {
            numbers.insert(numbers.end(), {static_cast<double>(object.rule), object.x, object.y,
                                           object.z, object.rotation, object.scale});
        }
        return fmt::format("{}:{:016x}", numbers.size() / 6,
                           checksum(std::as_bytes(std::span(numbers))));
    }
    const std::vector<MapInfo> maps = world.maps();
    const auto info = std::ranges::find(maps, map, &MapInfo::name);
    if (info == maps.end()) {
        return "no such map";
    }
    std::vector<std::uint64_t> sums;
    switch (info->kind) {
    case MapInfo::Kind::values: sums = {checksum(world.values(map, region))}; break;
    case MapInfo::Kind::indices: sums = {checksum(world.indices(map, region))}; break;
    case MapInfo::Kind::colors: sums = {checksum(world.colors(map, region))}; break;
    case MapInfo::Kind::weights:
        for (const Grid<std::uint8_t>& channel : world.weights(map, region, 1.5)) {
            sums.push_back(checksum(channel));
        }
        break;
    }
    return fmt::format("{:016x}", fmt::join(sums, ":"));
}

/// Each line of the table is a fixture, one of its maps, and the checksum.
void expect_frozen_maps(const std::filesystem::path& file, const World& world,
                        const char* table = "maps-0.2.txt") {
    const std::string name =
        to_text(file.parent_path().filename()) + "/" + to_text(file.filename());
    int maps = 0;
    for (const std::string& line : split(read_file(typed_0_2 / ".." / table), "\n")) {
        if (const std::vector<std::string> words = split(line, " "); line.starts_with(name + " ")) {
            EXPECT_EQ(map_checksum(world, words[1]), words[2]) << line;
            ++maps;
        }
    }
    EXPECT_GT(maps, 10) << name;
}

std::vector<std::filesystem::path> frozen_files(const std::filesystem::path& folder,
                                                std::string_view extension) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == extension) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    EXPECT_FALSE(files.empty());
    return files;
}

void expect_frozen_worlds(const std::filesystem::path& folder,
                          std::initializer_list<std::string_view> extensions) {
    std::string lines;
    for (const std::string_view extension : extensions) {
        for (const std::filesystem::path& file : frozen_files(folder, extension)) {
            const World world(load_recipe(file));
            lines += to_text(file.filename()) + field_checksums(world) + "\n";
            expect_frozen_maps(file, world);
        }
    }
    EXPECT_EQ(lines, read_file(folder / "checksums.txt"));
}

TEST(FormatOne, GivesTheSameWorlds) {
    expect_frozen_worlds(frozen_folder, {".toml", ".png"});
}

TEST(FormatOne, GivesTheSamePlanetsDrawingsAndImports) {
    expect_frozen_worlds(version_0_2, {".toml"});
}

TEST(FormatOne, GivesTheSameWorldsWhereKeysAreLeftOut) {
    expect_frozen_worlds(typed_0_2, {".toml", ".png"});
}

TEST(FormatOne, EveryMissingKeyHasTheValueThatItHad) {
    const std::vector<std::string> lines = split(read_file(typed_0_2 / "defaults.txt"), "\n");
    EXPECT_GT(lines.size(), 100U);
    for (const char* text : {"format = 1", "# No format line"}) {
        const Recipe recipe = recipe_from_text(text);
        for (const std::string& line : lines) {
            if (const std::string key = line.substr(0, line.find('=')); !key.empty()) {
                EXPECT_EQ(key + "=" + get_setting(recipe, key), line);
            }
        }
    }
}

TEST(StoredRecipe, KeepsEveryLineIfItIsComplete) {
    for (const std::filesystem::path& folder : {frozen_folder, version_0_2, format_2}) {
        for (const std::filesystem::path& file : frozen_files(folder, ".toml")) {
            const std::vector<std::string> today = split(format_recipe(load_recipe(file)), "\n");
            for (const std::string& line : split(read_file(file), "\n")) {
                EXPECT_THAT(today, testing::Contains(line == "format = 1" ? "format = 2" : line))
                    << file;
            }
        }
    }
}

TEST(FormatOne, APictureStillShowsItsOwnRecipe) {
    const std::filesystem::path file = frozen_folder / "height-16.png";
    const Image image = read_image(file);
    const Grid<float> height =
        World(load_recipe(file)).field(Field::height, {0, 0, image.width, image.height});
    for (std::size_t i = 0; i < image.samples.size(); ++i) {
        ASSERT_NEAR(image.samples[i], height.samples()[i] * 65535.0, 0.5);
    }
}

TEST(FormatTwo, GivesTheSameWorldsObjectsFeaturesAndWater) {
    for (const std::filesystem::path& file : frozen_files(format_2, ".toml")) {
        expect_frozen_maps(file, World(load_recipe(file)), "maps-format-2.txt");
    }
}

TEST(FormatTwo, EveryMissingKeyHasTheValueThatItHad) {
    EXPECT_EQ(format_recipe(recipe_from_text("format = 2")),
              format_recipe(load_recipe(format_2 / "../format-2-defaults.toml")));
}

} // namespace
} // namespace strata::test
