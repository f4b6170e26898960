// Each format's values and orientation, through a reader that is not ours wherever there is one.

#include <set>
#include <sstream>

#include "outputs/raster/stb_writer.hpp"
#include "support/export_support.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

class Formats : public Exporting {
protected:
    void name_biomes_awkwardly() {
        recipe.biomes[0].name = "=1+1";
        recipe.biomes[1].name = "<a & \"b\">";
        recipe.biomes[2].name = "../x";
        recipe.biomes[3].name = "Łąka, 草原";
    }

    /// Every `step`th pixel has its biome's colour.
    void expect_biome_colors(const Image& image, int step = 1) const {
        ASSERT_EQ((Size{image.width, image.height}), (Size{width * step, height * step}));
        const Grid<std::uint8_t> expected = biomes();
        for (int i = 0; i < width * height; ++i) {
            const auto channel = [&](int c) {
                return static_cast<std::uint8_t>(image.at(i % width * step, i / width * step, c));
            };
            ASSERT_EQ((Color{channel(0), channel(1), channel(2)}),
                      recipe.biomes[expected.samples()[i]].color);
        }
    }

    /// OpenEXR's own library reads the file and writes it as one plain tile, which ends the copy.
    [[nodiscard]] std::vector<float> through_openexr(std::string_view name, int count) const {
        run(fmt::format("exrmaketiled -o -t 256 256 -z none {} copy.exr", name));
        const std::string copy = read_file(scratch / "copy.exr");
        return numbers_in<float>(copy.substr(copy.size() - count * sizeof(float)));
    }
};

TEST_F(Formats, PngHoldsRoundedValuesAndExactColours) {
    EXPECT_EQ(read_image(save("8.png", {.map = "height", .bits = 8})), grey_image(heights(), 255));
    EXPECT_EQ(read_image(save("16.PNG", {.map = "height", .bits = 16})),
              grey_image(heights(), 65535));
    expect_biome_colors(read_image(save("biome.png")));
    save("splat.png", {.map = "splat.1"});
    EXPECT_THAT(run("pngcheck 8.png"), HasSubstr("48x30, 8-bit grayscale"));
    EXPECT_THAT(run("pngcheck 16.PNG"), HasSubstr("48x30, 16-bit grayscale"));
    EXPECT_THAT(run("pngcheck biome.png"), HasSubstr("48x30, 24-bit RGB"));
    EXPECT_THAT(run("pngcheck splat.png"), HasSubstr("48x30, 32-bit RGB+alpha"));
}

TEST_F(Formats, PngCarriesItsRecipe) {
    name_biomes_awkwardly();
    recipe.world.seed = "Việt \"1\"";
    EXPECT_EQ(load_recipe(save("8.png")), recipe);
    EXPECT_EQ(load_recipe(save("16.png", {.map = "height", .bits = 16})), recipe);
}

TEST_F(Formats, StreamedPngEqualsTheOneMadeInMemory) {
    // The first is just past what is made in memory, the second within it.
    const ExportOptions large{.map = "splat.1", .region = Region{0, 0, 4096, 257}};
    const ExportOptions small{.map = "splat.1", .region = Region{0, 184, 4096, 73}};
    EXPECT_EQ(crop(read_image(save("large.png", large)), 0, 184, 4096, 73),
              read_image(save("small.png", small)));
    const auto chunks = [&](std::string_view name) {
        const std::string bytes = read_file(scratch / name);
        return bytes.find("IDAT") == bytes.rfind("IDAT") ? "one" : "many";
    };
    EXPECT_STREQ(chunks("large.png"), "many");
    EXPECT_STREQ(chunks("small.png"), "one");
    run("pngcheck large.png");
}

TEST_F(Formats, GentleSlopeHasNoTerracesAtSixteenBits) {
    // Within one cell of a single linear layer, the ground is a straight ramp.
    recipe = recipe_with({"world.depth=1", "height.cell=20000", "height.interpolation=linear"});
    std::int64_t left = 0;
    while (heights({left, 0, 1, 1}) == heights({left + 20000, 0, 1, 1})) {
        left += 20000;
    }
    const auto levels = [&](int bits) {
        const Image image = read_image(
            save("a.png", {.map = "height", .bits = bits, .region = Region{left, 0, 2000, 1}}));
        return std::set(image.samples.begin(), image.samples.end()).size();
    };
    EXPECT_EQ(levels(16), 2000);
    EXPECT_LT(levels(8), 30);
}

