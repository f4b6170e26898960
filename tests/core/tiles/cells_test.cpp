// Which biome a cell of a tile map gets.

#include <set>

#include "core/tiles/tile_support.hpp"
#include "recipe/legend.hpp"

namespace strata::test {
namespace {

/// A map of Strata's whole tiles, as a game would walk it.
struct Walk {
    Grid<std::uint32_t> gids;
    std::vector<LegendEntry> legend;
    bool hex = false;
    bool wraps = false;

    [[nodiscard]] const std::string& name(int cell) const {
        return legend.at(gids.samples()[cell] - 1).name;
    }
    [[nodiscard]] bool is_sea(int cell) const { return gids.samples()[cell] <= seas; }
    [[nodiscard]] bool is_wet(int cell) const {
        return is_sea(cell) || name(cell) == "River" || name(cell) == "Lake";
    }
    [[nodiscard]] int count() const { return gids.width() * gids.height(); }

    [[nodiscard]] std::vector<int> sides(int cell) const {
        const int w = gids.width();
        const int h = gids.height();
        const int x = cell % w;
        const int y = cell / w;
        std::vector<std::pair<int, int>> places = {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}};
        if (hex) {
            places.emplace_back(x + (y % 2 == 0 ? -1 : 1), y - 1);
            places.emplace_back(x + (y % 2 == 0 ? -1 : 1), y + 1);
        }
        std::vector<int> cells;
        for (const auto& [i, j] : places) {
            if (wraps || (i >= 0 && j >= 0 && i < w && j < h)) {
                cells.push_back((j + h) % h * w + (i + w) % w);
            }
        }
        return cells;
    }

    /// River cells in all, and those with no way through water to the sea or off the map.
    [[nodiscard]] std::pair<int, int> rivers_and_cut_off() const {
        std::vector<bool> reached(count());
        std::vector<int> open;
        for (int cell = 0; cell < count(); ++cell) {
            if (is_sea(cell) || (is_wet(cell) && sides(cell).size() < (hex ? 6U : 4U))) {
                reached[cell] = true;
                open.push_back(cell);
            }
        }
        for (std::size_t i = 0; i < open.size(); ++i) {
            for (const int side : sides(open[i])) {
                if (is_wet(side) && !reached[side]) {
                    reached[side] = true;
                    open.push_back(side);
                }
            }
        }
        std::pair counts{0, 0};
        for (int cell = 0; cell < count(); ++cell) {
            counts.first += name(cell) == "River" ? 1 : 0;
            counts.second += name(cell) == "River" && !reached[cell] ? 1 : 0;
        }
        return counts;
    }

    [[nodiscard]] int lone_cells() const {
        int lone = 0;
        for (int cell = 0; cell < count(); ++cell) {
            lone += std::ranges::none_of(sides(cell),
                                         [&](int side) { return name(side) == name(cell); });
        }
        return lone;
    }

    /// Only for squares that wrap.
    [[nodiscard]] int corner_meetings() const {
        int meetings = 0;
        for (int cell = 0; cell < count(); ++cell) {
            const int east = sides(cell)[0];
            meetings += is_wet(cell) != is_wet(east) && is_wet(cell) == is_wet(sides(east)[2]) &&
                        is_wet(east) == is_wet(sides(cell)[2]);
        }
        return meetings;
    }

