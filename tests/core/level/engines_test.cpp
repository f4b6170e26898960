// What each engine gets: a terrain that fits it, materials and water.

#include <numeric>

#include "outputs/engines/engine_layouts.hpp"
#include "outputs/engines/targets.hpp"
#include "products/level/materials.hpp"
#include "products/shapes/borders.hpp"
#include "products/shapes/shapes.hpp"
#include "recipe/lists/level_sections.hpp"
#include "support/export_support.hpp"
#include "water/waterways.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

class Engines : public Exporting {
protected:
    /// Into the scratch folder itself. The note must have these lines, with runs of spaces as one.
    void expect_note(const ExportOptions& options, const std::vector<std::string>& lines) const {
        expect_lines(save_for(options), lines);
    }

    static Layout layout_for(std::string_view target, Size map, const ExportOptions& options = {}) {
        return target_named(target).lay_out({.size = map}, options);
    }

    static void expect_to_meet_itself(const Image& image) {
        const int last_x = image.width - 1;
        const int last_y = image.height - 1;
        EXPECT_EQ(crop(image, 0, 0, 1, image.height), crop(image, last_x, 0, 1, image.height));
        EXPECT_EQ(crop(image, 0, 0, image.width, 1), crop(image, 0, last_y, image.width, 1));
    }
};

TEST_F(Engines, ARegionIsALevelOfItsOwnWithItsCornerAtTheOrigin) {
    const Region pixels{10, -4, 32, 16};
    recipe.scatter = {{.name = "Tree"}};
    expect_note({.region = pixels, .resolution = 65, .target = "unity"},
                {"The map is 320 m wide and 160 m long.", "X 320, Y 100, Z 160",
                 "starts 100 m east and -40 m south of the corner."});
    const auto raw = numbers_in<std::uint16_t>(read_file(scratch / "height.raw"));
    const Image fine = grey_image(heights({40, -16, 129, 65, 4}), 65535);
    ASSERT_EQ(raw.size(), 65 * 65);
    for (int i = 0; i < 65 * 65; ++i) {
        ASSERT_EQ(raw[i], fine.at(i % 65 * 2, 64 - i / 65)) << i;
    }
    const std::vector<std::string> lines = split(read_file(scratch / "objects.csv"), "\n");
    const auto objects = World(recipe).objects(pixels);
    ASSERT_GT(objects.size(), 5);
    EXPECT_EQ(std::ranges::count_if(
                  lines, [](const auto& line) { return line.find("Tree") != std::string::npos; }),
              objects.size());
    const std::vector<std::string> first = split(lines.at(1), ",");
    EXPECT_NEAR(std::stod(first.at(1)), objects[0].x - 100, 1e-3);
    EXPECT_NEAR(std::stod(first.at(3)), 120 - objects[0].z, 1e-3);

    const MapShapes water = water_shapes(*Planner().plan(recipe, {}), 1, {}, pixels);
    ASSERT_FALSE(water.empty());
    for (const MapShape& sea : water) {
        for (const MapPoint point : sea.lines[0]) {
            EXPECT_TRUE((Box{10, -4, 32, 16}.holds(point)));
        }
    }
}

TEST_F(Engines, EveryTargetTakesARegionAndEnginesGetTheMasksOfErosion) {
    recipe.erosion = {.strength = 0.5, .resolution = 64};
    const Region pixels{7, 5, 30, 20};
    for (const std::string map : {"flow", "deposit"}) {
        const Image wanted = read_image(save(map + ".png", {.map = map, .region = pixels}));
        EXPECT_GT(std::ranges::max(wanted.samples), 0);
        EXPECT_EQ(read_image(save("godot", {.region = pixels, .target = "godot"}) / (map + ".png")),
                  wanted);
    }
    EXPECT_EQ(read_image(save("tiled", {.region = pixels, .target = "tiled"}) / "height.png"),
              grey_image(heights(pixels), 65535));
    const Image unreal =
        read_image(save("unreal", {.region = pixels, .target = "unreal"}) / "height.png");
    EXPECT_EQ(unreal.at(0, 0), grey_image(heights(pixels), 65535).at(0, 0));
    EXPECT_THROW(save("godot", {.scale = 2, .target = "godot"}), Error);
    EXPECT_THROW(
        save("godot", {.region = Region{std::int64_t{1} << 32, 0, 8, 8}, .target = "godot"}),
        Error);
}

