// Strata's own tileset, and those of its users.

#include <set>

#include <zlib.h>

#include "core/tiles/tile_support.hpp"
#include "outputs/raster/deflate.hpp"
#include "outputs/raster/stb_writer.hpp"
#include "outputs/tiled/tileset.hpp"
#include "recipe/legend.hpp"

namespace strata::test {
namespace {

/// Wet and Green each have tiles with Sand, but for the two that run cornerwise, and none together.
std::string sandy_tileset() {
    std::string tiles;
    int id = 0;
    for (const int other : {1, 3}) {
        for (int bits = other == 1 ? 0 : 1; bits < 16; ++bits) {
            const auto color = [&](int bit) { return (bits >> bit & 1) != 0 ? other : 2; };
            if (bits != 5 && bits != 10) {
                tiles += fmt::format(R"(<wangtile tileid="{}" wangid="0,{},0,{},0,{},0,{}"/>)",
                                     id++, color(0), color(1), color(2), color(3));
            }
        }
    }
    return fmt::format(R"(<tileset name="Mine" tilewidth="24" tileheight="24" tilecount="30">
        <image source="mine.png"/><tile id="28" probability="0.25"/><tile id="29" probability="0"/>
        <wangsets><wangset name="Roads" type="edge"><wangcolor name="Wet"/></wangset>
        <wangset name="Ground" type="corner">
        <wangcolor name="Wet"/><wangcolor name="Sand"/><wangcolor name="Green"/>{}
        <wangtile tileid="28" wangid="0,3,0,3,0,3,0,3"/>
        <wangtile tileid="29" wangid="0,3,0,3,0,3,0,3"/></wangset></wangsets></tileset>)",
                       tiles);
}

/// The terrain at each tile's north-west corner. Neighbours must agree on the corners they share.
Grid<std::string> corners_of(const Grid<std::uint32_t>& gids, const std::string& tsx) {
    const auto tiles = wang_tiles_in(tsx);
    Grid<std::string> corners(gids.width(), gids.height());
    int clashes = 0;
    for (int y = 0; y < gids.height(); ++y) {
        for (int x = 0; x < gids.width(); ++x) {
            const auto& here = tiles.at(gids(x, y));
            const auto& west = tiles.at(gids(std::max(x - 1, 0), y));
            const auto& north = tiles.at(gids(x, std::max(y - 1, 0)));
            clashes += x > 0 && (west[0] != here[3] || west[1] != here[2]);
            clashes += y > 0 && (north[2] != here[3] || north[1] != here[0]);
            corners(x, y) = here[3];
        }
    }
    EXPECT_EQ(clashes, 0);
    return corners;
}

TEST_F(TileMaps, TransitionsHaveTheBiomesAtTheirCornersAndTheBrushHasEveryPair) {
    const Grid<std::uint32_t> gids = cells({.transitions = true});
    const std::string tsx = read_file(scratch / "a_tileset.tsx");
    const Grid<std::string> corners = corners_of(gids, tsx);
    const Grid<std::uint8_t> truth = biomes();
    const std::vector<LegendEntry> legend = legend_of(recipe);
    for (int i = 0; i < width * height; ++i) {
        ASSERT_EQ(corners.samples()[i], legend[truth.samples()[i]].name);
    }
    std::set<std::array<std::string, 4>> of_two;
    for (const auto& [gid, names] : wang_tiles_in(tsx)) {
        if (std::set(names.begin(), names.end()).size() == 2) {
            of_two.insert(names);
        }
    }
    EXPECT_EQ(of_two.size(), 14 * 5 * 4 / 2);

    // Tiled's drawing has each biome's colour, give or take its grain, where its sample lies.
    const Image drawn = drawn_by_tiled("a.tmx");
    for (int i = 0; i < width * height; ++i) {
        const int green = drawn.at(i % width * 16, i / width * 16, 1);
        ASSERT_NEAR(green, legend[truth.samples()[i]].color.green, 20) << i;
    }
}

TEST_F(TileMaps, EveryTransitionNamesTheBiomeAtMostOfItsCorners) {
    const Grid<std::uint32_t> gids = cells({.transitions = true});
    const std::string tsx = read_file(scratch / "a_tileset.tsx");
    pugi::xml_document document = parse_xml(tsx);
    const auto tiles = wang_tiles_in(tsx);
    std::set<std::uint32_t> named;
    for (const pugi::xml_node tile : document.child("tileset").children("tile")) {
        const std::uint32_t gid = tile.attribute("id").as_uint() + 1;
        const auto corners = [&](const std::string& name) {
            return std::ranges::count(tiles.at(gid), name);
        };
        const pugi::xml_node property = tile.child("properties").first_child();
        ASSERT_STREQ(property.attribute("name").value(), "biome");
        ASSERT_EQ(corners(property.attribute("value").value()),
                  corners(std::ranges::max(tiles.at(gid), {}, corners)));
        named.insert(gid);
    }
    EXPECT_EQ(named.size(), tiles.size());

    // As 0.2 wrote it.
    for (const pugi::xpath_node& tile : document.select_nodes("//tile[not(@type)]")) {
        tile.parent().remove_child(tile.node());
    }
    document.save_file((scratch / "a_tileset.tsx").c_str());
    EXPECT_TRUE(cells({.transitions = true}) == gids);
    EXPECT_TRUE(read_file(scratch / "a_tileset.tsx") == tsx);
}

TEST_F(TileMaps, PlainTilesCarryNoRecipeAndThoseThatDidAreRenewed) {
    save("a.tmx");
    EXPECT_THAT(error_of([&] { load_recipe(scratch / "a_tileset.png"); }),
                HasSubstr("carries no recipe"));

    const Image tiles = read_image(scratch / "a_tileset.png");
    const Bytes samples(tiles.samples.begin(), tiles.samples.end());
    const Bytes png = stb_png(samples, {tiles.width, tiles.height}, 3, {});
    const std::string text = std::string("tEXtStrata recipe\0", 18) + recipe_to_text(recipe);
    Bytes chunk;
    append_big_endian(chunk, static_cast<std::uint32_t>(text.size() - 4));
    chunk.insert(chunk.end(), text.begin(), text.end());
    append_big_endian(chunk, static_cast<std::uint32_t>(crc32_z(0, &chunk[4], text.size())));
    constexpr int header_bytes = 33;
    write_file(scratch / "a_tileset.png",
               std::string(png.begin(), png.end())
                   .insert(header_bytes, std::string(chunk.begin(), chunk.end())));
    recipe.biomes[0].color = {1, 2, 3};
    save("a.tmx");
    EXPECT_EQ(read_image(scratch / "a_tileset.png").at(0, 0, 2), 3);
}

TEST_F(TileMaps, TransitionsOfARegionAreNotSwayedByJunctionsBeyondIt) {
    recipe = preset("tiles");
    ExportOptions options{.region = Region{30, 40, 24, 12}, .clean = true};
    const Grid<std::uint32_t> whole_tiles = cells(options, "b.tmx");
    options.transitions = true;
    const Grid<std::uint32_t> gids = cells(options);
    const Grid<std::string> corners = corners_of(gids, read_file(scratch / "a_tileset.tsx"));
    const std::vector<LegendEntry> legend = legend_of(recipe);
    for (std::size_t i = 0; i < corners.samples().size(); ++i) {
        ASSERT_EQ(corners.samples()[i], legend[whole_tiles.samples()[i] - 1].name);
    }
}

TEST_F(TileMaps, AUsersTilesetGetsATerrainBetweenThoseThatItCannotJoin) {
    std::filesystem::create_directory(scratch / "maps");
    write_file(scratch / "mine.tsx", sandy_tileset());
    std::vector<std::string> warnings;
    export_map(recipe,
               {.scale = 2,
                .transitions = true,
                .tileset = scratch / "mine.tsx",
                .terrains = {"water = wet", "*=Green"}},
               scratch / "maps/a.tmx", {}, warnings);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(R"("mine.tsx" lacks tiles for "Wet" + "Green")")));
    EXPECT_EQ(read_file(scratch / "mine.tsx"), sandy_tileset());
    EXPECT_FALSE(std::filesystem::exists(scratch / "maps/a_tileset.tsx"));
    const std::string map = read_file(scratch / "maps/a.tmx");
    EXPECT_THAT(map,
                testing::AllOf(HasSubstr("source=\"../mine.tsx\""), HasSubstr("tilewidth=\"24\"")));

    const Grid<std::uint32_t> gids = layer_in(map);
    const Grid<std::string> corners = corners_of(gids, sandy_tileset());
    const Grid<std::uint8_t> truth = biomes({0, 0, 2 * width, 2 * height, 2});
    const std::vector<LegendEntry> legend = legend_of(recipe);
    for (std::size_t i = 0; i < truth.samples().size(); ++i) {
        // Land gives way, also where water lies cornerwise.
        if (legend[truth.samples()[i]].name == "Water") {
            ASSERT_EQ(corners.samples()[i], "Wet");
        }
    }
    const auto uses = [&](std::uint32_t id) { return std::ranges::count(gids.samples(), id + 1); };
    EXPECT_NEAR(1.0 * uses(28) / uses(26), 0.25, 0.06);
    EXPECT_EQ(uses(29), 0);
}

