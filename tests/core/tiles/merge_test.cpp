// The merge of Tiled maps, as a function of text.

#include <random>

#include "core/tiles/tile_support.hpp"
#include "outputs/tiled/tmx.hpp"

namespace strata::test {
namespace {

TileMap two_by_two(std::uint32_t tile, std::vector<TileObject> objects = {}) {
    return {.cells = {2, 2},
            .shape = {{16, 16}},
            .tileset = "own.tsx",
            .tile_count = 4,
            .own_tileset = "own.tsx",
            .biomes = [tile](int, int) { return tile; },
            .objects = std::move(objects)};
}

/// The first release's map, after some work in Tiled.
const std::string worked_on = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16"
     backgroundcolor="#102030" nextlayerid="9" nextobjectid="20">
 <properties><property name="story">two
lines &amp; Łąka</property></properties>
 <tileset firstgid="1" source="own.tsx"/>
 <tileset firstgid="5" source="props.tsx"/>
 <!-- mind the gap -->
 <group id="4" name="All">
  <layer id="1" name="Biomes" width="2" height="2" opacity="0.5"><data encoding="csv">1,1,1,1</data></layer>
 </group>
 <layer id="2" name="Props" width="2" height="2"><data encoding="csv">
0,4,
5,2147483654
</data></layer>
 <objectgroup id="3" name="Things"><object id="7" gid="6" x="1.5" y="3"><text> </text></object></objectgroup>
</map>)";

std::vector<std::string> values_at(const std::string& text, const char* path) {
    const pugi::xml_document document = parse_xml(text);
    std::vector<std::string> values;
    for (const pugi::xpath_node& found : document.select_nodes(path)) {
        values.emplace_back(found.attribute().value());
    }
    return values;
}

TEST(TiledMerge, ReplacesOnlyStratasLayer) {
    const std::string merged = merge_tile_map(worked_on, two_by_two(3));
    EXPECT_THAT(layer_in(merged).samples(), testing::Each(3));
    EXPECT_THAT(values_at(merged, "//group/layer/@opacity"), ElementsAre("0.5"));
    for (const char* kept :
         {"#102030", "two\nlines &amp; Łąka", "<!-- mind the gap -->", "1.10",
          "\n0,4,\n5,2147483654\n", R"(id="7" gid="6" x="1.5")", "<text> </text>"}) {
        EXPECT_THAT(merged, HasSubstr(kept));
    }
    EXPECT_EQ(merge_tile_map(merged, two_by_two(3)), merged);
}

TEST(TiledMerge, FollowsARenamedLayerAndLeavesItsCopy) {
    std::string map = replaced(merge_tile_map("", two_by_two(1)), "\"Biomes\"", "\"Ground\"");
    map = replaced(map, "</map>", R"(<layer id="2" name="Biomes" width="2" height="2">
        <data encoding="csv">1,1,1,1</data></layer></map>)");
    map = merge_tile_map(map, two_by_two(2));
    EXPECT_THAT(layer_in(map, "Ground").samples(), testing::Each(2));
    EXPECT_THAT(layer_in(map, "Biomes").samples(), testing::Each(1));
}

TEST(TiledMerge, LeavesACollisionShapeThatHasTheIdsOfItsObjects) {
    const TileMap fresh = two_by_two(1, {{"oak"}});
    const std::string map = replaced(merge_tile_map("", fresh), "<layer", R"(<tileset firstgid="5">
        <tile id="0"><objectgroup id="2"><object id="1" name="wall"/></objectgroup></tile>
        </tileset><layer)");
    for (const TileMap& next : {two_by_two(1, {{"ash"}}), two_by_two(1)}) {
        const std::string merged = merge_tile_map(map, next);
        EXPECT_THAT(values_at(merged, "//tile/objectgroup/object/@name"), ElementsAre("wall"));
        EXPECT_EQ(values_at(merged, "/map/objectgroup/object[@id=1]/@name"),
                  std::vector<std::string>(next.objects.size(), "ash"));
    }
}

TEST(TiledMerge, PlacesObjectsAlongTheAxesOfAnIsometricMap) {
    TileMap fresh = two_by_two(1, {{"oak", 0.5, 1.25}});
    fresh.shape = {{64, 32}, 0, true};
    EXPECT_THAT(values_at(merge_tile_map("", fresh), "//object/@x | //object/@y"),
                testing::UnorderedElementsAre("16.00", "40.00"));
    EXPECT_THAT(error_of([&] { merge_tile_map(worked_on, fresh); }),
                HasSubstr(R"("orthogonal", but the export's is "isometric")"));
}

TEST(TiledMerge, RenumbersTheUsersTilesWhenTheTilesetGrows) {
    TileMap grown = two_by_two(10);
    grown.tile_count = 10;
    const std::string merged = merge_tile_map(worked_on, grown);
    EXPECT_THAT(values_at(merged, "//@firstgid"), ElementsAre("1", "11"));
    EXPECT_THAT(layer_in(merged).samples(), testing::Each(10));
    EXPECT_THAT(layer_in(merged, "Props").samples(), ElementsAre(0, 4, 11, 0x80000000 + 12));
    EXPECT_THAT(values_at(merged, "//@gid"), ElementsAre("12"));

    const std::string packed = replaced(worked_on, "\"csv\">\n", "\"base64\">\n");
    EXPECT_THAT(merge_tile_map(packed, two_by_two(1)), HasSubstr("base64"));
    EXPECT_THAT(error_of([&] { merge_tile_map(packed, grown); }), HasSubstr("Layer Format to CSV"));
}

TEST(TiledMerge, AddsAnotherTilesetAfterThoseInUse) {
    TileMap other = two_by_two(1);
    other.tileset = "other.tsx";
    const std::string merged = merge_tile_map(worked_on, other);
    EXPECT_THAT(values_at(merged, "//@source"), ElementsAre("own.tsx", "props.tsx", "other.tsx"));
    EXPECT_EQ(std::to_string(layer_in(merged)(0, 0)), values_at(merged, "//@firstgid").back());
}

TEST(TiledMerge, ReplacesItsOwnObjectsButNotThoseAmongThem) {
    const TileMap first = two_by_two(1, {{"<oak> & \"ash\"", 0.5, 1.25, 90, 1.5}, {"rock", 1, 1}});
    std::string map = merge_tile_map(worked_on, first);
    EXPECT_THAT(values_at(map, "//object[@id=20]/@* | //object[@id=20]//@value"),
                testing::UnorderedElementsAre("20", "<oak> & \"ash\"", "<oak> & \"ash\"", "8.00",
                                              "20.00", "-90.0", "1.5"));
    EXPECT_EQ(merge_tile_map(map, first), map);

    map = replaced(map, "<object id=\"21\"", "<object id=\"22\" name=\"chest\"/><object id=\"21\"");
    map = merge_tile_map(map, two_by_two(1, {{"a"}, {"b"}, {"c"}}));
    EXPECT_THAT(values_at(map, "//objectgroup[@id=9]/object/@name"),
                ElementsAre("chest", "a", "b", "c"));
    EXPECT_THAT(values_at(map, "//object/@id"), ElementsAre("7", "22", "23", "24", "25"));
    EXPECT_THAT(values_at(map, "//@nextobjectid"), ElementsAre("26"));
    EXPECT_THAT(values_at(merge_tile_map(map, two_by_two(1)), "//object/@id"),
                ElementsAre("7", "22"));

    const std::string emptied = merge_tile_map(merge_tile_map("", first), two_by_two(1));
    EXPECT_THAT(emptied, testing::Not(HasSubstr("objectgroup")));
}

TEST(TiledMerge, HidesItsObjectsUntilTheUserShowsThem) {
    const TileMap fresh = two_by_two(1, {{"oak"}});
    const std::string map = merge_tile_map("", fresh);
    EXPECT_THAT(values_at(map, "//objectgroup/@visible"), ElementsAre("0"));
    const std::string shown = replaced(map, " visible=\"0\"", "");
    EXPECT_EQ(merge_tile_map(shown, fresh), shown);
}

TEST(TiledMerge, RefusesWhatIsNoFiniteMap) {
    std::string deep = "<map>";
    for (const char* tag : {"<group>", "</group>"}) {
        for (int i = 0; i < 50'000; ++i) {
            deep += tag;
        }
    }
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"{\"width\": 2}", "not XML"},
        {"<tileset/>", "not a Tiled map"},
        {worked_on + worked_on, "not a Tiled map"},
        {worked_on.substr(0, 400), "damaged"},
        {deep + "</map>", "nested"},
        {replaced(worked_on, "Things", "Caf\xe9"), "must be UTF-8"},
        {replaced(worked_on, "lines", "&#1;"), "no control characters"},
        {replaced(worked_on, "<map", "<map infinite=\"1\""), "infinite"},
        {replaced(worked_on, "firstgid=\"5\"", "firstgid=\"-5\""), "firstgid"}};
    for (const auto& one : cases) {
        EXPECT_THAT(error_of([&] { merge_tile_map(one.first, two_by_two(1)); }),
                    HasSubstr(one.second));
    }
}

