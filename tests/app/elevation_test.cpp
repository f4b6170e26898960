#include "app/import_support.hpp"

#ifdef STRATA_GDAL_MODULE

#include <map>

#include <sys/inotify.h>
#include <thread>
#include <unistd.h>

#include "drawing/planes.hpp"
#include "support/export_support.hpp"

namespace strata::test {
namespace {

class Elevation : public Exporting {
protected:
    using Heights = std::function<double(int, int)>;

    /// An ASCII grid whose south-western corner lies there. Its mark for a void is −1111.
    void write_grid(const std::string& name, Size size, double west, double south, double cell,
                    const Heights& metres, bool names_voids = true) const {
        std::ofstream file(scratch / name);
        file << fmt::format("ncols {}\nnrows {}\nxllcorner {}\nyllcorner {}\ncellsize {}\n{}",
                            size.width, size.height, west, south, cell,
                            names_voids ? "NODATA_value -1111\n" : "");
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                file << metres(x, y) << (x + 1 < size.width ? ' ' : '\n');
            }
        }
    }

    [[nodiscard]] Heightmap read(const Words& names, const ImportOptions& options = {}) const {
        std::vector<std::filesystem::path> files;
        for (const std::string& name : names) {
            files.push_back(scratch / name);
        }
        return read_heightmap(files, {options});
    }

    [[nodiscard]] std::string refusal(const Words& names) const {
        return error_of([&] { std::ignore = read(names); });
    }

    /// It rises to the east and to the north, up to 1000 m.
    static double slope(int x, int y) { return 610 + 10 * x - 5 * y; }

    /// A cone of 40 × 40 cells that rises to 600 m, with this all round it.
    static Heights island(double sea) {
        return [sea](int x, int y) {
            const double metres = 600 - 40 * std::hypot(x - 20, y - 20);
            return metres > 0 ? metres : sea;
        };
    }

    static double share_of_sea(const Heightmap& map) {
        Recipe taken = preset("continents");
        take_heightmap(taken, map);
        const World world(taken);
        const Size size = taken.world.size;
        return 1.0 *
               static_cast<double>(std::ranges::count_if(
                   world.field(Field::height, {0, 0, size.width, size.height}).samples(),
                   [&](float value) { return value < world.sea_level(); })) /
               size.width / size.height;
    }
};

