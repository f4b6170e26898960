#include <numeric>
#include <random>

#include <spng.h>
#ifdef STRATA_HAS_OPENEXR
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#endif

#include "app/import_support.hpp"

namespace strata::test {
namespace {

/// A palette has white first and then a grey.
std::string png_of(spng_ihdr header, const std::vector<std::uint8_t>& samples) {
    spng_ctx* png = spng_ctx_new(SPNG_CTX_ENCODER);
    spng_set_option(png, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_ihdr(png, &header);
    spng_set_gama(png, 0.45);
    if (header.color_type == SPNG_COLOR_TYPE_INDEXED) {
        spng_plte palette{2, {{255, 255, 255}, {51, 51, 51}}};
        spng_set_plte(png, &palette);
    }
    EXPECT_EQ(
        spng_encode_image(png, samples.data(), samples.size(), SPNG_FMT_RAW, SPNG_ENCODE_FINALIZE),
        0);
    std::size_t length = 0;
    int problem = 0;
    void* bytes = spng_get_png_buffer(png, &length, &problem);
    std::string text(static_cast<const char*>(bytes), length);
    std::free(bytes);
    spng_ctx_free(png);
    return text;
}

TEST(Import, ReadsEveryKindOfPng) {
    const auto levels = [](std::uint8_t depth, std::uint8_t type,
                           const std::vector<std::uint8_t>& samples) {
        std::vector<int> plain = levels_in(decoded(png_of({2, 1, depth, type}, samples)));
        EXPECT_EQ(levels_in(decoded(png_of({2, 1, depth, type, 0, 0, 1}, samples))), plain);
        return plain;
    };
    EXPECT_THAT(levels(1, 0, {0x40}), ElementsAre(0, 65535));
    EXPECT_THAT(levels(2, 0, {0x60}), ElementsAre(0x5555, 0xaaaa));
    EXPECT_THAT(levels(4, 0, {0x1e}), ElementsAre(0x1111, 0xeeee));
    EXPECT_THAT(levels(8, 0, {1, 200}), ElementsAre(257, 51400));
    EXPECT_THAT(levels(16, 0, {1, 2, 3, 4}), ElementsAre(0x102, 0x304));
    EXPECT_THAT(levels(8, 3, {0, 1}), ElementsAre(65535, 0x3333));
    EXPECT_THAT(levels(8, 4, {1, 0, 2, 255}), ElementsAre(257, 514));
    EXPECT_THAT(levels(8, 2, {1, 1, 1, 2, 2, 2}), ElementsAre(257, 514));
    EXPECT_THAT(levels(8, 2, {90, 0, 0, 2, 0, 0}), ElementsAre(90 * 257, 514));
    EXPECT_THAT(levels(16, 6, {1, 2, 1, 2, 1, 2, 0, 0, 3, 4, 3, 4, 3, 4, 9, 9}),
                ElementsAre(0x102, 0x304));
}

TEST(Import, RefusesColourButReadsTerrainRgb) {
    EXPECT_THAT(refusal_of(png_of({2, 1, 8, 2}, {200, 30, 30, 20, 90, 200})), HasSubstr("colour"));
    const Heightmap map = decoded(png_of({2, 1, 8, 2}, {1, 134, 160, 1, 173, 176}));
    EXPECT_THAT(levels_in(map), ElementsAre(0, 65535));
    EXPECT_EQ(map.metres->most, 1000);
}

TEST(Import, ASketchTakesBlueAndTransparentForSea) {
    const std::string png =
        png_of({3, 1, 8, 6}, {90, 150, 240, 255, 255, 255, 255, 0, 120, 200, 100, 255});
    const Scratch scratch;
    write_file(scratch / "a.png", png);
    const auto sketch = read_sketch(scratch / "a.png");
    EXPECT_THAT(sketch->levels.samples(), ElementsAre(0, 0, 140 * 257));
}

TEST(Import, ThenExportGivesTheSameValuesWithTheSourceGone) {
    const Scratch scratch;
    std::mt19937 random(1);
    std::vector<std::uint16_t> levels(33 * 33);
    std::ranges::generate(levels, random);
    write_file(scratch / "in.R16", bytes_of(levels));
    for (const char* from : {"island", "tiles", "desert"}) {
        SCOPED_TRACE(from);
        const Recipe recipe =
            recipe_from_options({"--import", to_text(scratch / "in.R16"), "--preset", from});
        export_map(recipe, {.map = "height", .carry = "all"}, scratch / "out.png");
        const Recipe opened = load_recipe(scratch / "out.png");
        ASSERT_EQ(opened, recipe);
        export_map(opened, {.map = "height"}, scratch / "out.r16");
        EXPECT_TRUE(read_file(scratch / "out.r16") == bytes_of(levels));
        EXPECT_EQ(read_heightmap({scratch / "out.png"}).picture, recipe.imported.picture);
    }
    export_map(recipe_from_options({"--import", to_text(scratch / "in.R16"), "--size", "32x32"}),
               {.map = "height", .resolution = 33}, scratch / "edges.r16");
    EXPECT_TRUE(read_file(scratch / "edges.r16") == bytes_of(levels));
}

TEST(Import, ReadsItsOwnExportsAndRefusesThemCutOff) {
    const Scratch scratch;
    const Recipe recipe = recipe_with({"world.size=40x40"}, "continents");
    const Grid<float> heights = World(recipe).field(Field::height, {0, 0, 40, 40});
    const std::vector<std::pair<std::string, float>> tolerances = {
#ifdef STRATA_HAS_OPENEXR
        {"a.exr", 1e-5F},
#endif
#ifdef STRATA_HAS_TURBOJPEG
        {"a.jpg", 0.03F},
#endif
        {"a.raw", 1e-5F},
        {"a.png", 0.002F}};
    for (const auto& [name, tolerance] : tolerances) {
        SCOPED_TRACE(name);
        export_map(recipe, {.map = "height"}, scratch / name);
        const World world(recipe_from_options({"--import", to_text(scratch / name)}));
        EXPECT_THAT(world.field(Field::height, {0, 0, 40, 40}).samples(),
                    testing::Pointwise(testing::FloatNear(tolerance), heights.samples()));
        const std::string bytes = read_file(scratch / name);
        EXPECT_THAT(refusal_of(bytes.substr(0, bytes.size() - 50), name), HasSubstr("cut off"));
        EXPECT_THAT(refusal_of(bytes.substr(0, 20), name), HasSubstr("cut off"));
    }
}

TEST(Import, TurnsEachOrientationUprightAndCropsWhatIsShown) {
    const std::vector<std::vector<float>> shown = {
        {1, 2, 3, 4, 5, 6}, {3, 2, 1, 6, 5, 4}, {6, 5, 4, 3, 2, 1}, {4, 5, 6, 1, 2, 3},
        {1, 4, 2, 5, 3, 6}, {4, 1, 5, 2, 6, 3}, {6, 3, 5, 2, 4, 1}, {3, 6, 2, 5, 1, 4}};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const auto scanned = [&](std::optional<Region> crop) {
            Scanner scanner(3, 2, {1, 255, orientation}, {{.crop = crop}});
            const Region part = scanner.part();
            for (std::int64_t y = part.y; y < part.y + part.height; ++y) {
                scanner.put(y, &shown[0][3 * y + part.x], 1);
            }
            return scanner.finish().values;
        };
        const Grid<float> whole = scanned({});
        EXPECT_EQ(whole.width(), orientation > 4 ? 2 : 3);
        EXPECT_THAT(whole.samples(), testing::ElementsAreArray(shown[orientation - 1]));
        EXPECT_EQ(scanned(Region{1, 0, 1, 2}), crop(whole, 1, 0, 1, 2));
    }
}

TEST(Import, ReducesByTheAreaThatEachPixelCovers) {
    Scanner scanner({0, 0, 3, 3}, {2, 2}, {}, {});
    const std::vector<float> rows = {0, 30, 90, 0, 30, 90, -9999, -9999, 90};
    for (std::size_t y = 0; y < 3; ++y) {
        scanner.put(static_cast<int>(y), &rows[3 * y], 1);
    }
    EXPECT_THAT(scanner.finish().values.samples(),
                ElementsAre(FloatNear(10, 1e-4F), FloatNear(70, 1e-4F), testing::IsNan(),
                            FloatNear(81.42857F, 1e-4F)));
}

TEST(Import, CropsOrReducesAFileThatIsTooLarge) {
    const Scratch scratch;
    std::vector<std::uint8_t> ramp(std::size_t{2} * 25600);
    for (std::size_t i = 0; i < ramp.size(); ++i) {
        ramp[i] = static_cast<std::uint8_t>(i % 25600 / 100);
    }
    write_file(scratch / "a.png", png_of({25600, 2, 8, 0}, ramp));
    write_file(scratch / "a.r8", bytes_of(ramp));
    for (const Words& file : {Words{"--import", to_text(scratch / "a.png")},
                              {"--import", to_text(scratch / "a.r8"), "--import-raw=25600x2"}}) {
        const auto with = [&](const std::string& option) {
            Words words = file;
            words.push_back(option);
            return recipe_from_options(words).imported.picture->levels;
        };
        EXPECT_THAT(error_of([&] { with("--seed=1"); }),
                    AllOf(HasSubstr("--import-crop"), HasSubstr("--size 4096x1")));
        EXPECT_THAT(with("--import-crop=299,1,2,1").samples(), ElementsAre(2 * 257, 3 * 257));
        EXPECT_THAT(with("--size=2x1").samples(),
                    ElementsAre(Near(63.5 * 257, 2), Near(191.5 * 257, 2)));
        EXPECT_THAT(error_of([&] { with("--import-crop=0,1,2,2"); }), HasSubstr("is 25600x2"));
        EXPECT_THAT(error_of([&] { with("--import-crop=0,1,2"); }), HasSubstr("X,Y,W,H"));
    }
    EXPECT_EQ(read_heightmap({scratch / "a.png"}, {{.reduces = true}}).picture->levels.width(),
              4096);
}

TEST(Import, ReadsHeightsFromTheColoursOfMapTiles) {
    const auto tile = [](const auto& number_of) {
        std::vector<std::uint8_t> pixels;
        for (int x = 0; x < 200; ++x) {
            const int number = x < 10 ? 0 : number_of(x);
            for (const int digit : {number >> 16, number >> 8, number, x < 10 ? 0 : 255}) {
                pixels.push_back(static_cast<std::uint8_t>(digit));
            }
        }
        return decoded(png_of({200, 1, 8, 6}, pixels));
    };
    const Heightmap land = tile([](int x) { return 100'000 + 10 * (800 + 6 * x); });
    EXPECT_EQ(land.metres->least, 0);
    EXPECT_EQ(land.metres->most, 1994);
    EXPECT_NEAR(metres_at(land, 0, 0), 860, 20) << "a transparent edge is a void";
    EXPECT_EQ(tile([](int x) { return 100'000 + 10 * (-4000 - 6 * x); }).metres->least, -5194);
    const Heightmap terrarium = tile([](int x) { return (32768 + 800 + 6 * x) * 256 + 128; });
    EXPECT_EQ(terrarium.metres->most, 1994.5);
    EXPECT_THAT(error_of([&] { tile([](int x) { return (100 + x / 4) * 0x010100; }); }),
                HasSubstr("colour"));
    EXPECT_THAT(error_of([&] { tile([](int x) { return x * 0x0101; }); }), HasSubstr("colour"));
}

#ifdef STRATA_HAS_OPENEXR
TEST(Import, ReadsTheFinishedPictureOfARenderWithLayers) {
    const Scratch scratch;
    {
        Imf::Header header(2, 1);
        Imf::FrameBuffer buffer;
        std::array<float, 4> samples = {0.2F, 1, 7, 7};
        for (const char* name : {"View.Combined.R", "View.Combined.G", "View.Combined.B",
                                 "View.Combined.A", "View.Depth.Z"}) {
            float* first = &samples[std::string_view(name).ends_with('Z') ? 2 : 0];
            header.channels().insert(name, Imf::Channel(Imf::FLOAT));
            buffer.insert(name, {Imf::FLOAT, reinterpret_cast<char*>(first), sizeof(float), 0});
        }
        Imf::OutputFile file(to_text(scratch / "a.exr").c_str(), header);
        file.setFrameBuffer(buffer);
        file.writePixels(1);
    }
    EXPECT_THAT(levels_in(read_heightmap({scratch / "a.exr"})), ElementsAre(0x3333, 65535));
}
#endif

#ifdef STRATA_HAS_TURBOJPEG
TEST(Import, ReadsWhichSideOfAPhotographIsUp) {
    const Scratch scratch;
    export_map(recipe_with({"world.size=32x16"}), {.map = "height"}, scratch / "a.jpg");
    using namespace std::string_view_literals;
    constexpr auto on_its_side = "\xff\xe1\0\x22"
                                 "Exif\0\0MM\0*\0\0\0\x08"
                                 "\0\1\x01\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0"sv;
    std::string bytes = read_file(scratch / "a.jpg");
    EXPECT_EQ(decoded(bytes).picture->levels.width(), 32);
    const auto width_with = [&](std::string_view segment) {
        return decoded(std::string(bytes).insert(2, segment)).picture->levels.width();
    };
    EXPECT_EQ(width_with(on_its_side), 16);
    EXPECT_EQ(width_with("\xff\xfe\0\4hi\xff\xe1\0\x22"
                         "Exif\0\0II*\0\x08\0\0\0"
                         "\1\0\x12\x01\3\0\1\0\0\0\x08\0\0\0\0\0\0\0"sv),
              16);
    std::string astray(on_its_side);
    EXPECT_EQ(width_with(astray.replace(14, 4, 4, '\xff')), 32);
}

TEST(Import, ReadsAJpegWithPaddingUnlessItIsCutOff) {
    const Scratch scratch;
    export_map(recipe_with({"world.size=32x32"}), {.map = "height"}, scratch / "a.jpg");
    const std::string clean = read_file(scratch / "a.jpg");
    const std::string padded = std::string(clean).insert(clean.find("\xff\xdb"), 2, '\0');
    EXPECT_EQ(decoded(padded).picture, decoded(clean).picture);
    EXPECT_THAT(refusal_of(padded.substr(0, padded.size() - 50)), HasSubstr("cut off"));
}
#endif

TEST(Import, TellsARawsDepthByItsLengthOrName) {
    EXPECT_EQ(levels_in(decoded(std::string(9, '\1'), "a.raw")), std::vector(9, 257));
    EXPECT_THAT(refusal_of(std::string(16, '\1'), "a.raw"), HasSubstr("ambiguous"));
    EXPECT_EQ(levels_in(decoded(std::string(16, '\1'), "a.r8")).size(), 16U);
    EXPECT_THAT(levels_in(decoded(bytes_of<float>({0, 0.2F, 1, 1}), "a.r32")),
                ElementsAre(0, 0x3333, 65535, 65535));
    EXPECT_THAT(refusal_of("", "a.raw"), HasSubstr("empty"));
    EXPECT_THAT(refusal_of("GIF89a", "a.gif"), HasSubstr("not a PNG"));
}

TEST(Import, FindsTheLayoutOfARawAndSaysWhatItAssumed) {
    const Scratch scratch;
    for (const std::string size : {"256x64", "64x256", "128x128", "150x100", "256x128"}) {
        SCOPED_TRACE(size);
        const Recipe recipe = recipe_with({"world.size=" + size}, "continents");
        export_map(recipe, {.map = "height"}, scratch / "a.r16");
        export_map(recipe, {.map = "height", .bits = 16}, scratch / "a.png");
        const auto right = read_heightmap({scratch / "a.png"}).picture;
        std::string bytes = read_file(scratch / "a.r16");
        EXPECT_EQ(decoded(bytes, "a.r16").picture, right);
        EXPECT_EQ(decoded(bytes, "a.raw").picture, right);
        for (std::size_t i = 0; i < bytes.size(); i += 2) {
            std::swap(bytes[i], bytes[i + 1]);
        }
        const Heightmap mac = decoded(bytes, "a.raw");
        EXPECT_EQ(mac.picture, right);
        EXPECT_THAT(mac.remarks, ElementsAre(HasSubstr(size + " samples of 16 bits, big-endian")));
    }
}

TEST(Import, TakesARawsLayoutAsItIsGiven) {
    const Scratch scratch;
    write_file(scratch / "a.raw", bytes_of<std::uint16_t>({1, 2, 3, 4, 5, 6}));
    const auto as = [&](const std::string& layout) {
        return recipe_from_options({"--import", to_text(scratch / "a.raw"), "--import-raw", layout})
            .imported.picture->levels.samples()[0];
    };
    EXPECT_EQ(as("3x2"), 1);
    EXPECT_EQ(as("3x2,south"), 4);
    EXPECT_EQ(as("2X3, South, big"), 5 << 8);
    EXPECT_EQ(as("4x3"), 257);
    EXPECT_THAT(error_of([&] { as("5x2"); }), HasSubstr("12 bytes are not 5x2"));
    EXPECT_THAT(error_of([&] { as("3x2,up"); }), HasSubstr("WxH[,big][,south]"));
}

TEST(Import, TurnsOurOwnHeightsForUnityNorthUp) {
    const Scratch scratch;
    const Recipe recipe = recipe_with({"world.size=32x32"});
    export_map(recipe, {.target = "unity"}, scratch / "level");
    export_map(recipe, {.map = "height", .bits = 16, .resolution = 33}, scratch / "a.png");
    EXPECT_EQ(read_heightmap({scratch / "level/height.raw"}).picture,
              read_heightmap({scratch / "a.png"}).picture);
}

TEST(Import, SaysSoIfAPlainPictureMayHoldMetres) {
    const Heightmap dark = decoded(png_of({2, 1, 16, 0}, {1, 98, 7, 116}));
    EXPECT_THAT(levels_in(dark), ElementsAre(354, 1908));
    EXPECT_THAT(dark.remarks, ElementsAre(HasSubstr("--import-range 0,65535")));
    EXPECT_THAT(decoded(png_of({2, 1, 8, 0}, {1, 20})).remarks, ElementsAre());
}

TEST(Import, AWorldsOwnHeightKeepsItsCoast) {
    const Scratch scratch;
    const auto sea_of = [](const Recipe& recipe) {
        const World world(recipe);
        std::vector<bool> sea;
        for (const float height : world.field(Field::height, {0, 0, 96, 96}).samples()) {
            sea.push_back(height < world.sea_level());
        }
        return sea;
    };
    for (const char* name : {"island", "alpine", "continents"}) {
        SCOPED_TRACE(name);
        Words words = {"--preset", name, "--seed=elm", "--size=96x96",
                       "--set=erosion.resolution=64"};
        const Recipe own = recipe_from_options(words);
        export_map(own, {.map = "height"}, scratch / "a.r16");
        export_map(own, {.target = "godot"}, scratch / name);
        words.emplace_back("--import");
        for (const auto& file : {scratch / "a.r16", scratch / name / "height.exr"}) {
#ifndef STRATA_HAS_OPENEXR
            if (file.extension() == ".exr") {
                continue;
            }
#endif
            Words importing = words;
            importing.push_back(to_text(file));
            const std::vector<bool> before = sea_of(own);
            const std::vector<bool> after = sea_of(recipe_from_options(importing));
            EXPECT_LE(std::inner_product(before.begin(), before.end(), after.begin(), 0,
                                         std::plus(), std::not_equal_to()),
                      3);
        }
    }
    const Recipe foreign =
        recipe_from_options({"--preset=island", "--import", to_text(scratch / "a.r16")});
    EXPECT_EQ(foreign.banding.height, preset("island").banding.height);
}

TEST(Import, ARangeSetsTheMetresAndTheSea) {
    const Scratch scratch;
    write_file(scratch / "a.r16", bytes_of<std::uint16_t>({0, 32767, 32768, 65535}));
    const std::string file = to_text(scratch / "a.r16");
    const World world(
        recipe_from_options({"--preset=earth", "--import", file, "--import-range", "-500,500"}));
    EXPECT_EQ(world.recipe().world.height_range_metres, 1000);
    EXPECT_EQ(world.sea_level(), 0.5F);
    EXPECT_THAT(error_of([&] {
                    recipe_from_options({"--import", file, "--import-range=5,1"});
                }),
                HasSubstr("HIGH above LOW"));
    EXPECT_THAT(error_of([] { recipe_from_options({"--import-range=0,1"}); }),
                HasSubstr("needs --import"));
}

TEST(Import, SwitchesPlatesOff) {
    Recipe recipe = preset("planet");
    take_heightmap(recipe, decoded(bytes_of<float>({0, 1, 0, 0}), "a.r32"));
    EXPECT_EQ(recipe.plates.count, 0);
}

TEST(Import, IsMirroredPastItsEdges) {
    Recipe recipe;
    take_heightmap(recipe, decoded(bytes_of<float>({0, 1, 0, 0}), "a.r32"));
    EXPECT_THAT(World(recipe).field(Field::height, {-1, 0, 6, 1}).samples(),
                ElementsAre(1, 0, 1, 1, 1, 0));
}

TEST(Import, OnlyAPictureWithoutARecipeIsPlain) {
    const Scratch scratch;
    export_map(recipe_with({"world.size=4x4"}), {}, scratch / "own.png");
    write_file(scratch / "other.PNG", png_of({2, 1, 8, 0}, {1, 2}));
    EXPECT_FALSE(is_plain_picture(scratch / "own.png"));
    EXPECT_FALSE(is_plain_picture(scratch / "a.toml"));
    EXPECT_TRUE(is_plain_picture(scratch / "other.PNG"));
    EXPECT_TRUE(is_plain_picture(scratch / "a.hgt"));
}

TEST(Import, SmoothsStepsIntoASlope) {
    std::string stairs;
    for (int cell = 0; cell < 81 * 81; ++cell) {
        stairs += static_cast<char>(100 + cell % 81 / 9);
    }
    Recipe recipe;
    take_heightmap(recipe, decoded(stairs, "a.r8"));
    recipe.imported.smooth = true;
    const Grid<float> heights = World(recipe).field(Field::height, {0, 40, 81, 1});
    for (int x = 20; x < 60; ++x) {
        EXPECT_NEAR(heights(x, 0) * 255, 100 + (x - 4) / 9.0, 0.1) << x;
    }
}

} // namespace
} // namespace strata::test
