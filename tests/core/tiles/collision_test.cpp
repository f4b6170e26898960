#include "tile_support.hpp"

namespace strata::test {
namespace {

class Collision : public TileMaps {
protected:
    /// The types of all the rectangles over each cell's sample, for tiles of 16 pixels.
    Grid<std::string> blocked(const std::filesystem::path& file, int inset = 8) const {
        const pugi::xml_document map = parse_xml(read_file(file));
        Grid<std::string> types(map.first_child().attribute("width").as_int(),
                                map.first_child().attribute("height").as_int());
        for (const pugi::xpath_node found :
             map.select_nodes("//objectgroup[@name='Collision']/object")) {
            const auto covers = [&](const char* start, const char* length, int cell) {
                const double past = 16 * cell + inset - found.node().attribute(start).as_double();
                return past >= 0 && past < found.node().attribute(length).as_double();
            };
            for (int y = 0; y < types.height(); ++y) {
                for (int x = 0; covers("y", "height", y) && x < types.width(); ++x) {
                    types(x, y) +=
                        covers("x", "width", x) ? found.node().attribute("type").value() : "";
                }
            }
        }
        return types;
    }

    [[nodiscard]] Grid<std::string> expected(const Region& region, float degrees) const {
        const World world(recipe);
        const Grid<float> slopes = world.values("slope", region);
        const Grid<float> ground = world.field(Field::height, region);
        Grid<std::string> types(region.width, region.height);
        std::ranges::transform(
            ground.samples(), slopes.samples(), types.samples().begin(),
            [&](float level, float slope) {
                return level < world.sea_level() ? "water" : slope * 90 > degrees ? "cliff" : "";
            });
        return types;
    }
};

TEST_F(Collision, CoversWaterAndCliffsOnceAndNothingElse) {
    const Region whole{0, 0, width, height};
    const Grid<std::string> wanted = expected(whole, 20);
    for (const char* type : {"water", "cliff", ""}) {
        ASSERT_GT(std::ranges::count(wanted.samples(), type), 30) << type;
    }
    EXPECT_TRUE(blocked(save("a.tmx", {.cliffs = 20})) == wanted);
    EXPECT_TRUE(blocked(save("b.tmx", {.transitions = true, .cliffs = 20}), 0) == wanted);
    const Region part{5, 7, 20, 10};
    EXPECT_TRUE(blocked(save("c.tmx", {.region = part, .cliffs = 20})) == expected(part, 20));
}

TEST_F(Collision, HasCliffsUnaskedOnlyOnShapedLand) {
    recipe.world.height_range_metres = 600;
    EXPECT_TRUE(blocked(save("a.tmx")) == expected({0, 0, width, height}, 90));
    recipe.erosion = {.strength = 0.3, .resolution = 64};
    const Grid<std::string> wanted = expected({0, 0, width, height}, 45);
    ASSERT_GT(std::ranges::count(wanted.samples(), "cliff"), 0);
    EXPECT_TRUE(blocked(save("a.tmx")) == wanted);
}

TEST_F(Collision, FollowsTheRowsOfHexagons) {
    const std::string tmx = read_file(save("a.tmx", {.grid = "hex"}));
    const Grid<std::uint32_t> gids = layer_in(tmx);
    const pugi::xml_document map = parse_xml(tmx);
    const int tall = map.first_child().attribute("tileheight").as_int();
    const int step = (tall + map.first_child().attribute("hexsidelength").as_int()) / 2;
    for (int i = 0; i < gids.width() * gids.height(); i += 5) {
        const int column = i % gids.width();
        const int row = i / gids.width();
        const std::string& biome = recipe.biomes.at(gids(column, row) - 1).name;
        const std::string query =
            fmt::format("//object[@type='water' and @x < {0} and @x + @width > {0} + 12 and @y < "
                        "{1} and @y + @height > {1}]",
                        16 * column + 8 * (row % 2) + 2, step * row + tall / 2);
        ASSERT_EQ(map.select_nodes(query.c_str()).size(),
                  biome == "Water" || biome == "Ice" ? 1 : 0)
            << i;
    }
}

TEST_F(Collision, IsReplacedByTheNextExportButTheUsersShapesStay) {
    const std::string first = read_file(save("a.tmx"));
    EXPECT_EQ(read_file(save("a.tmx")), first);
    edit("a.tmx", "</objectgroup>",
         R"(<object id="90000" type="fence" x="0" y="0" width="16" height="16"/></objectgroup>)");
    recipe.world.seed = "another";
    Grid<std::string> wanted = expected({0, 0, width, height}, 90);
    wanted(0, 0).insert(0, "fence");
    EXPECT_TRUE(blocked(save("a.tmx")) == wanted);
}

} // namespace
} // namespace strata::test