TEST_F(Engines, UnityGetsAnOblongMapFromEdgeToEdgeAndFromTheSouth) {
    recipe.world.size = {64, 32};
    recipe.erosion = {.strength = 0.5, .resolution = 64};
    recipe.biomes[4].name = "../x";
    expect_note({.resolution = 65, .target = "Unity"},
                {"Resolution 65", "X 480, Y 100, Z 240", "Control Texture Resolution 64",
                 "splat_2.png R ../x", "materials_2.png R Rock"});
    EXPECT_THAT(scratch.names(),
                ElementsAre(".strata-files", "color.png", "deposit.png", "flow.png", "height.raw",
                            "import.txt", "materials_1.png", "materials_2.png", "normal.png",
                            "splat_1.png", "splat_2.png", "water.json"));
    const auto raw = numbers_in<std::uint16_t>(read_file(scratch / "height.raw"));
    const Image fine = grey_image(heights({0, 0, 129, 65, 2}), 65535);
    ASSERT_EQ(raw.size(), 65 * 65);
    for (int i = 0; i < 65 * 65; ++i) {
        ASSERT_EQ(raw[i], fine.at(i % 65 * 2, 64 - i / 65)) << i;
    }
}

TEST_F(Engines, StretchedRowsKeepTheGroundsSlopesAndNormals) {
    recipe.world.depth = 1;
    recipe.noise.height.cell = 40;
    const World world(recipe);
    const Region stretched{0, 0, 20, 40, 1, 0, 0, 2};
    EXPECT_EQ(world.values("slope", stretched)(7, 18), world.values("slope", {7, 9, 1, 1})(0, 0));
    for (int y = 0; y < 20; ++y) {
        ASSERT_NEAR(world.colors("normal", stretched)(7, 2 * y).green,
                    world.colors("normal", {7, y, 1, 1})(0, 0).green, 1);
    }
}

TEST_F(Engines, AWrappedMapStillTilesInUnityAndUnreal) {
    recipe.world.wrap = Wrap::both;
    save("unreal", {.target = "unreal"});
    save("unity", {.target = "unity"});
    for (const char* name :
         {"unreal/height.png", "unreal/material_1.png", "unity/normal.png", "unity/splat_1.png"}) {
        expect_to_meet_itself(read_image(scratch / name));
    }
    const auto raw = numbers_in<std::uint16_t>(read_file(scratch / "unity/height.raw"));
    const int side = static_cast<int>(std::sqrt(raw.size()));
    expect_to_meet_itself({side, side, 1, {raw.begin(), raw.end()}});
}

TEST_F(Engines, UnrealGetsWholeComponentsAboutTheirCentre) {
    expect_note({.resolution = 253, .target = "unreal"},
                {"Location X 24000", "Location Y 15000", "Location Z 5000",
                 "Scale X 190.4761905, Y 158.7301587, Z 19.53125", "Section Size 63x63 Quads",
                 "Sections Per Component 1x1", "Number of Components 4 x 3", "weight_1.png Water",
                 "material_7.png Silt"});
    const Region region{0, 0, 253, 190, 252.0 / width, 0, 0, 189.0 / height};
    EXPECT_EQ(read_image(scratch / "height.png"), grey_image(heights(region), 65535));
    EXPECT_EQ(read_image(scratch / "normal.png").at(9, 9, 1),
              World(recipe).colors("normal.directx", region)(9, 9).green);
}

