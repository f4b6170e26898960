// Each kind of terrain set that Tiled has, laid with transitions.

#include <set>

#include <fmt/ranges.h>

#include "core/tiles/tile_support.hpp"
#include "outputs/raster/stb_writer.hpp"
#include "recipe/legend.hpp"

namespace strata::test {
namespace {

/// Colours from 1, clockwise from the top side, as Tiled lists them.
using WangId = std::array<int, 8>;

WangId all_of_color(int color) {
    WangId id{};
    id.fill(color);
    return id;
}

/// Every way to put the two colours at the places that `mask` has bits for, if `keep` likes it.
std::vector<WangId> wang_ids(int under, int over, int mask, const std::function<bool(int)>& keep) {
    std::vector<WangId> ids;
    for (int bits = 0; bits < 256; ++bits) {
        if ((bits & ~mask) == 0 && keep(bits)) {
            WangId& id = ids.emplace_back();
            for (int i = 0; i < 8; ++i) {
                id[i] = (mask >> i & 1) == 0 ? 0 : (bits >> i & 1) != 0 ? over : under;
            }
        }
    }
    return ids;
}

constexpr int corner_bits = 0xaa;
constexpr int side_bits = 0x55;

int corners_between_sides(int bits) {
    const int sides = bits & side_bits;
    return sides << 1 & (sides >> 1 | sides << 7);
}

std::vector<WangId> corner_ids(int a, int b) {
    return wang_ids(a, b, corner_bits, [](int) { return true; });
}

/// The 47 in which `over` has a corner only between two sides.
std::vector<WangId> blob_ids(int under, int over) {
    return wang_ids(under, over, 255, [](int bits) {
        return (bits & corner_bits & ~corners_between_sides(bits)) == 0;
    });
}

struct MadeSet {
    std::string type;
    std::vector<WangId> ids{};
    std::vector<std::string> colors = {"Wet", "Dry"};
    std::string name = "Ground";

    MadeSet& add(const std::vector<WangId>& more) {
        ids.insert(ids.end(), more.begin(), more.end());
        return *this;
    }

    [[nodiscard]] std::string xml(int first_id = 0) const {
        std::string text = fmt::format(R"(<wangset name="{}" type="{}" tile="-1">)", name, type);
        for (const std::string& color : colors) {
            text += fmt::format(R"(<wangcolor name="{}" color="#808080" tile="-1"/>)", color);
        }
        for (const WangId& id : ids) {
            text += fmt::format(R"(<wangtile tileid="{}" wangid="{}"/>)", first_id++,
                                fmt::join(id, ","));
        }
        return text + "</wangset>";
    }

    /// For tiles that are not flipped.
    [[nodiscard]] int disagreeing_sides(const Grid<std::uint32_t>& gids) const {
        const auto id = [&](int x, int y) { return ids.at(gids(x, y) - 1); };
        int count = 0;
        for (int y = 0; y < gids.height(); ++y) {
            for (int x = 0; x < gids.width(); ++x) {
                const WangId here = id(x, y);
                const WangId west = id(std::max(x - 1, 0), y);
                const WangId north = id(x, std::max(y - 1, 0));
                count += x > 0 && (west[1] != here[7] || west[2] != here[6] || west[3] != here[5]);
                count +=
                    y > 0 && (north[5] != here[7] || north[4] != here[0] || north[3] != here[1]);
            }
        }
        return count;
    }
};

class WangSets : public TileMaps {
protected:
    void write_tileset(const std::string& sets, std::string_view more = "",
                       std::string_view sizes = R"(tilewidth="16" tileheight="16")") const {
        write_file(scratch / "mine.tsx",
                   fmt::format(R"(<tileset name="Mine" {} tilecount="300">{})"
                               R"(<image source="mine.png"/><wangsets>{}</wangsets></tileset>)",
                               sizes, more, sets));
    }