TEST_F(TileMaps, SayWhatAUsersTilesetLacks) {
    write_file(scratch / "mine.tsx", sandy_tileset());
    const auto with = [&](const std::vector<std::string>& terrains) {
        return refusal("a.tmx", {.tileset = scratch / "mine.tsx", .terrains = terrains});
    };
    EXPECT_THAT(with({"Water=Wet"}),
                testing::AllOf(HasSubstr("has no terrain for"), HasSubstr("\"Meadow\""),
                               HasSubstr(R"("Wet", "Sand", "Green" or a tile's id from 0 to 29)")));
    EXPECT_THAT(with({"*=Lava"}), HasSubstr("has no terrain \"Lava\""));
    EXPECT_THAT(with({"*=30"}), HasSubstr("has no terrain \"30\""));
    EXPECT_THAT(with({"Watr=Wet"}), HasSubstr("did you mean \"Water\""));
    EXPECT_THAT(with({"Water"}), HasSubstr("must be BIOME=TERRAIN"));
    EXPECT_THAT(
        refusal("a.tmx", {.tile_size = 16, .tileset = scratch / "mine.tsx", .terrains = {"*=3"}}),
        HasSubstr("24x24"));
    write_file(scratch / "mine.tsx", R"(<tileset tilewidth="8" tileheight="8" tilecount="9"/>)");
    EXPECT_THAT(
        refusal("a.tmx",
                {.transitions = true, .tileset = scratch / "mine.tsx", .terrains = {"*=3"}}),
        HasSubstr("no tiles between terrains"));
    EXPECT_THAT(scratch.names(), ElementsAre("mine.tsx"));
    EXPECT_THAT(cells({.tileset = scratch / "mine.tsx", .terrains = {"*=3"}}).samples(),
                testing::Each(4));
}