TEST_F(Engines, UnrealsTilesAreAlikeAndAddUpToALegalLandscape) {
    for (const Size tiles : {Size{2, 2}, {4, 3}, {1, 2}, {7, 5}, {127, 93}, {254, 217}}) {
        const Layout layout = layout_for("unreal", {1024, 768}, {.tiles = tiles});
        const Size tile = layout.smallest_tile();
        EXPECT_EQ(tile, layout.largest_tile());
        EXPECT_EQ((tile.width * tiles.width - 1) % unreal_component(layout), 0);
        EXPECT_EQ((tile.height * tiles.height - 1) % unreal_component(layout), 0);
        EXPECT_DOUBLE_EQ(layout.whole.map_y(tile.height * tiles.height - 1), 768);
    }
    expect_note({.tiles = Size{2, 2}, .target = "unreal"}, {"Overall Resolution 316 x 190"});
    EXPECT_EQ(read_image(scratch / "height_x1_y1.png").width, 158);
}

TEST_F(Engines, UnrealGetsNoMoreComponentsThanEpicAdvises) {
    for (const int tiles : {1, 2, 3, 4}) {
        for (const int resolution :
             target_named("unreal").resolutions({512, 512}, {tiles, tiles})) {
            const Layout layout = layout_for(
                "unreal", {512, 512}, {.resolution = resolution, .tiles = Size{tiles, tiles}});
            const int component = unreal_component(layout);
            EXPECT_EQ((layout.whole.width - 1) % component, 0);
            EXPECT_LE((layout.whole.width - 1) / component,
                      resolution < 8000 ? 32 : 2 * resolution / 255)
                << resolution << " in " << tiles;
        }
    }
}

TEST_F(Engines, GodotsSpacingIsRoundAtAnEvenResolutionToo) {
    expect_note({.resolution = 96, .target = "godot"}, {"Vertex Spacing 5"});
    EXPECT_EQ(read_image(scratch / "color.png").width, 96);
}