TEST_F(Formats, NpyHoldsTheExactValues) {
    const std::string floats = read_file(save("a.npy", {.map = "height"}));
    EXPECT_THAT(floats, testing::StartsWith(std::string("\x93NUMPY\1\0v\0", 10)));
    EXPECT_THAT(floats, HasSubstr("'<f4', 'fortran_order': False, 'shape': (30, 48)"));
    EXPECT_TRUE(std::ranges::equal(numbers_in<float>(floats.substr(128)), heights().samples()));

    const std::string indices = read_file(save("b.npy"));
    EXPECT_THAT(indices, HasSubstr("'|u1'"));
    EXPECT_TRUE(
        std::ranges::equal(numbers_in<std::uint8_t>(indices.substr(128)), biomes().samples()));
    EXPECT_THAT(read_file(save("c.npy", {.map = "splat.1"})), HasSubstr("(30, 48, 4)"));
}

TEST_F(Formats, RawIsLittleEndianFromTheTopAndNeverStretched) {
    const Region corner{5, 7, 3, 2};
    for (const char* name : {"a.r16", "a.RAW"}) {
        const std::string bytes = read_file(save(name, {.map = "height", .region = corner}));
        EXPECT_TRUE(std::ranges::equal(numbers_in<std::uint16_t>(bytes),
                                       grey_image(heights(corner), 65535).samples));
    }
}

TEST_F(Formats, OpenExrReadsTheExactValues) {
    save("a.exr", {.map = "height"});
    EXPECT_THAT(run("exrheader a.exr"), testing::AllOf(HasSubstr("Y, 32-bit floating-point"),
                                                       HasSubstr("(0 0) - (47 29)")));
    EXPECT_TRUE(std::ranges::equal(through_openexr("a.exr", width * height), heights().samples()));
}

TEST_F(Formats, OpenExrReadsGodotsHeightsInMetres) {
    save("godot", {.resolution = width + 1, .target = "godot"});
    EXPECT_THAT(run("exrheader godot/height.exr"),
                testing::ContainsRegex("B, 32-bit.*G, 32-bit.*R, 32-bit[^\n]*\ncompression"));
    const Grid<float> expected = heights({0, 0, width + 1, height + 1});
    const std::vector<float> rows = through_openexr("godot/height.exr", 3 * 49 * 31);
    for (int i = 0; i < std::ssize(rows); ++i) {
        ASSERT_EQ(rows[i], expected(i % 49, i / (3 * 49)) * 100) << i;
    }
}

TEST_F(Formats, JpegIsCloseToThePng) {
    for (const char* map : {"height", "shaded"}) {
        const Image exact = read_image(save("a.png", {.map = map, .bits = 8, .scale = 4}));
        const Image lossy = read_image(save("a.jpeg", {.map = map, .scale = 4}));
        ASSERT_EQ((Size{lossy.width, lossy.height}), (Size{exact.width, exact.height}));
        double error = 0;
        for (int i = 0; i < exact.width * exact.height; ++i) {
            error +=
                std::abs(exact.samples[i * exact.channels] - lossy.samples[i * lossy.channels]);
        }
        EXPECT_LT(error / (exact.width * exact.height), 5) << map;
    }
}

TEST_F(Formats, JpegInStripsHasThePixelsOfOneWholePicture) {
    // Several bands, and a last block that is cut short both ways.
    const Region region{0, 0, 4101, 139, 20};
    const auto plan = Planner().plan(recipe);
    const Bytes whole = stb_jpeg(gather({*plan, Map("shaded"), region, Encoding::rgb8}, {}),
                                 {region.width, region.height}, 3, {});
    write_file(scratch / "whole.jpg", std::string(whole.begin(), whole.end()));
    save("strips.jpg", {.map = "shaded", .region = region});
    // GDAL reads with libjpeg, and here fails at any warning.
    for (const char* name : {"whole", "strips"}) {
        run(fmt::format("gdal_translate --config GDAL_ERROR_ON_LIBJPEG_WARNING TRUE -of PNM "
                        "{0}.jpg {0}.ppm",
                        name));
    }
    EXPECT_TRUE(read_file(scratch / "strips.ppm") == read_file(scratch / "whole.ppm"));
}