    /// A row of tiles with their corners' colours in the green of their quarters. The quarters of a
    /// diamond lie at its top, right, bottom and left.
    void draw_corner_tiles(const MadeSet& set, Size tile, bool diamonds, int gap = 0) const {
        const Size size{gap + static_cast<int>(set.ids.size()) * (tile.width + gap),
                        tile.height + 2 * gap};
        std::vector<std::uint8_t> samples(std::size_t{4} * size.width * size.height);
        for (int i = 0; i < std::ssize(set.ids) * tile.width * tile.height; ++i) {
            const int x = i % tile.width;
            const int y = i / tile.width % tile.height;
            const int id = i / tile.width / tile.height;
            const double right = (x + 0.5) / tile.width - 0.5;
            const double down = (y + 0.5) / tile.height - 0.5;
            const double east = diamonds ? down + right : right;
            const double south = diamonds ? down - right : down;
            const int corner = east > 0 ? (south > 0 ? 3 : 1) : (south > 0 ? 5 : 7);
            const int at = (gap + y) * size.width + gap + id * (tile.width + gap) + x;
            samples[4 * at + 1] = static_cast<std::uint8_t>(100 * set.ids[id][corner]);
            samples[4 * at + 3] = std::max(std::abs(east), std::abs(south)) < 0.5 ? 255 : 0;
        }
        const Bytes png = stb_png(samples, size, 4, {});
        write_file(scratch / "mine.png", std::string(png.begin(), png.end()));
    }

    [[nodiscard]] ExportOptions with_mine(std::vector<std::string> terrains = {"Water=Wet",
                                                                               "*=Dry"}) const {
        return {
            .transitions = true, .tileset = scratch / "mine.tsx", .terrains = std::move(terrains)};
    }

    Grid<std::uint32_t> laid(const MadeSet& set) const {
        write_tileset(set.xml());
        return cells(with_mine());
    }

    /// 1 for water and 2 for land, with the samples beyond the last row and column.
    [[nodiscard]] Grid<int> wanted_colors() const {
        const Grid<std::uint8_t> truth = biomes({0, 0, width + 1, height + 1});
        const std::vector<LegendEntry> legend = legend_of(recipe);
        Grid<int> colors(width + 1, height + 1);
        std::ranges::transform(truth.samples(), colors.samples().begin(),
                               [&](int biome) { return legend[biome].name == "Water" ? 1 : 2; });
        return colors;
    }