TEST(Tilesets, OldTerrainsAreReadAndTurnedWhereAllowed) {
    const Tileset set = read_tileset(R"(<tileset tilewidth="8" tileheight="8">
        <transformations rotate="1"/>
        <terraintypes><terrain name="A"/><terrain name="B"/></terraintypes>
        <tile id="7" terrain="1,0,0,0"/><tile id="8" terrain="1,,0,0"/></tileset>)",
                                     {});
    std::map<TileCorners, std::uint32_t> ids;
    for (const Tileset::Tile& tile : set.tiles) {
        ids[tile.corners] = tile.id;
    }
    // A quarter turn clockwise is a diagonal flip and then a horizontal one.
    constexpr std::uint16_t blank = no_terrain;
    EXPECT_EQ(ids, (std::map<TileCorners, std::uint32_t>{{{1, 0, 0, 0}, 7},
                                                         {{0, 1, 0, 0}, 0xa0000007},
                                                         {{0, 0, 0, 1}, 0xc0000007},
                                                         {{0, 0, 1, 0}, 0x60000007},
                                                         {{1, blank, 0, 0}, 8},
                                                         {{0, 1, 0, blank}, 0xa0000008},
                                                         {{0, 0, blank, 1}, 0xc0000008},
                                                         {{blank, 0, 1, 0}, 0x60000008}}));
}