TEST(TiledMerge, AnyChangedMapIsRefusedOrMergesOnceAndForAll) {
    TileMap fresh = two_by_two(2, {{"oak"}});
    const std::string start = merge_tile_map(worked_on, fresh);
    fresh.tile_count = 9;
    std::mt19937 random(3);
    int merges = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string text = start;
        const std::size_t at = random() % text.size();
        const std::string piece = round % 2 == 0
                                      ? std::to_string(random() >> random() % 32)
                                      : text.substr(random() % text.size(), random() % 30);
        text.replace(at, random() % 3, piece);
        std::string merged;
        if (error_of([&] { merged = merge_tile_map(text, fresh); }) == "no error") {
            ++merges;
            const std::string twice = merge_tile_map(merged, fresh);
            for (const char* path : {"//@id", "//@gid", "//@firstgid"}) {
                ASSERT_EQ(values_at(twice, path), values_at(merged, path)) << text;
            }
        }
    }
    EXPECT_GT(merges, 500);
}

TEST_F(TileMaps, AFirstLayerCalledBiomesIsStratasOnlyBesideStratasTileset) {
    const Grid<std::uint32_t> wanted = cells({});
    const std::string unmarked = replaced(read_file(scratch / "a.tmx"), "strata_biomes_layer", "x");
    const auto layers_after = [&](const std::string& map, const ExportOptions& options) {
        write_file(scratch / "a.tmx", map);
        return values_at(read_file(save("a.tmx", options)), "//layer/@id");
    };
    recipe.world.seed = "another";
    EXPECT_THAT(layers_after(unmarked, {}), ElementsAre("1"));
    EXPECT_THAT(layers_after(replaced(unmarked, "a_tileset", "cave_tileset"), {}),
                ElementsAre("3", "1"));

    write_file(scratch / "a_tileset.tsx",
               R"(<tileset tilewidth="16" tileheight="16" tilecount="9"/>)");
    EXPECT_THAT(layers_after(unmarked, {.tileset = scratch / "a_tileset.tsx", .terrains = {"*=3"}}),
                ElementsAre("3", "1"));
    edit("a.tmx", "\"Biomes\"", "\"New\"");
    EXPECT_TRUE(layer_in(read_file(scratch / "a.tmx")) == wanted);
}