TEST_F(Elevation, AnSrtmTileIsAsLongAndAsWideAsItsGround) {
    std::string bytes;
    for (int cell = 0; cell < 1201 * 1201; ++cell) {
        const int metres = cell == 5000 ? -32768 : 1500 - cell / 1201;
        bytes += {static_cast<char>(metres >> 8), static_cast<char>(metres)};
    }
    const Heightmap map = decoded(bytes, "N44W072.hgt", {.crop = Region{0, 0, 1201, 120}});
    // A degree at 44.95° N is 78,915 m along the parallel, and 111,131 m along the meridian.
    EXPECT_NEAR(map.ground->width, 78'915 * 1201 / 1200.0, 20);
    EXPECT_NEAR(map.ground->height, 11'113, 3);
    EXPECT_EQ(size_of(map.picture->levels), (Size{1201, 169}));
    EXPECT_NEAR(metres_at(map, 600, 84), 1440.5, 0.1);
    EXPECT_EQ(map.metres->most, 1500);
    EXPECT_THAT(map.remarks, ElementsAre(HasSubstr("filled")));
    EXPECT_THAT(refusal_of(bytes, "tile.hgt"), HasSubstr("such as N44W072"));
    EXPECT_THAT(refusal_of(bytes.substr(2), "N44W072.hgt"), HasSubstr("cut off"));
}

TEST_F(Elevation, AGridInMetresComesInUnchanged) {
    write_grid("a.asc", {40, 30}, 480'000, 4'900'000, 30, slope);
    run("gdal_translate -of HFA -a_srs EPSG:32619 a.asc a.img");
    run("gdal_translate -co PROFILE=BASELINE -co TFW=YES -ot UInt16 -a_nodata none a.asc b.tif");
    for (const char* name : {"a.asc", "a.img", "b.tif"}) {
        SCOPED_TRACE(name);
        const Heightmap map = read({name});
        EXPECT_EQ(size_of(map.picture->levels), (Size{40, 30}));
        EXPECT_EQ(map.ground->width, 1200);
        EXPECT_EQ(map.metres->most, 1000);
        EXPECT_NEAR(metres_at(map, 7, 11), slope(7, 11), 0.01);
    }
}

TEST_F(Elevation, WebMercatorIsShrunkToTrueMetres) {
    write_grid("a.asc", {40, 30}, 0, 8'398'238, 100, slope); // About 60° N.
    run("gdal_translate -a_srs EPSG:3857 a.asc a.tif");
    EXPECT_NEAR(read({"a.tif"}).ground->width, 2005, 1);
}

TEST_F(Elevation, FeetScaleAndOffsetBecomeMetres) {
    write_grid("a.asc", {40, 30}, 1'000'000, 600'000, 100, slope);
    run("gdal_translate -a_srs EPSG:3437+6360 a.asc feet.tif");
    run("gdal_translate -a_srs EPSG:3437 a.asc unsaid.tif");
    run("gdal_translate -a_scale 0.1 -a_offset 50 a.asc tenths.tif");
    const Heightmap feet = read({"feet.tif"});
    EXPECT_NEAR(feet.ground->width, 1219.2, 0.01);
    EXPECT_NEAR(feet.metres->most, 304.8, 0.01);
    EXPECT_THAT(feet.remarks, ElementsAre());
    EXPECT_EQ(read({"unsaid.tif"}).picture, feet.picture);
    EXPECT_THAT(read({"unsaid.tif"}).remarks, ElementsAre(HasSubstr("in feet")));
    EXPECT_EQ(read({"tenths.tif"}).metres->most, 150);
}

TEST_F(Elevation, NorthIsUpWhicheverWayTheFileLies) {
    write_grid("a.asc", {40, 30}, 0, 0, 30, slope);
    run("gdal_translate -a_ullr 0 0 1200 900 a.asc flipped.tif");
    EXPECT_NEAR(metres_at(read({"flipped.tif"}), 0, 0), slope(0, 29), 0.01);
    // To the right of the pole, north is on the left.
    write_grid("b.asc", {40, 30}, 2'000'000, -450, 30, slope);
    run("gdal_translate -a_srs EPSG:3413 b.asc polar.tif");
    const Heightmap polar = read({"polar.tif"});
    EXPECT_THAT(polar.picture->levels.width(), Near(30, 1));
    EXPECT_THAT(polar.picture->levels.height(), Near(40, 1));
    EXPECT_NEAR(metres_at(polar, 25, 5), slope(5, 4), 15);
}

TEST_F(Elevation, ValuesThatAreNoMetresNeedARange) {
    write_grid("a.asc", {40, 30}, 0, 0, 30, slope);
    run("gdal_translate -ot UInt16 -a_nodata none -scale 465 1000 0 65535 a.asc a.tif");
    EXPECT_THAT(refusal({"a.tif"}), HasSubstr("--import-range"));
    EXPECT_NEAR(metres_at(read({"a.tif"}, {.metres = Range{465, 1000}}), 7, 11), slope(7, 11),
                0.01);
}

TEST_F(Elevation, NoDataBesideACoastIsSeaWithAFloor) {
    int land = 0;
    for (int cell = 0; cell < 1600; ++cell) {
        land += island(0)(cell % 40, cell / 40) > 0 ? 1 : 0;
    }
    for (const double sea : {-1111, -9999, -32768, 0}) {
        SCOPED_TRACE(sea);
        write_grid("a.asc", {40, 40}, 0, 0, 30, island(sea), sea == -1111);
        const Heightmap map = read({"a.asc"});
        EXPECT_EQ(share_of_sea(map), (1600 - land) / 40.0 / 40);
        EXPECT_EQ(map.metres->most, 600);
        EXPECT_THAT(metres_at(map, 0, 0), Near(-120, 20));
        EXPECT_THAT(metres_at(map, 5, 20), Near(-20, 10));
    }
    write_grid("a.asc", {40, 40}, 0, 0, 30, island(-1111));
    EXPECT_EQ(share_of_sea(read({"a.asc"}, {.voids = ImportOptions::Voids::fill})), 0);
}

TEST_F(Elevation, NoDataInlandIsFilled) {
    for (const double none : {-1111, 0}) {
        write_grid(
            "a.asc", {40, 30}, 0, 0, 30,
            [&](int x, int y) { return x + y < 4 ? none : slope(x, y); }, none != 0);
        EXPECT_NEAR(metres_at(read({"a.asc"}), 0, 0), slope(0, 0), 40);
        EXPECT_EQ(share_of_sea(read({"a.asc"}, {.voids = ImportOptions::Voids::sea})),
                  10.0 / 40 / 30);
    }
    write_grid("a.asc", {40, 30}, 0, 0, 1,
               [](int x, int y) { return x == 9 && y == 9 ? -1111 : 2; });
    EXPECT_NEAR(metres_at(read({"a.asc"}), 9, 9), 2, 0.01);
    write_grid("a.asc", {4, 3}, 0, 0, 1, [](int, int) { return -1111; });
    EXPECT_THAT(refusal({"a.asc"}), HasSubstr("every pixel is a void"));
}

TEST_F(Elevation, AMeasuredSeaFloorStays) {
    write_grid("a.asc", {40, 30}, 0, 0, 30, [](int x, int) { return x - 30; });
    EXPECT_NEAR(metres_at(read({"a.asc"}), 25, 0), -5, 0.01);
    EXPECT_EQ(read({"a.asc"}).metres->least, -30);
}

TEST_F(Elevation, OneTileHasNoPolesButTheWholeEarthHas) {
    write_grid("tile.asc", {40, 40}, -155, 19, 0.01, island(0));
    write_grid("earth.asc", {40, 20}, -180, -90, 9, island(0));
    for (const char* name : {"continents", "earth", "planet"}) {
        const Recipe tile =
            recipe_from_options({"--preset", name, "--import", to_text(scratch / "tile.asc")});
        EXPECT_EQ(tile.world.wrap, Wrap::none);
        EXPECT_NEAR(tile.world.width_metres, 42'065, 20);
        EXPECT_THAT(World(tile).field(Field::temperature, {0, 0, 40, 1}).samples(),
                    testing::Each(FloatNear(0.5F, 0.15F)));
    }
    const Recipe earth =
        recipe_from_options({"--preset=earth", "--import", to_text(scratch / "earth.asc")});
    EXPECT_EQ(earth.climate, preset("earth").climate);
    EXPECT_NEAR(earth.world.width_metres, 40'075'017, 100);
}

TEST_F(Elevation, TilesBecomeOneMapAlsoFromAZipAndAcrossTheDateLine) {
    write_grid("whole.asc", {40, 20}, 179.8, 0, 0.01, slope);
    write_grid("west.asc", {20, 20}, 179.8, 0, 0.01, slope);
    write_grid("east.asc", {20, 20}, -180, 0, 0.01, [](int x, int y) { return slope(x + 20, y); });
    write_grid("far.asc", {20, 20}, 170, 5, 0.01, slope);
    const auto whole = read({"whole.asc"}).picture;
    EXPECT_EQ(recipe_from_options({"--import", to_text(scratch / "east.asc"), "--import",
                                   to_text(scratch / "west.asc")})
                  .imported.picture,
              whole);
    run("cmake -E tar cf both.zip --format=zip west.asc east.asc");
    run("gzip -k whole.asc");
    EXPECT_EQ(read({"both.zip"}).picture, whole);
    EXPECT_EQ(read({"whole.asc.gz"}).picture, whole);
    EXPECT_EQ(read({"both.zip"}, {.crop = Region{20, 0, 20, 20}}).picture,
              read({"east.asc"}).picture);
    EXPECT_THAT(refusal({"west.asc", "far.asc"}), HasSubstr("far apart"));
    EXPECT_THAT(refusal({"west.asc", "both.zip"}), HasSubstr("cover the same ground"));
    export_map(recipe_with({"world.size=4x4"}), {.map = "height"}, scratch / "a.png");
    EXPECT_THAT(refusal({"west.asc", "a.png"}), HasSubstr("\"a.png\" does not say where it lies"));
}

TEST_F(Elevation, ATileInAnotherProjectionIsWarpedIntoPlace) {
    write_grid("whole.asc", {40, 30}, 270'000, 4'900'000, 30, slope);
    run("gdal_translate -a_srs EPSG:32619 -srcwin 0 0 22 30 whole.asc west.tif");
    run("gdalwarp -s_srs EPSG:32619 -t_srs EPSG:32618 -r bilinear -ot Float32 whole.asc east.tif");
    const Heightmap map = read({"west.tif", "east.tif"});
    const int x = map.picture->levels.width() / 2;
    const int y = map.picture->levels.height() / 2;
    EXPECT_NEAR(metres_at(map, x + 10, y) - metres_at(map, x - 10, y), 200, 1);
}

TEST_F(Elevation, AFileTooLargeToHoldIsCroppedOrReduced) {
    write_grid("a.asc", {20'000, 4}, 0, 0, 2, [](int x, int) { return x < 10'000 ? 200 : 400; });
    const std::string file = to_text(scratch / "a.asc");
    EXPECT_THAT(refusal({"a.asc"}), AllOf(HasSubstr("--import-crop"), HasSubstr("--size")));
    const Recipe reduced = recipe_from_options({"--import", file, "--size=5000x1"});
    EXPECT_EQ(size_of(reduced.imported.picture->levels), (Size{5000, 1}));
    EXPECT_EQ(reduced.world.width_metres, 40'000);
    const Recipe part = recipe_from_options({"--import", file, "--import-crop=9999,0,2,1"});
    EXPECT_THAT(part.imported.picture->levels.samples(), ElementsAre(32767, 65535));
    EXPECT_EQ(part.world.width_metres, 4);
}

/// A grey strip of 2 × 1 pixels, with more tags whose values are one number each.
std::string plain_tiff(const std::string& samples, std::map<std::uint16_t, std::uint32_t> tags) {
    tags.insert({{256, 2}, {257, 1}, {262, 1}, {273, 8}, {279, samples.size()}});
    std::string bytes = std::string("II*\0\x10\0\0\0", 8) + samples;
    bytes.resize(16);
    bytes += bytes_of<std::uint16_t>({static_cast<std::uint16_t>(tags.size())});
    for (const auto& [tag, value] : tags) {
        bytes += bytes_of<std::uint16_t>({tag, 4}) + bytes_of<std::uint32_t>({1, value});
    }
    return bytes + std::string(4, '\0');
}

TEST_F(Elevation, APlainTiffComesInExactlyAndInSilence) {
    enum Tag : std::uint16_t { bits = 258, look = 262, strip = 273, orientation = 274, kind = 339 };
    const std::string words = bytes_of<std::uint16_t>({12345, 54321});
    testing::internal::CaptureStderr();
    const Heightmap map = decoded(plain_tiff(words, {{bits, 16}, {65000, 1}}));
    EXPECT_THAT(levels_in(map), ElementsAre(12345, 54321));
    EXPECT_FALSE(map.metres || map.ground);
    EXPECT_THAT(levels_in(decoded(plain_tiff(words, {{bits, 16}, {look, 0}}))),
                ElementsAre(65535 - 12345, 65535 - 54321));
    EXPECT_THAT(levels_in(decoded(plain_tiff(words, {{bits, 16}, {orientation, 2}}))),
                ElementsAre(54321, 12345));
    EXPECT_THAT(levels_in(decoded(plain_tiff("\x40", {{bits, 1}}))), ElementsAre(0, 65535));
    const std::string halves = bytes_of<std::uint16_t>({0x3400, 0x3c00});
    EXPECT_THAT(levels_in(decoded(plain_tiff(halves, {{bits, 16}, {kind, 3}}))),
                ElementsAre(0x4000, 65535));
    EXPECT_THAT(refusal_of(plain_tiff(words, {{bits, 16}, {strip, 9000}})), HasSubstr("cut off"));
    EXPECT_THAT(refusal_of(plain_tiff(words, {{bits, 16}}).substr(0, 20)), HasSubstr("cut off"));
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

/// A file elsewhere, which no import may open.
class Decoy : public Elevation {
protected:
    Decoy() {
        write_grid("a.asc", {40, 30}, 480'000, 4'900'000, 30, slope);
        std::filesystem::copy_file(scratch / "a.asc", decoy);
        inotify_add_watch(watch_, decoy.c_str(), IN_OPEN);
    }
    ~Decoy() override { close(watch_); }

    /// Since the last call.
    [[nodiscard]] bool was_opened() const {
        std::array<char, 4096> events{};
        return ::read(watch_, events.data(), events.size()) > 0;
    }

    /// GDAL's own program opens the decoy for this file, and Strata does not.
    void expect_only_gdal_to_follow(const std::string& command, const std::string& name) const {
        SCOPED_TRACE(name);
        run(fmt::format("({} 2>&1 || true)", command));
        EXPECT_TRUE(was_opened());
        std::ignore = refusal({name});
        EXPECT_FALSE(was_opened());
    }

    Scratch elsewhere;
    std::string decoy = to_text(elsewhere / "decoy.asc");
    std::string pointer = fmt::format(
        R"(<VRTDataset rasterXSize="40" rasterYSize="30"><VRTRasterBand dataType="Byte" band="1">)"
        "<SimpleSource><SourceFilename>{}</SourceFilename></SimpleSource></VRTRasterBand>"
        R"(<Metadata><MDI key="INTERNAL_MASK_FLAGS_1">2</MDI></Metadata></VRTDataset>)",
        decoy);

private:
    int watch_ = inotify_init1(IN_NONBLOCK);
};

TEST_F(Decoy, IsNotReadThroughAFileThatOnlyPointsToIt) {
    write_file(scratch / "b.tif", pointer);
    run("cmake -E tar cf b.zip --format=zip b.tif");
    expect_only_gdal_to_follow("gdalinfo -checksum b.tif", "b.tif");
    expect_only_gdal_to_follow("gdalinfo -checksum /vsizip/b.zip/b.tif", "b.zip");
    EXPECT_THAT(refusal({"b.tif"}), HasSubstr("no picture or grid of heights"));
}

TEST_F(Decoy, IsNotReadThroughAMaskOrAnOverview) {
    write_file(scratch / "a.asc.msk", pointer);
    write_file(scratch / "a.asc.ovr", pointer);
    run("cmake -E tar cf a.zip --format=zip a.asc a.asc.msk a.asc.ovr");
    expect_only_gdal_to_follow("gdalinfo -checksum a.asc", "a.asc");
    expect_only_gdal_to_follow("gdalinfo -checksum /vsizip/a.zip/a.asc", "a.zip");
    EXPECT_EQ(read({"a.zip"}).metres->most, 1000);
}

TEST_F(Decoy, IsNotReadThroughMetadata) {
    write_grid("a.asc", {40, 30}, 480'000, 4'900'000, 30, slope, false);
    for (const std::string way : {"", "/vsisubfile/0,", "/vsigzip/"}) {
        write_file(scratch / "a.asc.aux.xml",
                   fmt::format(R"(<PAMDataset><Metadata domain="OVERVIEWS">)"
                               R"(<MDI key="OVERVIEW_FILE">{}{}</MDI></Metadata></PAMDataset>)",
                               way, decoy));
        expect_only_gdal_to_follow("gdalinfo a.asc", "a.asc");
    }
    EXPECT_EQ(read({"a.asc"}).metres->most, 1000);
}

TEST_F(Decoy, IsNotReadAsTheGridOfAProjection) {
    write_file(scratch / "a.asc.aux.xml",
               fmt::format("<PAMDataset><SRS>+proj=utm +zone=19 +ellps=clrk66 +nadgrids={}</SRS>"
                           "</PAMDataset>",
                           decoy));
    run("gdal_translate -a_srs EPSG:32619 -a_ullr 481200 4900900 482400 4900000 a.asc b.tif && "
        "cmake -E tar cf both.zip --format=zip b.tif a.asc a.asc.aux.xml");
    std::ignore = was_opened();
    expect_only_gdal_to_follow("gdalwarp -t_srs EPSG:32619 a.asc c.tif", "both.zip");
    // Each thread has a PROJ of its own.
    std::thread([&] { std::ignore = refusal({"both.zip"}); }).join();
    EXPECT_FALSE(was_opened());
}

TEST_F(Decoy, IsNotReadAsAFileOfProjections) {
    write_file(scratch / "a.asc.aux.xml",
               fmt::format("<PAMDataset><SRS>+init={}:1</SRS></PAMDataset>", decoy));
    expect_only_gdal_to_follow("gdalinfo a.asc", "a.asc");
}

TEST_F(Decoy, IsNotReadThroughALinkOrOneOfGdalsOwnPaths) {
    std::filesystem::create_symlink(decoy, scratch / "a.prj");
    EXPECT_THAT(refusal({"a.asc"}), HasSubstr("\"a.prj\" beside it is a link"));
    EXPECT_THAT(error_of([&] { read_heightmap({"/vsisubfile/0," + decoy}); }),
                HasSubstr("No such file"));
    EXPECT_FALSE(was_opened());
}

} // namespace
} // namespace strata::test

#else

TEST(Elevation, SaysThatItNeedsGdal) {
    EXPECT_THAT(strata::test::refusal_of("ncols 1", "a.asc"), testing::HasSubstr("without GDAL"));
}

#endif