    /// A place has the colour `over` only if all cells that touch it have.
    void expect_cells_drawn_over(const MadeSet& set, int over, int under,
                                 const Grid<std::uint32_t>& gids) const {
        constexpr std::array east{0, 1, 1, 1, 0, -1, -1, -1};
        constexpr std::array south{-1, -1, 0, 1, 1, 1, 0, -1};
        const Grid<int> colors = wanted_colors();
        const auto is_over = [&](int x, int y) {
            return colors(std::max(x, 0), std::max(y, 0)) == over;
        };
        for (int cell = 0; cell < width * height; ++cell) {
            const int x = cell % width;
            const int y = cell / width;
            const WangId& id = set.ids.at(gids(x, y) - 1);
            for (int i = 0; i < 8; i += set.type == "edge" ? 2 : 1) {
                const bool all = is_over(x, y) && is_over(x + east[i], y) &&
                                 is_over(x, y + south[i]) && is_over(x + east[i], y + south[i]);
                ASSERT_EQ(id[i], all ? over : under) << x << "," << y;
            }
        }
    }
};

TEST_F(WangSets, ABlobIsDrawnOverWhicheverTerrainItWasMadeFor) {
    // A ragged coast, with no ice, needs many of the tiles.
    recipe = recipe_with({"world.size=48x30", "world.depth=1", "temperature.contrast=0"});
    for (const int over : {1, 2}) {
        const MadeSet set{"mixed", blob_ids(3 - over, over)};
        ASSERT_EQ(set.ids.size(), 47);
        const Grid<std::uint32_t> gids = laid(set);
        EXPECT_EQ(set.disagreeing_sides(gids), 0);
        EXPECT_GT(std::set(gids.samples().begin(), gids.samples().end()).size(), 20);
        expect_cells_drawn_over(set, over, 3 - over, gids);
    }
}

TEST_F(WangSets, AnEdgeSetJoinsWaterLikeAPath) {
    const MadeSet set{"edge", wang_ids(2, 1, side_bits, [](int) { return true; })};
    const Grid<std::uint32_t> gids = laid(set);
    EXPECT_EQ(set.disagreeing_sides(gids), 0);
    expect_cells_drawn_over(set, 1, 2, gids);
}

TEST_F(WangSets, AMixedSetWithNoThinTilesIsLaidByItsCorners) {
    const MadeSet set{"mixed", wang_ids(1, 2, 255, [](int bits) {
                          const int corners = bits & corner_bits;
                          return (bits & side_bits) ==
                                 (corners >> 1 & (corners << 1 | corners >> 7));
                      })};
    ASSERT_EQ(set.ids.size(), 16);
    const Grid<std::uint32_t> gids = laid(set);
    const Grid<int> colors = wanted_colors();
    EXPECT_EQ(set.disagreeing_sides(gids), 0);
    for (int i = 0; i < width * height; ++i) {
        ASSERT_EQ(set.ids[gids.samples()[i] - 1][7], colors(i % width, i / width));
    }
}

TEST_F(WangSets, TerrainsOfAnyChainOrRingAgreeInEveryPiece) {
    recipe = recipe_with({"world.size=48x30"}, "tiles");
    const std::vector<std::string> names = {"A", "B", "C", "D", "E"};
    const std::vector<MadeSet> sets = {
        MadeSet{"corner", corner_ids(1, 5), names}
            .add(corner_ids(5, 3))
            .add(corner_ids(3, 2))
            .add(corner_ids(2, 4)),
        MadeSet{"corner", corner_ids(1, 2), names}
            .add(corner_ids(2, 3))
            .add(corner_ids(3, 1))
            .add(corner_ids(3, 4))
            .add(corner_ids(4, 1)),
        MadeSet{"mixed", blob_ids(1, 2), names}.add(blob_ids(2, 3)).add(blob_ids(3, 4)),
        MadeSet{"mixed", blob_ids(3, 1), names}.add(blob_ids(3, 2)).add(blob_ids(3, 4))};
    for (const MadeSet& set : sets) {
        write_tileset(set.xml());
        ExportOptions options =
            with_mine({"Deep water=A", "Shallow water=A", "River=A", "Sand=B", "*=C", "Forest=D"});
        options.scale = 2;
        const Grid<std::uint32_t> whole = cells(options);
        EXPECT_EQ(set.disagreeing_sides(whole), 0) << &set - sets.data();
        std::set<int> shown;
        for (const std::uint32_t gid : whole.samples()) {
            shown.insert(set.ids[gid - 1].begin(), set.ids[gid - 1].end());
        }
        EXPECT_THAT(shown, testing::IsSupersetOf({1, 2, 3, 4}));
        options.tiles = {2, 2};
        options.tile = 3;
        save("cut.tmx", options);
        EXPECT_TRUE(layer_in(read_file(scratch / "cut_x1_y1.tmx")) == crop(whole, 48, 30, 48, 30));
    }
}

TEST_F(WangSets, OneThatCannotDrawACoastIsRefusedWithTheTileThatItLacks) {
    // Wet has only its top left corner.
    const MadeSet set{"corner", wang_ids(2, 1, corner_bits, [](int bits) { return bits != 0x80; })};
    write_tileset(set.xml());
    EXPECT_THAT(refusal("a.tmx", with_mine()),
                HasSubstr(R"(no tile with "Wet" at the top left and "Dry" at the top right, )"));

    // A tile that Tiled is told never to lay is as good as none.
    write_tileset(MadeSet{"corner", corner_ids(2, 1)}.xml(), R"(<tile id="8" probability="0"/>)");
    EXPECT_THAT(refusal("a.tmx", with_mine()), HasSubstr(R"("Wet" at the top left and)"));
    EXPECT_THAT(scratch.names(), ElementsAre("mine.tsx"));
}

TEST_F(WangSets, TilesWithBlanksLieOverTheTerrainsOutsideTheirSet) {
    const MadeSet set{"mixed", blob_ids(0, 2)};
    write_tileset(set.xml());
    const Grid<std::uint32_t> ground = cells(with_mine({"Water=299", "*=Dry"}));
    Grid<std::uint32_t> shown = layer_in(read_file(scratch / "a.tmx"), "Shores");
    for (int i = 0; i < width * height; ++i) {
        std::uint32_t& gid = shown.samples()[i];
        ASSERT_THAT(ground.samples()[i], testing::AnyOf(300, gid == 0 ? 47 : 300));
        gid = gid != 0 ? gid : ground.samples()[i] == 47 ? 47 : 1;
    }
    expect_cells_drawn_over(set, 2, 0, shown);
}

TEST_F(WangSets, TheSetIsChosenByItsColoursOrItsName) {
    const MadeSet roads{"edge", {all_of_color(1)}, {"Road"}, "Roads"};
    const MadeSet summer{"corner", corner_ids(1, 2), {"Wet", "Dry"}, "Summer"};
    const MadeSet winter{"corner", corner_ids(1, 2), {"Wet", ""}, "Winter"};
    write_tileset(roads.xml(0) + summer.xml(100) + winter.xml(200));
    const Grid<std::uint32_t> first = cells(with_mine());
    EXPECT_THAT(first.samples(), testing::Each(testing::AllOf(testing::Gt(100), testing::Le(116))));
    const Grid<std::uint32_t> second = cells(with_mine({"Water=winter/wet", "*=Winter colour 2"}));
    for (int i = 0; i < width * height; ++i) {
        ASSERT_EQ(second.samples()[i], first.samples()[i] + 100);
    }
    EXPECT_THAT(cells(with_mine({"Water=Wet", "*=Dry", "Meadow=Road"})).samples(),
                testing::Contains(1));
    EXPECT_THAT(refusal("a.tmx", with_mine({"*=7"})), HasSubstr("no biome was given one of those"));
}

TEST_F(WangSets, TiledDrawsTurnedTilesFromAnImageWithMarginsWhereTheSamplesAre) {
    const MadeSet set{"corner", wang_ids(1, 2, corner_bits, [](int bits) {
                          return std::set{0, 0x02, 0x0a, 0x22, 0x2a, 0xaa}.contains(bits);
                      })};
    draw_corner_tiles(set, {16, 16}, false, 3);
    write_tileset(set.xml(), R"(<transformations hflip="1" rotate="1"/>)",
                  R"(tilewidth="16" tileheight="16" margin="3" spacing="3")");
    const Grid<std::uint32_t> gids = cells(with_mine());
    // Unless the tileset prefers them as they are, whole tiles are turned for variety.
    EXPECT_THAT(gids.samples(), testing::Contains(0xa000'0006));
    const Image drawn = drawn_by_tiled("a.tmx");
    const Grid<int> colors = wanted_colors();
    for (int y = 4; y < drawn.height; y += 8) {
        for (int x = 4; x < drawn.width; x += 8) {
            ASSERT_EQ(drawn.at(x, y, 1), 100 * colors((x + 8) / 16, (y + 8) / 16)) << x << "," << y;
        }
    }
    edit("mine.tsx", "rotate", R"(preferuntransformed="1" rotate)");
    EXPECT_THAT(cells(with_mine()).samples(), testing::Not(testing::Contains(0xa000'0006)));
}

TEST_F(WangSets, TiledDrawsAnIsometricSetOnAnIsometricMap) {
    // The picture's mirror images give the others.
    const MadeSet set{
        "corner", wang_ids(1, 2, corner_bits, [](int bits) {
            return std::set{0, 0x02, 0x08, 0x0a, 0x22, 0x88, 0x2a, 0x8a, 0xaa}.contains(bits);
        })};
    draw_corner_tiles(set, {32, 16}, true);
    write_tileset(set.xml(),
                  R"(<grid orientation="isometric" width="32" height="16"/>)"
                  R"(<transformations hflip="1" vflip="1" rotate="1"/>)",
                  R"(tilewidth="32" tileheight="16")");
    save("a.tmx"); // An untouched map changes its orientation.
    ExportOptions options = with_mine();
    save("a.tmx", options);
    const Image drawn = drawn_by_tiled("a.tmx");
    ASSERT_EQ(drawn.width, (width + height) * 16);
    const Grid<int> colors = wanted_colors();
    for (int i = 0; i < 4 * width * height; ++i) {
        const int x = i % (2 * width) * 2 + 1; // in quarters of a cell
        const int y = i / (2 * width) * 2 + 1;
        ASSERT_EQ(drawn.at(4 * (x - y) + 16 * height, 2 * (x + y), 1),
                  100 * colors((x + 2) / 4, (y + 2) / 4));
    }
    options.target = "tiled";
    options.tiles = {3, 2};
    save("world", options);
    EXPECT_TRUE(drawn_by_tiled("world/map.world") == drawn);

    options = with_mine();
    options.grid = "hex";
    EXPECT_THAT(refusal("b.tmx", options), HasSubstr("is isometric"));
}

TEST_F(WangSets, ATsjThatTiledSavedGivesTheSameCells) {
    const MadeSet set = MadeSet{"mixed", blob_ids(1, 2)}.add({all_of_color(2)});
    draw_corner_tiles(set, {16, 16}, false);
    write_tileset(set.xml(), R"(<transformations hflip="1"/><tile id="47" probability="0.25"/>)"
                             R"(<tile id="3" type="Rock"/>)");
    run("QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD "
        "tiled --export-tileset json mine.tsx mine.tsj");
    ExportOptions options = with_mine({"Water=Wet", "*=Dry", "Desert=Rock"});
    const Grid<std::uint32_t> from_xml = cells(options);
    options.tileset = scratch / "mine.tsj";
    EXPECT_TRUE(cells(options, "b.tmx") == from_xml);
    EXPECT_TRUE(drawn_by_tiled("b.tmx") == drawn_by_tiled("a.tmx"));

    for (const auto& [text, words] : {std::pair{"{\n\"tilewidth\": }", "not JSON in UTF-8 (line 2"},
                                      std::pair{R"({"type": "map"})", "is not a Tiled tileset"},
                                      std::pair{R"({"tiles": [[]]})", "is damaged"}}) {
        write_file(options.tileset, text);
        EXPECT_THAT(refusal("b.tmx", options), HasSubstr(words));
    }
}

TEST_F(WangSets, ACollectionHasTheCellsOfTheImagesInUse) {
    write_file(scratch / "mine.tsx", R"(<tileset tilewidth="90" tileheight="70" tilecount="5">
        <grid orientation="orthogonal" width="1" height="1"/>
        <tile id="2" type="Wet"><image width="12" height="12" source="a.png"/></tile>
        <tile id="7" type="Dry"><image width="12" height="20" source="b.png"/></tile>
        <tile id="9" type="Dry" probability="3" x="5" y="5" width="12" height="12">
         <image width="90" height="70" source="c.png"/></tile>
        <tile id="11" type="House"><image width="90" height="70" source="c.png"/></tile>
        </tileset>)");
    const auto with = [&](const char* rest) {
        return ExportOptions{.tileset = scratch / "mine.tsx", .terrains = {"Water=Wet", rest}};
    };
    const Grid<std::uint32_t> gids = cells(with("*=Dry"));
    EXPECT_THAT(read_file(scratch / "a.tmx"), HasSubstr(R"(tilewidth="12" tileheight="12")"));
    const auto uses = [&](std::uint32_t id) { return std::ranges::count(gids.samples(), id + 1); };
    EXPECT_EQ(uses(2) + uses(7) + uses(9), width * height);
    EXPECT_NEAR(1.0 * uses(9) / uses(7), 3, 0.6);
    EXPECT_THAT(refusal("a.tmx", with("*=House")), HasSubstr("12 and 90 pixels wide"));
    EXPECT_THAT(refusal("a.tmx", with("*=3")), HasSubstr("none of them has the id 3"));
}

TEST_F(WangSets, ThoseOfOldVersionsOfTiledAreRead) {
    const MadeSet set{"corner", corner_ids(1, 2)};
    const Grid<std::uint32_t> wanted = laid(set);
    std::string old = R"(<wangset><wangcornercolor name="Wet"/><wangcornercolor name="Dry"/>)";
    for (int tile = 0; tile < 16; ++tile) {
        const WangId& id = set.ids[tile];
        old += fmt::format(R"(<wangtile tileid="{}" wangid="0x{}"/>)", tile,
                           fmt::join(id.rbegin(), id.rend(), ""));
    }
    write_tileset(old + "</wangset>");
    EXPECT_TRUE(cells(with_mine()) == wanted);

    write_file(scratch / "mine.tsx", R"(<tileset tilewidth="8" tileheight="8" margin="2"
        spacing="1"><image source="mine.png" width="30" height="21"/></tileset>)");
    EXPECT_THAT(refusal("a.tmx", with_mine({"*=6"})), HasSubstr("id from 0 to 5"));
}

} // namespace
} // namespace strata::test