TEST_F(Formats, CsvHoldsExactValuesAndNamesStayText) {
    name_biomes_awkwardly();
    const auto expect_cells = [](const std::string& text, const auto& expected) {
        const std::vector<std::string> lines = split(text, "\n");
        ASSERT_EQ(lines.size(), height + 1);
        for (int y = 0; y < height; ++y) {
            const std::vector<std::string> cells = split(lines[y], ",");
            ASSERT_EQ(cells.size(), width);
            for (int x = 0; x < width; ++x) {
                ASSERT_EQ(std::stof(cells[x]), expected(x, y));
            }
        }
    };
    expect_cells(read_file(save("h.csv", {.map = "height"})), heights());
    expect_cells(read_file(save("b.csv")), biomes());
    EXPECT_THAT(scratch.names(), ElementsAre("b.csv", "b_legend.csv", "h.csv"));
    EXPECT_THAT(read_file(scratch / "b_legend.csv"),
                testing::MatchesRegex("index,name,color\n"
                                      "0,\"'=1\\+1\",#[0-9a-f]{6}\n"
                                      "1,\"<a & \"\"b\"\">\",#.{6}\n"
                                      "2,\"\\.\\./x\",#.{6}\n"
                                      "3,\"Łąka, 草原\",#.{6}\n"
                                      "4,\"Meadow\",#.{6}\n"));
}

TEST_F(Formats, TiledDrawsTheBiomesAndNamesStayText) {
    name_biomes_awkwardly();
    save("a & b.tmx");
    EXPECT_THAT(scratch.names(),
                ElementsAre("a & b.tmx", "a & b_tileset.png", "a & b_tileset.tsx"));
    const std::string tiled = "QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD ";
    run(tiled + "tmxrasterizer 'a & b.tmx' drawn.png");
    expect_biome_colors(read_image(scratch / "drawn.png"), 16);

    run(tiled + "tiled --export-tileset json 'a & b_tileset.tsx' tiles.json");
    const std::string tiles = read_file(scratch / "tiles.json");
    for (const char* name : {"=1+1", R"(<a & \"b\">)", R"(..\/x)", "Meadow"}) {
        EXPECT_THAT(tiles, HasSubstr(fmt::format("\"value\":\"{}\"", name)));
    }
}

struct Vertex {
    double x, y, z, east, up, south, u, v;
    int red, green, blue, alpha;
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::array<int, 3>> faces;
};

Mesh parse_ply(const std::string& text) {
    const auto count = [&](const std::string& element) {
        return std::stoi(text.substr(text.find(element) + element.size()));
    };
    Mesh mesh;
    mesh.vertices.resize(count("element vertex"));
    mesh.faces.resize(count("element face"));
    std::istringstream in(text.substr(text.find("end_header") + 10));
    for (Vertex& v : mesh.vertices) {
        in >> v.x >> v.y >> v.z >> v.east >> v.up >> v.south >> v.u >> v.v >> v.red >> v.green >>
            v.blue >> v.alpha;
    }
    for (std::array<int, 3>& face : mesh.faces) {
        int corners = 0;
        in >> corners >> face[0] >> face[1] >> face[2];
    }
    EXPECT_TRUE(in.good());
    return mesh;
}

