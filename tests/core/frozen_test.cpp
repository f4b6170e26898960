// What users stored with a release must open whole, and give the same world, for ever.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "recipe/fields.hpp"
#include "recipe/file/recipe_text.hpp"
#include "strata/world.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

const std::filesystem::path frozen_folder = STRATA_SOURCE_DIR "/tests/fixtures/format-1";
/// The same format, with the keys and sections that this version added.
const std::filesystem::path version_0_2 = STRATA_SOURCE_DIR "/tests/fixtures/version-0.2";

/// Of each field and the biomes, over the map and a margin around it.
std::string world_checksums(const Recipe& recipe) {
    const World world(recipe);
    const Region region{-8, -8, recipe.world.size.width + 16, recipe.world.size.height + 16};
    std::string line;
    for (const Field field : all_fields) {
        line += fmt::format(" {:016x}", checksum(world.field(field, region)));
    }
    return line + fmt::format(" {:016x}", checksum(world.biomes(region)));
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

std::string checksum_lines(const std::filesystem::path& folder, std::string_view extension) {
    std::string lines;
    for (const std::filesystem::path& file : frozen_files(folder, extension)) {
        lines += to_text(file.filename()) + world_checksums(load_recipe(file)) + "\n";
    }
    return lines;
}

TEST(FormatOne, GivesTheSameWorlds) {
    EXPECT_EQ(checksum_lines(frozen_folder, ".toml") + checksum_lines(frozen_folder, ".png"),
              read_file(frozen_folder / "checksums.txt"));
}

TEST(FormatOne, GivesTheSamePlanetsDrawingsAndImports) {
    EXPECT_EQ(checksum_lines(version_0_2, ".toml"), read_file(version_0_2 / "checksums.txt"));
}

TEST(FormatOne, KeepsEveryLineOfACompleteRecipe) {
    for (const std::filesystem::path& folder : {frozen_folder, version_0_2}) {
        for (const std::filesystem::path& file : frozen_files(folder, ".toml")) {
            const std::vector<std::string> today = split(format_recipe(load_recipe(file)), "\n");
            for (const std::string& line : split(read_file(file), "\n")) {
                EXPECT_THAT(today, testing::Contains(line)) << file;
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

} // namespace
} // namespace strata::test
