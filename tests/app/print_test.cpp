#include <algorithm>

#include "outputs/print/print_table.hpp"
#include "outputs/print/sheet/page.hpp"
#include "products/styles/styles.hpp"
#include "recipe/file/recipe_text.hpp"
#include "support/export_support.hpp"
#include "world/planner.hpp"

#ifdef STRATA_HAS_PRINT
#include "outputs/print/sheet/composition.hpp"
#include "outputs/print/vector/polygons.hpp"

namespace strata::test {
namespace {

class Printing : public Exporting {
protected:
    Printing() { outputs = program_outputs(); }
};

TEST(RiverLines, StayWholeAcrossAReachOfAlmostNoLength) {
    // The second reach ends one rounding away from where the third starts.
    const std::vector<Reach> reaches = {{{900, 10}, {901, 10}},
                                        {{901, 10}, {901.004F, 10}},
                                        {{std::nextafter(901.004F, 902.0F), 10}, {902, 11}}};
    const auto rivers = river_shapes(reaches, {1024, 1024});
    ASSERT_EQ(rivers.size(), 1U);
    EXPECT_EQ(rivers[0].lines[0].size(), 4U);
}

TEST(Borders, GiveEachZoneItsPolygonWithItsHoles) {
    Grid<Zone> zones(13, 13);
    for (int y = 0; y < 13; ++y) {
        for (int x = 0; x < 13; ++x) {
            const int out = std::max(std::abs(x - 6), std::abs(y - 6));
            zones(x, y) = out <= 1 ? 3 : out <= 4 ? 1 : 2;
        }
    }
    const auto halfway = [](int, int, bool) { return std::optional(0.5); };
    auto polygons = printing::geos_areas.enclosed(trace_borders(zones, {halfway}), 0xff);
    std::ranges::sort(polygons, {}, &ZoneArea::zone);
    ASSERT_EQ(polygons.size(), 3U);
    // Each square loses an eighth of a cell at each corner.
    EXPECT_DOUBLE_EQ(signed_area(polygons[0].rings.at(0)), 80.5);
    EXPECT_DOUBLE_EQ(signed_area(polygons[0].rings.at(1)), -8.5);
    EXPECT_DOUBLE_EQ(signed_area(polygons[1].rings.at(0)), 144);
    EXPECT_DOUBLE_EQ(signed_area(polygons[1].rings.at(1)), -80.5);
    EXPECT_DOUBLE_EQ(signed_area(polygons[2].rings.at(0)), 8.5);
}

TEST(Borders, OfAnIntricateMapAreTracedCoarselyEnoughToHold) {
    static std::size_t corners = 0;
    const auto count = [](const std::vector<ZoneBorder>& borders, double) {
        for (const ZoneBorder& border : borders) {
            corners += border.line.size() - 1;
        }
        return std::vector<ZoneBorder>();
    };
    const auto none = [](const std::vector<ZoneBorder>&, Zone) { return std::vector<ZoneArea>(); };
    const auto plan =
        Planner().plan(recipe_with({"world.depth=1", "height.contrast=0", "height.offset=-0.4"}));
    EXPECT_GT(trace_region(*plan, {0, 0, 1100, 1100}, {count, none}, {}).step, 1);
    EXPECT_NEAR(corners, 0.8 * most_traced_corners, 0.25 * most_traced_corners);
}

TEST(Typesetter, DrawsEveryLetterOfTheLongestName) {
    const printing::Typesetter typesetter;
    const auto outlines = [&](std::size_t letters) {
        return typesetter.outlines({std::string(letters, 'W'), {"serif", 5}, {}, 0.5}).size();
    };
    EXPECT_GT(outlines(1), 0U);
    EXPECT_EQ(outlines(128), 128 * outlines(1));
}

TEST_F(Printing, ShapesAreValidAndBiomesCoverTheMapOnce) {
    for (const char* name : {"classic", "continents", "tiles"}) {
        recipe = recipe_with({"world.size=96x64", "world.width_metres=11131.949", "world.depth=4",
                              "erosion.resolution=96"},
                             name);
        save("a.geojson");
        EXPECT_EQ(query("select min(ST_IsValid(geometry)) from a"), 1) << name;
        // The map is a tenth of a degree wide, and as long on the ellipsoid as it is in metres.
        const std::string north = "max(MbrMaxY(geometry))";
        EXPECT_NEAR(
            query("select 5 * sum(ST_Area(geometry)) / " + north + " from a where kind = 'biome'"),
            1, 1e-5);
        EXPECT_NEAR(query("select ST_Distance(MakePoint(0, 0, 4326), MakePoint(0, " + north +
                          ", 4326), 1) from a"),
                    11131.949 / 3, 0.05);
        EXPECT_EQ(query("select ST_NPoints(ST_Simplify(ST_Union(geometry), 1e-7)) < 7 from a "
                        "where kind = 'biome'"),
                  1)
            << name;
    }
}

TEST_F(Printing, LandIsWhereTheHeightIsAboveTheSea) {
    recipe.world.width_metres = 111'319.49;
    const Grid<float> ground = heights({0, 0, width * 8, height * 4, 8});
    const float sea = World(recipe).sea_level();
    const auto dry = std::ranges::count_if(ground.samples(), [&](float h) { return h >= sea; });
    save("a.geojson");
    // In the northern half, where a square degree has 384 × 384 samples.
    EXPECT_NEAR(query("select sum(ST_Area(ST_Intersection(geometry, BuildMbr(-1, 0, 1, 1)))) "
                      "from a where kind = 'land'") *
                    384 * 384,
                static_cast<double>(dry), 0.02 * static_cast<double>(ground.samples().size()));
}

TEST_F(Printing, UsersTextStaysText) {
    const std::string name = "<b>\"Ré\" & \\ 東京";
    recipe.labels = {{name, Label::Kind::city, 0.25, 0.5}};
    save("a.geojson");
    EXPECT_THAT(run("ogrinfo -al -q -where \"kind = 'label'\" a.geojson"), HasSubstr(name));
    const std::string svg = read_file(save("a.svg", {.page = "A5", .title = "A < B"}));
    EXPECT_THAT(svg, HasSubstr(">&#60;b&#62;&#34;Ré&#34; &#38; \\ 東京</text>"));
    EXPECT_THAT(svg, HasSubstr(">A &#60; B</text>"));
    for (const char* layer :
         {"Biomes", "Coasts", "Lakes", "Rivers", "Contours", "Labels", "Legend"}) {
        EXPECT_THAT(svg, HasSubstr(fmt::format(R"("layer" inkscape:label="{}")", layer)));
    }
    run("rsvg-convert -w 210 a.svg -o b.png");
    EXPECT_NEAR(read_image(scratch / "b.png").height, 148, 1);
}

TEST_F(Printing, APdfHasItsTextAsText) {
    const std::string name = "(Ré) \\ %PDF <b>";
    recipe.labels = {{name, Label::Kind::city, 0.25, 0.5},
                     {"THE WIDE LAND", Label::Kind::region, 0.6, 0.2},
                     {"Bent Bay", Label::Kind::water, 0.6, 0.8, 1, 10, 40}};
    for (const char* map : {"atlas", "biome"}) {
        const ExportOptions options{.map = map, .page = "A5", .dpi = 40, .title = "A) \\ (B"};
        const std::string file = read_file(save("a.pdf", options));
        const std::string text = run("pdftotext a.pdf -");
        for (const std::string& words :
             {name, options.title, recipe.labels[1].name, recipe.labels[2].name}) {
            EXPECT_THAT(text, HasSubstr(words));
        }
        EXPECT_THAT(run("pdfinfo a.pdf"),
                    testing::AllOf(HasSubstr("595.276 x 419.528"), HasSubstr(options.title)));
        EXPECT_THAT(run("pdffonts a.pdf"), HasSubstr("yes yes yes"));
        EXPECT_EQ(file.find("DCTDecode") != std::string::npos, options.map == "atlas");
        EXPECT_TRUE(file == read_file(save("a.pdf", options)));
    }
}

TEST_F(Printing, APdfLooksAsThePngDoes) {
    recipe.labels = {{"Here"}};
    const ExportOptions options{.page = "127x127mm", .dpi = 80, .title = "T"};
    const Image png = read_image(save("a.png", options));
    save("a.pdf", options);
    run("pdftoppm -png -scale-to 400 -singlefile a.pdf b");
    const Image pdf = read_image(scratch / "b.png");
    ASSERT_EQ(pdf.samples.size(), png.samples.size());
    double apart = 0;
    for (std::size_t i = 0; i < png.samples.size(); ++i) {
        apart += std::abs(pdf.samples[i] - png.samples[i]);
    }
    EXPECT_LT(apart / static_cast<double>(png.samples.size()), 8);
}

TEST_F(Printing, MilesAndFeetReplaceEveryMetre) {
    recipe.world.width_metres = 200'000;
    recipe.world.height_range_metres = 6000;
    for (const char* map : {"atlas", "biome", "height"}) {
        ExportOptions options{.map = map, .grid = "hex", .dpi = 30, .units = "miles"};
        export_option("grid-step").set(options, "6 mi");
        EXPECT_EQ(export_option("grid-step").get(options), "6mi");
        const std::string svg = read_file(save("a.svg", options));
        for (const char* part : {">One hex is 6 mi across<", "00 ft<"}) {
            EXPECT_NE(svg.find(part), std::string::npos) << map << part;
        }
        for (const char* part : {" m<", " km<", " m deep<", " m\""}) {
            EXPECT_EQ(svg.find(part), std::string::npos) << map << part;
        }
    }
}

TEST_F(Printing, AContoursFigureIsTheHeightUnderIt) {
    recipe =
        recipe_with({"world.size=64x64", "height.noise=perlin", "world.depth=1", "height.cell=30"});
    const auto plan = Planner().plan(recipe);
    const printing::Composition sheet =
        printing::compose({Map("atlas"), {0, 0, 64, 64}, PrintedPage{297, 210, 50}}, *plan, false,
                          printing::Typesetter(), {});
    const auto& figures =
        std::ranges::find(sheet.layers, "Contour figures", &printing::SheetLayer::name)->words;
    ASSERT_GT(figures.size(), 10U);
    const double interval = atlas_key(*plan, {}, sheet.map.extract.get()).contour_metres;
    MapPatch patch;
    for (const printing::Words& figure : figures) {
        const MapPoint middle =
            printing::Arc{figure.place, figure.angle}.raised(figure.type.size / 4).middle;
        const MapPoint place = sheet.frame.on_map(middle, {64, 64}).value() * 64;
        const float ground =
            (*patch.field(*plan, Field::height,
                          {std::llround(place.x), std::llround(place.y), 1, 1, 64}, {}))(0, 0);
        EXPECT_NEAR((ground - plan->sea_level) * recipe.world.height_range_metres,
                    (figure.type.italic ? -1 : 1) * std::stod(figure.text),
                    figure.type.italic ? interval : interval / 2); // Depths are generalised.
    }
}

TEST_F(Printing, ALabelThatGivesWayIsAWarningAndIsNotCarried) {
    recipe.labels = {{"Village"}, {"Capital", Label::Kind::city}};
    save("a.png", {.dpi = 20});
    EXPECT_THAT(warned, ElementsAre(HasSubstr("no room for the label \"Village\"")));
    EXPECT_THAT(load_recipe(scratch / "a.png").labels, ElementsAre(recipe.labels[1]));
}

TEST_F(Printing, LettersThatNoFontHasAreAWarning) {
    recipe.labels = {{"Here"}};
    save("a.png", {.dpi = 20, .title = "Łódź"});
    EXPECT_THAT(warned, ElementsAre());
    recipe.labels.push_back({.name = "A \U00051234", .y = 0.2}); // Unicode has no such letter.
    save("a.png", {.dpi = 20});
    EXPECT_THAT(warned, ElementsAre(HasSubstr("no font here has all the letters")));
}

TEST_F(Printing, ASheetHasItsSizeDpiAndRecipeOnAnyThreads) {
    recipe.labels = {{"Here"}};
    const ExportOptions options{.grid = "hex", .page = "a5", .dpi = 127, .title = "T"};
    const std::string alone = read_file(save("a.png", options, {.threads = 1}));
    EXPECT_TRUE(alone == read_file(save("a.png", options, {.threads = 3})));
    EXPECT_THAT(run("pngcheck -v a.png"), HasSubstr("1050 x 740 image"));
    EXPECT_THAT(run("pngcheck -v a.png"), HasSubstr("(127 dpi)"));
    EXPECT_EQ(load_recipe(scratch / "a.png"), recipe);
    recipe.labels.clear();
    EXPECT_FALSE(read_image(scratch / "a.png") == read_image(save("b.png", options)));
}

} // namespace
} // namespace strata::test
#endif