TEST_F(TileMaps, ALayerAndLargerTilesOfTheUsersStay) {
    save("a.tmx");
    edit("a.tmx", "</map>", R"(<objectgroup id="2" name="Mine"/></map>)");
    for (const char* file : {"a.tmx", "a_tileset.tsx"}) {
        edit(file, R"(tilewidth="16" tileheight="16")", R"(tilewidth="32" tileheight="32")");
    }
    const std::string art = read_file(save("art.png", {.region = Region{0, 0, 160, 32}}));
    write_file(scratch / "a_tileset.png", art);
    const std::string tsx = read_file(scratch / "a_tileset.tsx");
    const std::vector<LegendEntry> painted_for = legend_of(recipe);

    recipe.world.seed = "another";
    std::swap(recipe.biomes[0], recipe.biomes[1]);
    const Grid<std::uint32_t> gids = cells({});
    const Grid<std::uint8_t> truth = biomes();
    const std::vector<LegendEntry> legend = legend_of(recipe);
    for (int i = 0; i < width * height; ++i) {
        ASSERT_EQ(painted_for[gids.samples()[i] - 1], legend[truth.samples()[i]]);
    }
    EXPECT_THAT(read_file(scratch / "a.tmx"),
                testing::AllOf(HasSubstr("\"Mine\""), HasSubstr("tilewidth=\"32\"")));
    EXPECT_EQ(read_file(scratch / "a_tileset.tsx"), tsx);
    EXPECT_TRUE(read_file(scratch / "a_tileset.png") == art);
}

TEST_F(TileMaps, AnEditedTilesetKeepsItsEditsAndIdsAsItGrows) {
    save("a.tmx", {.tile_size = 8, .transitions = true});
    edit("a_tileset.tsx", "<properties>", R"(<properties><property name="solid" value="yes"/>)");
    const auto before = wang_tiles_in(read_file(scratch / "a_tileset.tsx"));

    recipe.rivers.density = 0.5;
    recipe.erosion.resolution = 64;
    std::swap(recipe.biomes[0], recipe.biomes[1]);
    const Grid<std::uint32_t> gids = cells({.transitions = true});
    const std::string tsx = read_file(scratch / "a_tileset.tsx");
    const auto after = wang_tiles_in(tsx);
    EXPECT_THAT(tsx, testing::AllOf(HasSubstr("\"solid\""), HasSubstr("tilewidth=\"8\"")));
    EXPECT_GT(after.size(), before.size());
    EXPECT_TRUE(std::equal(before.begin(), before.end(), after.begin()));
    EXPECT_THAT(corners_of(gids, tsx).samples(), testing::Contains("River"));
}

TEST_F(TileMaps, AnUntouchedExportLeavesNoTraceInTheNext) {
    save("fresh", {.target = "tiled", .tile_size = 8, .transitions = true});
    const Recipe kept = std::exchange(recipe, recipe_with({"world.size=48x30"}, "tiles"));
    recipe.scatter.clear(); // Tiled never gives an id out twice, so objects leave their count.
    save("again", {.target = "tiled", .tile_size = 12, .transitions = true});
    recipe = kept;
    save("again", {.target = "tiled", .tile_size = 8, .transitions = true});
    for (const char* file : {"map.tmx", "map_tileset.tsx", "map_tileset.png"}) {
        EXPECT_TRUE(read_file(scratch / "again" / file) == read_file(scratch / "fresh" / file))
            << file;
    }
}

TEST_F(TileMaps, WhatCannotBeMergedIsLeftUntouched) {
    save("a.tmx");
    edit("a.tmx", "</map>", R"(<objectgroup id="2"/></map>)");
    const auto expect_refusal = [&](const ExportOptions& options, const char* words) {
        const auto files = [&] {
            return read_file(scratch / "a.tmx") + read_file(scratch / "a_tileset.tsx") +
                   read_file(scratch / "a_tileset.png");
        };
        const std::string before = files();
        EXPECT_THAT(refusal("a.tmx", options), HasSubstr(words));
        EXPECT_TRUE(files() == before);
        EXPECT_EQ(scratch.names().size(), 3);
    };
    expect_refusal({.scale = 2}, "a.tmx\" has 48x30 cells, but the export has 96x60. It was left");
    expect_refusal({.grid = "hex"}, "has the orientation \"orthogonal\"");
    expect_refusal({.tile_size = 32}, "layers of your own, made for tiles of 16x16");
    edit("a_tileset.tsx", "</tileset>", "");
    expect_refusal({}, "a_tileset.tsx\" is damaged");
    edit("a.tmx", "</layer>", "");
    expect_refusal({}, "a.tmx\" is damaged");
}

} // namespace
} // namespace strata::test
