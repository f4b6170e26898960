#include <sstream>

#include <pugixml.hpp>

#include "core/features/feature_support.hpp"
#include "support/export_support.hpp"

namespace strata::test {
namespace {

class FeatureExports : public Exporting {
protected:
    FeatureExports() {
        recipe = with_features(
            ridged_hillside(),
            {"kind='pad'; name='A \"town\"'; level=100; path='0.25,0.75 0.5,0.75 0.5,0.875'",
             "kind='river'; path='0.9,0.5 0.1,0.5'",
             "kind='road'; width=2; grade=20; path='0.5,0.125 0.55,0.3 0.625,0.875'"});
    }
};

TEST_F(FeatureExports, AnEngineGetsLinesInItsOwnAxesAndMasks) {
    const auto folder = save("level", {.target = "unreal"});
    const std::string text = read_file(folder / "features.json");
    EXPECT_THAT(text, HasSubstr(R"({"kind":"pad","name":"A \"town\"","feature":0,"level":)"));
    EXPECT_THAT(text, HasSubstr(R"("feature":2,"width":200.000,"points":[[51200.000,12800.000,)"));
    EXPECT_THAT(text, HasSubstr(R"({"kind":"bridge","name":"","feature":2,)"));
    EXPECT_THAT(read_file(folder / "water.json"), HasSubstr(R"("points":[[92160.0)"));
    EXPECT_EQ(read_image(folder / "pad.png").at(58, 98), 255);
    EXPECT_THAT(read_image(folder / "road.png").samples, testing::Contains(255));

    recipe.features = {};
    save("level", {.target = "unreal"});
    EXPECT_FALSE(std::filesystem::exists(folder / "features.json"));
    EXPECT_FALSE(std::filesystem::exists(folder / "road.png"));
}

TEST_F(FeatureExports, AnExportWarnsOfARoadThatIsTooShort) {
    recipe = with_features(recipe, {"kind='road'; path='0.25,0.5 0.5,0.5 0.75,0.5'"});
    save("road.png", {.map = "road"});
    EXPECT_THAT(warned, ElementsAre(HasSubstr("688 m more")));
}

// The road is a quarter of a cell wide.
TEST_F(FeatureExports, ATileMapHasAnUnbrokenRoadWithABridgeThatDoesNotCollide) {
    pugi::xml_document map;
    pugi::xml_document set;
    ASSERT_TRUE(map.load_file(save("map.tmx").c_str()));
    ASSERT_TRUE(set.load_file((scratch / "map_tileset.tsx").c_str()));
    std::istringstream csv(map.select_node("//layer[@name='Roads']/data").node().text().get());
    Grid<int> tiles(128, 128);
    for (int& tile : tiles.samples()) {
        csv >> tile;
        csv.ignore();
    }
    int bridges = 0;
    int x = 64;
    int y = 16;
    // From its northern end, by the sides that each tile names.
    for (int came_by = 0, steps = 0; steps < 200; ++steps) {
        const std::string path = fmt::format("//tile[@id='{}']//property", tiles(x, y) - 1);
        const pugi::xml_node property = set.select_node(path.c_str()).node();
        ASSERT_TRUE(property);
        if (property.attribute("name").value() == std::string_view("bridge")) {
            ++bridges;
            EXPECT_FALSE(map.select_node(
                fmt::format("//object[@name='water' and @x<{0} and @x+@width>{0} and @y<{1} and "
                            "@y+@height>{1}]",
                            16 * x + 8, 16 * y + 8)
                    .c_str()));
        }
        const int on = property.attribute("value").as_int() & ~came_by;
        if (on == 0) {
            break;
        }
        ASSERT_TRUE(on == 1 || on == 2) << on;
        (on == 1 ? x : y) += 1;
        came_by = on << 2;
    }
    EXPECT_EQ(std::pair(x, y), std::pair(80, 112));
    EXPECT_GE(bridges, 1);
    EXPECT_TRUE(map.select_node("//object[@name='water']"));
}

} // namespace
} // namespace strata::test