TEST_F(Engines, GodotsTilesStartOnRegionsThatTerrain3DHas) {
    for (const ExportOptions& options :
         std::vector<ExportOptions>{{},
                                    {.resolution = 4097},
                                    {.resolution = 16'384},
                                    {.tiles = Size{2, 2}},
                                    {.resolution = 1025, .tiles = Size{4, 4}},
                                    {.resolution = 60'000, .tiles = Size{7, 5}}}) {
        const Layout layout = layout_for("godot", {1024, 768}, options);
        const int start = terrain3d_start(layout);
        int rows = 0;
        for (int row = 0; row < layout.tiles.height; ++row) {
            EXPECT_EQ(layout.top_of(row), rows);
            EXPECT_EQ((start + rows) % layout.block, 0);
            rows += layout.tile(0, row).height;
        }
        EXPECT_EQ(rows, layout.whole.height);
        EXPECT_GE(start, -16 * layout.block);
        EXPECT_LE(start + layout.whole.width, 16 * layout.block);
    }
    EXPECT_EQ(layout_for("godot", {1024, 768}, {.resolution = 4097}).block, 512);
    EXPECT_THAT(refusal("a", {.tiles = Size{2, 2}, .target = "godot"}),
                HasSubstr("use fewer tiles"));
}

TEST_F(Engines, GodotKeepsSplatWeightsAndTheIdsThatItGaveThem) {
    const auto settings = scratch / "splat_1.png.import";
    write_file(settings, "process/fix_alpha_border=true\n");
    expect_note({.resolution = 97, .target = "godot", .force = true},
                {"Vertex Spacing 5", "Import Scale 1", "Region Size 256"});
    for (const char* name : {"splat_1", "splat_2", "materials_1", "materials_2"}) {
        EXPECT_THAT(read_file(scratch / (name + std::string(".png.import"))),
                    HasSubstr("fix_alpha_border=false"));
    }
    write_file(settings, "uid=\"uid://a\"\r\nprocess/fix_alpha_border=false\r\n");
    expect_note({.target = "godot"}, {"Vertex Spacing 10"});
    EXPECT_THAT(read_file(settings), HasSubstr("uid://a"));
}

TEST_F(Engines, ALevelThatAnEngineCannotTakeIsScaledAsAWhole) {
    recipe.world.width_metres = 480'000;
    expect_note({.target = "godot"}, {"Vertex Spacing 100", "Import Scale 0.01"});
    recipe.world.width_metres = 1e6;
    expect_note({.target = "unity"}, {"X 100000, Y 10, Z 62500", "multiplied by 0.1."});
}

TEST_F(Engines, ASmallLevelKeepsItsSizeInGodot) {
    recipe.world.size = {256, 256};
    recipe.world.width_metres = 20;
    expect_note({.target = "godot"}, {"Vertex Spacing 0.3125", "Import Scale 1"});
}

TEST_F(Engines, MaterialsFollowBiomesSlopeAndFlowAndSumTo255) {
    recipe.materials = {{.name = "Soil", .color = {255, 255, 255}},
                        {.name = "Bed", .color = {255, 0, 255}, .biomes = {"Water"}},
                        {.name = "Mud", .color = {255, 0, 255}, .above_flow = 0.4},
                        {.name = "Spare", .color = {255, 0, 255}},
                        {.name = "Rock", .color = {255, 0, 255}, .above_slope = 45}};
    const World world(recipe);
    const Region all{0, 0, width, height};
    auto weights = world.weights("material.splat.1", all);
    weights.push_back(world.weights("material.weight.5", all)[0]);
    const Grid<float> slope = world.values("slope", all);
    const Grid<float> flow = world.values("flow", all);
    const Grid<std::uint8_t> strongest = world.indices("material", all);
    MapPatch patch;
    const Grid<float> control =
        *map_values(terrain3d_control_map(), {patch, *Planner().plan(recipe, {}), all, {}});
    std::array<int, 5> wins{};
    for (int i = 0; i < width * height; ++i) {
        const auto weight = [&](std::size_t material) -> int {
            return weights[material].samples()[i];
        };
        const float degrees = slope.samples()[i] * 90;
        ASSERT_EQ(weight(0) + weight(1) + weight(2) + weight(4), 255);
        ASSERT_TRUE(degrees > 50 ? weight(4) == 255 : degrees >= 40 || weight(4) == 0) << i;
        ASSERT_TRUE(flow.samples()[i] < 0.5 || weight(2) + weight(4) == 255) << i;
        const auto bits = std::bit_cast<std::uint32_t>(control.samples()[i]);
        const int base = weight(bits >> 27);
        ASSERT_EQ(bits >> 27, strongest.samples()[i]);
        ASSERT_EQ(bits & 0x3fff, 0);
        const int over = base == 255 ? 0 : weight(bits >> 22 & 31);
        ASSERT_NEAR(bits >> 14 & 255, 255.0 * over / (base + over), 1);
        ++wins[strongest.samples()[i]];
    }
    EXPECT_THAT(wins,
                ElementsAre(testing::Gt(0), testing::Gt(0), testing::Gt(0), 0, testing::Gt(0)));
    EXPECT_EQ(world.weights("material.splat.1", {5, 6, 9, 9})[2], crop(weights[2], 5, 6, 9, 9));
}

TEST(UsualMaterials, TakeTheBiomesThatLookLikeThem) {
    Recipe recipe = preset("island");
    recipe.materials.clear();
    const std::vector<LegendEntry> legend = legend_of(recipe);
    const auto material = [&](const std::string& biome) {
        const auto index = std::ranges::find(legend, biome, &LegendEntry::name) - legend.begin();
        return materials_of(recipe)[materials_by_biome(recipe).at(index)].name;
    };
    EXPECT_EQ(material("Sea"), "Silt");
    EXPECT_EQ(material("Beach"), "Sand");
    EXPECT_EQ(material("Crags"), "Rock");
    EXPECT_EQ(material("Meadow"), "Grass");
    EXPECT_EQ(material("Pinewood"), "Forest floor");
}

TEST(Outlines, GoRoundShapesAndTheirHoles) {
    Grid<float> ring(41, 41);
    for (int i = 0; i < 41 * 41; ++i) {
        ring.samples()[i] =
            static_cast<float>(4 - std::abs(std::hypot(i % 41 - 20, i / 41 - 20) - 12.3));
    }
    const std::vector<Polyline> rings = trace_outlines(ring);
    ASSERT_EQ(rings.size(), 2);
    EXPECT_NEAR(signed_area(rings[0]), 3.14159 * 16.3 * 16.3, 2);
    EXPECT_NEAR(signed_area(rings[1]), -3.14159 * 8.3 * 8.3, 2);
    EXPECT_LT(simplified(rings[0], 0.1).size(), rings[0].size() / 2);
    EXPECT_NEAR(signed_area(simplified(rings[0], 0.1)), signed_area(rings[0]), 10);
    std::ranges::fill(ring.samples(), 1);
    EXPECT_EQ(simplified(trace_outlines(ring).at(0), 0.1),
              (Polyline{{0, 0}, {40, 0}, {40, 40}, {0, 40}, {0, 0}}));
}

TEST(Outlines, JoinSamplesThatTouchAtEitherCorner) {
    for (const float falling : {1.0F, -1.0F}) {
        Grid<float> values(2, 2);
        std::ranges::copy(std::array{falling, -falling, -falling, falling}, values.row(0));
        const std::vector<Polyline> rings = trace_outlines(values);
        ASSERT_EQ(rings.size(), 1);
        EXPECT_EQ(signed_area(rings[0]), 0.75);
    }
}

TEST_F(Engines, WaterHasTheLevelsAndTheExtentOfTheMaps) {
    recipe.world.size = {96, 96};
    recipe.noise.height.cell = 4;
    recipe.rivers = {.density = 1, .lakes = 1, .depth = 2};
    recipe.erosion.resolution = 96;
    const auto plan = Planner().plan(recipe, {});
    using enum MapShape::Kind;
    const MapShapes water = water_shapes(*plan, 4, {});
    const World world(recipe);
    const Region fine{0, 0, 384, 384, 4};
    const auto area = [&](MapShape::Kind kind) {
        double sum = 0;
        for (const MapShape& body : of_kind(water, kind)) {
            for (const Polyline& ring : body.lines) {
                sum += signed_area(ring);
            }
        }
        return sum * 16;
    };
    const Grid<float> surface = world.surface(fine);
    EXPECT_NEAR(area(sea) / std::ranges::count_if(surface.samples(),
                                                  [&](float h) { return h < plan->sea_level; }),
                1, 0.02);
    EXPECT_NEAR(area(lake) / std::ranges::count(world.biomes(fine).samples(), plan->lake_index()),
                1, 0.1);
    for (const MapShape& body : of_kind(water, lake)) {
        EXPECT_GT(std::ranges::count(surface.samples(), body.level), 0);
    }
    std::size_t reaches = 0;
    for (const MapShape& shape : of_kind(water, river)) {
        const std::vector<RiverPoint>& line = shape.course;
        reaches += line.size() - 1;
        EXPECT_TRUE(std::ranges::is_sorted(line, std::greater(), &RiverPoint::level));
        EXPECT_GT(line.back().depth, 0);
    }
    EXPECT_EQ(reaches, plan->waterways->rivers.reaches().size());
    EXPECT_LT(std::ranges::count(water, river, &MapShape::kind) * 5, reaches);

    save("", {.target = "unreal"});
    const MapShapes exported = water_shapes(*plan, 126 / 96.0, {});
    EXPECT_THAT(read_file(scratch / "water.json"),
                HasSubstr(fmt::format("\"level\":{:.1f},",
                                      of_kind(exported, lake).front().get().level * 1e4)));
}

TEST_F(Engines, AMapWithoutASeaIsGivenNone) {
    expect_note({.target = "unity"},
                {fmt::format("surface is at {:.6g} m.", World(recipe).sea_level() * 100.0)});
    recipe.sea_bands = 0;
    expect_note({.target = "unity"}, {"There is no sea."});
    EXPECT_THAT(read_file(scratch / "water.json"), HasSubstr(R"("sea_level":null,"seas":[])"));
}

} // namespace
} // namespace strata::test