TEST_F(Formats, AssimpReadsTheGroundInMetres) {
    name_biomes_awkwardly();
    for (Biome& biome : recipe.biomes) {
        biome.color = {188, 0, 255};
    }
    recipe.biomes[0].color.green = 255;
    EXPECT_THAT(read_file(save("a.glb")),
                HasSubstr(R"({"biome_0":"=1+1","biome_1":"<a & \"b\">","biome_2":"../x",)"));
    run("assimp export a.glb a.ply");
    const Mesh mesh = parse_ply(read_file(scratch / "a.ply"));
    const Grid<float> ground = heights({-1, -1, width + 3, height + 3});
    const Grid<std::uint8_t> biome = biomes({0, 0, width + 1, height + 1});

    std::set<std::pair<int, int>> seen;
    for (const Vertex& vertex : mesh.vertices) {
        const auto x = static_cast<int>(std::lround(vertex.x / 10));
        const auto y = static_cast<int>(std::lround(vertex.z / 10));
        ASSERT_TRUE(x >= 0 && x <= width && y >= 0 && y <= height);
        seen.emplace(x, y);
        ASSERT_NEAR(vertex.y, ground(x + 1, y + 1) * 100, 1e-3);
        ASSERT_GT(vertex.up, 0);
        ASSERT_NEAR(vertex.east / vertex.up, (ground(x, y + 1) - ground(x + 2, y + 1)) * 5, 1e-4);
        ASSERT_NEAR(vertex.south / vertex.up, (ground(x + 1, y) - ground(x + 1, y + 2)) * 5, 1e-4);
        ASSERT_NEAR(vertex.u, (x + 0.5) / (width + 1), 1e-5);
        ASSERT_NEAR(1 - vertex.v, (y + 0.5) / (height + 1),
                    1e-5);          // assimp counts v from the bottom
        ASSERT_EQ(vertex.red, 128); // sRGB 188 is half the light
        ASSERT_EQ(vertex.green, biome(x, y) == 0 ? 255 : 0);
    }
    EXPECT_EQ(seen.size(), (width + 1) * (height + 1));

    EXPECT_EQ(mesh.faces.size(), 2 * width * height);
    for (const std::array<int, 3>& face : mesh.faces) {
        const Vertex& a = mesh.vertices[face[0]];
        const Vertex& b = mesh.vertices[face[1]];
        const Vertex& c = mesh.vertices[face[2]];
        const double upward_area = ((b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z)) / 2;
        ASSERT_NEAR(upward_area, 50, 1e-3);
    }
}

TEST_F(Formats, MeshTilesMeetWithoutAGap) {
    save("b.glb", {.tiles = Size{2, 1}});
    EXPECT_THAT(run("assimp info b_x0_y0.glb"), testing::ContainsRegex("Maximum point +.240.0"));
    EXPECT_THAT(run("assimp info b_x1_y0.glb"), testing::ContainsRegex("Minimum point +.240.0"));

    save("a.glb", {.resolution = 49, .tiles = Size{2, 2}, .tile = 3});
    EXPECT_THAT(run("assimp info a_x1_y1.glb"),
                testing::ContainsRegex("Minimum point +\\(240\\.0+ [0-9.]+ 150\\.0+\\)\n"
                                       "Maximum point +\\(480\\.0+ [0-9.]+ 300\\.0+\\)"));
}

TEST_F(Formats, EveryOneHasTheSameBytesOnAnyThreadCount) {
    const Region several_bands{-7, -9, 1100, 250};
    for (const Output& format : library_formats()) {
        const std::string name = "a" + format.extensions[0];
        const bool grey = format.holds_map(Map::of(Field::height));
        const ExportOptions options{.map = grey ? "height" : "biome", .region = several_bands};
        const std::string alone = read_file(save(name, options, {.threads = 1}));
        EXPECT_TRUE(alone == read_file(save(name, options, {.threads = 3}))) << name;
    }
    const ExportOptions streamed{.map = "height", .bits = 16, .region = several_bands};
    const std::string alone = read_file(save("a.png", streamed, {.threads = 1}));
    EXPECT_TRUE(alone == read_file(save("a.png", streamed, {.threads = 3})));
    EXPECT_EQ(read_image(scratch / "a.png"), grey_image(heights(several_bands), 65535));
}

TEST_F(Formats, EveryOneWritesEveryMapThatItTakesAtTheSmallestSize) {
    const Recipe flat = recipe;
    const Recipe planet = recipe_with({"world.size=48x24", "world.wrap=sphere", "plates.count=4",
                                       "climate.model=physical", "climate.resolution=128"});
    for (const Output& format : library_formats()) {
        const int side = format.shortest_side;
        for (const Map& map : listed_maps()) {
            recipe = map.product->is_in(flat) ? flat : planet;
            const ExportOptions options{.map = map.name(), .region = Region{0, 0, side, side}};
            const std::string name = map.name() + format.extensions[0];
            if (!format.holds_map(map)) {
                EXPECT_THAT(refusal(name, options), HasSubstr(format.holds));
                continue;
            }
            save(name, options);
            for (const ExportFile& file : listed(name, options)) {
                EXPECT_GT(std::filesystem::file_size(file.path), 0);
            }
        }
    }
    EXPECT_EQ(read_image(scratch / "height.png"), grey_image(heights({0, 0, 1, 1}), 65535));
    EXPECT_THAT(refusal("a.glb", {.region = Region{0, 0, 1, 1}}), HasSubstr("at least 2x2"));
}

TEST_F(Formats, AMapThatTheWorldLacksIsRefusedWithWhatItNeeds) {
    for (const char* name : {"koppen", "rain", "wind", "height,rain"}) {
        EXPECT_THAT(refusal("a.png", {.map = name}), HasSubstr("climate.model=physical")) << name;
    }
    recipe.world.wrap = Wrap::sphere;
    EXPECT_THAT(refusal("a.png", {.map = "plates"}), HasSubstr("plates.count above 0"));
    const World world(recipe);
    EXPECT_EQ(std::ranges::count(world.maps(), "rain", &MapInfo::name), 0);
    EXPECT_THAT(error_of([&] { (void)world.values("rain", {}); }), HasSubstr("the map rain needs"));
}

TEST_F(Formats, ExpectedSizeIsCloseWhereNothingIsCompressed) {
    const ExportOptions options{.map = "height", .scale = 4};
    for (const char* name : {"a.r16", "a.exr", "a.glb", "a.npy", "a.csv"}) {
        const double expected = listed(name, options)[0].bytes;
        EXPECT_NEAR(read_file(save(name, options)).size() / expected, 1, 0.05) << name;
    }
}

} // namespace
} // namespace strata::test
