// A PNG publishes nothing that its maker would not expect.

#include <random>

#include "outputs/raster/png.hpp"
#include "recipe/grey_picture.hpp"
#include "support/export_support.hpp"

namespace strata::test {
namespace {

class Carrying : public Exporting {
protected:
    Carrying() {
        recipe.drawing.sketch = random_picture(6);
        settings = recipe;
        recipe.imported.picture = random_picture(8);
        recipe.labels = {{"Treasure"}};
    }

    static Shared<GreyPicture> random_picture(int side) {
        Levels levels(side, side);
        std::ranges::generate(levels.samples(), std::minstd_rand(side));
        return share_picture(std::move(levels));
    }

    static bool carries_nothing(const std::filesystem::path& file) {
        return read_file(file).find("Strata recipe") == std::string::npos &&
               error_of([&] { load_recipe(file); }).find("carries no recipe") != std::string::npos;
    }

    static std::size_t largest_chunk(std::string_view png) {
        std::size_t largest = 0;
        for (png.remove_prefix(8); !png.empty();) {
            std::size_t length = 0;
            for (const unsigned char byte : png.substr(0, 4)) {
                length = length << 8 | byte;
            }
            largest = std::max(largest, length);
            png = png.substr(length + 12);
        }
        return largest;
    }

    Recipe settings;
};

TEST_F(Carrying, AWholeMapHasItsSettingsAndSaysWhatItLacks) {
    for (const ExportOptions& options :
         {ExportOptions{}, {.map = "height"}, {.scale = 2, .region = Region{-1, 0, 97, 60}}}) {
        EXPECT_EQ(load_recipe(save("a.png", options)), settings);
    }
    EXPECT_EQ(load_recipe(save("unity", {.target = "unity"}) / "color.png"), settings);
    EXPECT_THAT(open_recipe(scratch / "a.png").left_out,
                HasSubstr("without its imported heightmap and the labels"));
    recipe.imported = {};
    EXPECT_THAT(open_recipe(save("a.png")).left_out, HasSubstr("without the labels"));
    recipe.labels.clear();
    EXPECT_EQ(open_recipe(save("a.png")).left_out, "");
}

TEST_F(Carrying, APartHasNothingUnlessAsked) {
    const Region part{0, 0, 47, 30};
    EXPECT_TRUE(carries_nothing(save("a.png", {.region = part})));
    EXPECT_TRUE(carries_nothing(save("a.png", {.carry = "none"})));
    save("b.png", {.map = "height", .tiles = Size{2, 1}});
    EXPECT_TRUE(carries_nothing(scratch / "b_x0_y0.png"));
    EXPECT_TRUE(carries_nothing(save("tiled", {.target = "tiled"}) / "map_tileset.png"));
    EXPECT_EQ(load_recipe(save("a.png", {.region = part, .carry = "settings"})), settings);
    EXPECT_EQ(load_recipe(save("a.png", {.region = part, .carry = "all"})), recipe);
    EXPECT_EQ(open_recipe(scratch / "a.png").left_out, "");

    recipe.world.size = {48, 24};
    recipe.world.wrap = Wrap::sphere;
    EXPECT_TRUE(carries_nothing(save("a.png", {.projection = "orthographic"})));
    EXPECT_FALSE(carries_nothing(save("a.png", {.projection = "equal-earth"})));
}

TEST_F(Carrying, NoOtherFormatHoldsLabelsSeedsOrPaths) {
    recipe.world.seed = "Secret";
    for (const Output& output : library_outputs()) {
        const ExportOptions options =
            output.is_folder() ? ExportOptions{.target = output.name, .carry = "none"}
                               : ExportOptions{.map = output.holds_map({}) ? "biome" : "height",
                                               .region = Region{0, 0, 8, 8}};
        const ExportRequest request =
            parse_export(recipe, options, scratch / ("a" + output.name), outputs);
        MemoryStore memory;
        write_export(request, memory, {}, warned);
        for (const auto& [file, bytes] : memory.files) {
            for (const std::string& secret :
                 {std::string("Treasure"), recipe.world.seed, to_text(scratch.path())}) {
                EXPECT_EQ(bytes.find(secret), std::string::npos) << file << " has " << secret;
            }
        }
    }
}

TEST_F(Carrying, NoChunkIsOver8MegabytesAndALongRecipeOpensWhole) {
    recipe.imported.picture = random_picture(1800);
    const std::string text = carried_text(recipe, Carry::all);
    ASSERT_GT(text.size(), 8'000'000);
    Bytes noise(std::size_t{3} * 1700 * 1700);
    std::ranges::generate(noise, std::minstd_rand());
    MemorySink png;
    write_png(noise, {1700, 1700}, 3, text, png);
    EXPECT_GT(png.bytes.size(), 16'000'000);
    EXPECT_LT(largest_chunk(png.bytes), 8'000'000);
    write_file(scratch / "a.png", png.bytes);
    EXPECT_EQ(load_recipe(scratch / "a.png"), recipe);
    EXPECT_THAT(run("pngcheck a.png"), HasSubstr("OK"));
}

TEST_F(Carrying, TheGroundHas16BitsUnlessAsked) {
    const auto bits = [&](const ExportOptions& options) {
        return int{read_file(save("a.png", options)).at(24)};
    };
    EXPECT_EQ(bits({.map = "height"}), 16);
    EXPECT_EQ(bits({.map = "surface"}), 16);
    EXPECT_EQ(bits({.map = "height", .bits = 8}), 8);
    EXPECT_EQ(bits({.map = "temperature"}), 8);
}

} // namespace
} // namespace strata::test
