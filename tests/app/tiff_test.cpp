// The reader of builds without GDAL, with GDAL as the judge.

#include "app/import_support.hpp"

#if defined(STRATA_GDAL_MODULE) && defined(STRATA_HAS_TIFF)

#include "support/export_support.hpp"

namespace strata::test {
namespace {

class TiffWithoutGdal : public Exporting {
protected:
    TiffWithoutGdal() {
        std::ofstream grid(scratch / "a.asc");
        grid << "ncols 70\nnrows 50\nxllcorner 500000\nyllcorner 5100000\ncellsize 30\n"
                "NODATA_value 77\n";
        for (int cell = 0; cell < 70 * 50; ++cell) {
            const int y = cell / 70;
            grid << (cell == 1000 ? 77 : 80 + cell % 70 + 2 * y) << ' ';
        }
    }

    void translate(std::string_view options) const {
        run(fmt::format("gdal_translate --config GDAL_PAM_ENABLED NO {} a.asc a.tif", options));
    }

    [[nodiscard]] Heightmap read(const ImportOptions& options = {}) const {
        return heightmap_of(scan_raster(open_tiff_raster(scratch / "a.tif"), {options}), {options});
    }

    [[nodiscard]] std::string complaint() const {
        return error_of([&] { std::ignore = read(); });
    }
};

TEST_F(TiffWithoutGdal, GivesTheSameHeightsInEveryLayout) {
    for (const std::string layout :
         {"-ot Byte", "-ot Byte -co NBITS=4 -scale 80 250 0 15 -a_nodata none",
          "-ot UInt16 -co PHOTOMETRIC=MINISWHITE",
          "-ot Byte -b 1 -b 1 -b 1 -co INTERLEAVE=BAND -co BLOCKYSIZE=7 -a_nodata none",
          "-ot UInt16 -b 1 -b 1 -co COMPRESS=LZW -co PREDICTOR=2 -co ENDIANNESS=BIG",
          "-ot Int16 -scale 80 250 -300 900 -co TILED=YES -co BLOCKXSIZE=32 -co BLOCKYSIZE=16",
          "-ot Float32 -co COMPRESS=DEFLATE -co PREDICTOR=3 -co BIGTIFF=YES",
          "-ot Float64 -co COMPRESS=PACKBITS", "-ot UInt32 -a_scale 0.1 -a_offset 50"}) {
        for (const char* place : {" -co PROFILE=BASELINE", " -a_srs EPSG:32632"}) {
            SCOPED_TRACE(layout + place);
            translate(layout + place);
            for (const ImportOptions& options : {ImportOptions{}, {.crop = Region{9, 5, 40, 30}}}) {
                const Heightmap ours = read(options);
                const Heightmap theirs = read_heightmap({scratch / "a.tif"}, {options});
                EXPECT_EQ(levels_in(ours), levels_in(theirs));
                EXPECT_EQ(ours.metres.value_or(Range{}).most, theirs.metres.value_or(Range{}).most);
                EXPECT_EQ(ours.remarks, theirs.remarks);
            }
        }
    }
}

TEST_F(TiffWithoutGdal, MeasuresTheSameGround) {
    for (const char* place : {"EPSG:32632", "EPSG:32719", "EPSG:26911", "EPSG:3857",
                              "EPSG:4326 -a_ullr 6 61 6.7 60.5", "EPSG:4269 -a_ullr 1 -9 8 -14"}) {
        SCOPED_TRACE(place);
        translate(fmt::format("-a_srs {}", place));
        const Heightmap ours = read();
        const Heightmap theirs = read_heightmap({scratch / "a.tif"});
        EXPECT_NEAR(ours.ground->width / theirs.ground->width, 1, 1e-4);
        EXPECT_NEAR(ours.ground->height / theirs.ground->height, 1, 1e-4);
        EXPECT_NEAR(*ours.ground->latitude, *theirs.ground->latitude, 0.2);
        ASSERT_EQ(ours.ground->size, theirs.ground->size);
        for (int y = 3; y < ours.ground->size.height - 3; y += 5) {
            EXPECT_NEAR(metres_at(ours, 40, y), metres_at(theirs, 40, y), 0.05);
        }
    }
}

TEST_F(TiffWithoutGdal, AssumesTheSameWhereNoProjectionIsNamed) {
    for (const char* place : {"", "-a_ullr 6 61 6.7 60.5"}) {
        translate(place);
        const Heightmap theirs = read_heightmap({scratch / "a.tif"});
        EXPECT_NEAR(read().ground->width / theirs.ground->width, 1, 1e-4);
        EXPECT_EQ(read().ground->latitude.has_value(), theirs.ground->latitude.has_value());
        EXPECT_EQ(read().remarks, theirs.remarks);
    }
}

TEST_F(TiffWithoutGdal, RefusesWhatItCannotMeasure) {
    for (const char* place : {"EPSG:3395", "EPSG:3437", "IAU_2015:49900 -a_ullr 0 1 1 0"}) {
        translate(fmt::format("-a_srs {}", place));
        EXPECT_THAT(complaint(), HasSubstr("warp it to UTM")) << place;
    }
    translate("-a_srs EPSG:26911+6360");
    EXPECT_THAT(complaint(), HasSubstr("not in metres"));
}

TEST_F(TiffWithoutGdal, DoesNotTakeOneKindOfSampleForAnother) {
    translate("-ot Byte -co ENDIANNESS=LITTLE");
    std::string file = read_file(scratch / "a.tif");
    // BitsPerSample, as one SHORT, goes from 8 to 264.
    file.at(file.find(std::string("\2\1\3\0\1\0\0\0\10", 9)) + 9) = 1;
    write_file(scratch / "a.tif", file);
    EXPECT_THAT(complaint(), HasSubstr("264-bit"));
}

TEST_F(TiffWithoutGdal, RefusesAFileThatIsCutOff) {
    translate("-a_srs EPSG:32632 -co COMPRESS=LZW");
    const std::string whole = read_file(scratch / "a.tif");
    for (const std::size_t length : {std::size_t{6}, std::size_t{100}, whole.size() - 50}) {
        write_file(scratch / "a.tif", whole.substr(0, length));
        EXPECT_THAT(complaint(), HasSubstr("cut off")) << length;
    }
}

} // namespace
} // namespace strata::test

#endif