TEST_F(TileMaps, TextThatXmlCannotHoldIsRefused) {
    for (const char* name : {"caf\xe9.tmx", "a\x01.tmx"}) {
        EXPECT_THAT(refusal(name, {}), HasSubstr("use names in UTF-8"));
    }
    recipe.biomes[0].name = "a\uffff";
    EXPECT_THAT(refusal("a.tmx", {}), HasSubstr("U+FFFF are not characters"));
    EXPECT_THAT(scratch.names(), testing::IsEmpty());
}

TEST_F(TileMaps, AMapThatTiledSavedMergesAndTiledReadsTheObjects) {
    const std::string tiled =
        "QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD tiled ";
    save("a.tmx", {.transitions = true});
    run(tiled + "--export-map tmx a.tmx b.tmx && mv b.tmx a.tmx");
    run(tiled + "--export-tileset tsx a_tileset.tsx b.tsx && mv b.tsx a_tileset.tsx");
    const std::string tsx = read_file(scratch / "a_tileset.tsx");
    const Grid<std::uint32_t> before = layer_in(read_file(scratch / "a.tmx"));
    EXPECT_TRUE(cells({.transitions = true}) == before);
    EXPECT_TRUE(read_file(scratch / "a_tileset.tsx") == tsx);
    EXPECT_THAT(values_at(read_file(scratch / "a.tmx"), "//layer/@id"), ElementsAre("1"));

    TileMap with_objects = two_by_two(1, {{"oak", 0.5, 1.25, 90, 1.5}});
    with_objects.tileset = "a_tileset.tsx";
    write_file(scratch / "c.tmx", merge_tile_map("", with_objects));
    run(tiled + "--export-map json c.tmx c.json");
    for (const char* member : {"\"point\":true", "\"rotation\":-90", "\"y\":20", "\"value\":1.5"}) {
        EXPECT_THAT(read_file(scratch / "c.json"), HasSubstr(member));
    }
}

} // namespace
} // namespace strata::test