    /// How many of the first biomes are sea.
    std::uint32_t seas = 2;
};

TEST_F(TileMaps, RiversReachTheSeaAtAnyResolution) {
    recipe = recipe_with({"world.size=384x384", "erosion.resolution=256", "rivers.evaporation=0"},
                         "island");
    int run_number = 0;
    for (const int resolution : {33, 97, 200, 500}) {
        for (const std::string grid : {"", "hex"}) {
            const ExportOptions options{
                .resolution = resolution, .grid = grid, .clean = resolution > 100};
            const Walk map{.gids = cells(options, fmt::format("{}.tmx", ++run_number)),
                           .legend = legend_of(recipe),
                           .hex = !grid.empty(),
                           .seas = 1};
            const auto [rivers, cut_off] = map.rivers_and_cut_off();
            EXPECT_GT(rivers, resolution > 33 ? resolution : 0);
            EXPECT_LT(rivers, map.count() / 10);
            EXPECT_EQ(cut_off, 0) << resolution << grid;
        }
    }
}

TEST_F(TileMaps, CleaningLeavesNoLoneCellsOrCornerMeetingsAndCutsNoRiver) {
    recipe = preset("tiles");
    const Walk rough{cells({}), legend_of(recipe), false, true};
    EXPECT_GT(rough.lone_cells(), 20);
    EXPECT_GT(rough.corner_meetings(), 0);
    for (const std::string seed : {"Strata", "1", "2"}) {
        recipe.world.seed = seed;
        const Walk square{cells({.clean = true}), rough.legend, false, true};
        const Walk hexagons{cells({.grid = "hex", .clean = true}, "b.tmx"), rough.legend, true,
                            true};
        EXPECT_EQ(square.corner_meetings(), 0) << seed;
        for (const Walk* map : {&square, &hexagons}) {
            EXPECT_EQ(map->lone_cells(), 0) << seed;
            EXPECT_EQ(map->rivers_and_cut_off().second, 0) << seed;
        }
    }
}

TEST_F(TileMaps, CleaningChangesLittleElse) {
    recipe = recipe_with({"rivers.density=0"}, "tiles");
    const Walk rough{cells({}), legend_of(recipe), false, true};
    const Grid<std::uint32_t> cleaned = cells({.clean = true});
    int changed = 0;
    for (int cell = 0; cell < rough.count(); ++cell) {
        changed += cleaned.samples()[cell] != rough.gids.samples()[cell] ? 1 : 0;
    }
    EXPECT_LE(changed, rough.lone_cells() + 3 * rough.corner_meetings());
}

TEST_F(TileMaps, PiecesMadeApartAreCutsOfTheWholeMap) {
    recipe = recipe_with({"world.wrap=x"}, "tiles");
    for (const std::string grid : {"square", "hex"}) {
        ExportOptions options{.scale = 1.5, .grid = grid, .transitions = true, .clean = true};
        const Grid<std::uint32_t> whole = cells(options, grid + ".tmx");
        options.tiles = {3, 2};
        options.tile = 4;
        save(grid + "-cut.tmx", options);
        const Grid<std::uint32_t> piece = layer_in(read_file(scratch / (grid + "-cut_x1_y1.tmx")));
        EXPECT_TRUE(piece == crop(whole, 64, whole.height() / 2, 64, piece.height())) << grid;
        EXPECT_TRUE(read_file(scratch / (grid + "_tileset.png")) ==
                    read_file(scratch / (grid + "-cut_tileset.png")));
    }
}

TEST_F(TileMaps, TiledDrawsHexagonsWithNoGapsAndInTheMapsProportions) {
    for (const int pixels : {8, 16, 22}) {
        const Grid<std::uint32_t> gids = cells({.grid = "hex", .tile_size = pixels});
        const Image drawn = drawn_by_tiled("a.tmx");
        EXPECT_NEAR(1.0 * drawn.height / drawn.width, 1.0 * height / width, 0.03);
        int holes = 0;
        for (int y = pixels; y < drawn.height - pixels; ++y) {
            for (int x = pixels; x < drawn.width - pixels; ++x) {
                holes += drawn.at(x, y, 3) < 255 ? 1 : 0;
            }
        }
        EXPECT_EQ(holes, 0) << pixels;

        // Row 15 lies 12.99 pixels down, and half a pixel to the east.
        const Grid<std::uint8_t> row = biomes({1, 26, 2 * width, 1, 2});
        for (int x = 0; x < width; ++x) {
            ASSERT_EQ(gids(x, 15), row(2 * x, 0) + 1U);
        }
    }
}

TEST_F(TileMaps, TiledDrawsAWorldOfHexagonsAsTheWholeMap) {
    save("world", {.tiles = Size{2, 2}, .target = "tiled", .grid = "hex", .transitions = true});
    save("whole.tmx", {.grid = "hex", .transitions = true});
    EXPECT_THAT(read_file(scratch / "world/map_x0_y1.tmx"), HasSubstr("staggerindex=\"even\""));
    EXPECT_TRUE(drawn_by_tiled("world/map.world") == drawn_by_tiled("whole.tmx"));
    EXPECT_GT(std::ranges::max(layer_in(read_file(scratch / "whole.tmx"), "Shores").samples()), 5);
}

TEST_F(TileMaps, OptionsAreRefusedWhereTheyCannotWork) {
    const std::vector<std::pair<ExportOptions, std::string>> cases = {
        {{.grid = "round"}, "must be square or hex"},
        {{.tile_size = 0}, "--tile-size is 0"},
        {{.grid = "hex", .tile_size = 15}, "an even number"},
        {{.tileset = scratch / "none.tsx"}, "there is no tileset"},
        {{.terrains = {"Water=Sea"}}, "a tileset of your own"}};
    for (const auto& [options, words] : cases) {
        EXPECT_THAT(refusal("a.tmx", options), HasSubstr(words));
    }
    EXPECT_THAT(refusal("a.png", {.transitions = true}), HasSubstr("that is for a .tmx"));
    EXPECT_THAT(scratch.names(), testing::IsEmpty());
}

} // namespace
} // namespace strata::test
