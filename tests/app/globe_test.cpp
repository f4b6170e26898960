#include "outputs/print/print_table.hpp"
#include "products/projection/projected.hpp"
#include "state/export/export_form.hpp"
#include "state/generator/quick_projection.hpp"
#include "state/view/globe_camera.hpp"
#include "support/export_support.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

TEST(Globe, InADragShowsTheSameLandFromTheFlatMap) {
    const Recipe recipe =
        recipe_with({"world.size=128x64", "world.wrap=sphere", "world.depth=3",
                     "height.noise=perlin", "height.cell=12", "temperature.cell=16"});
    const auto plan = Planner().plan(recipe);
    QuickProjection quick;
    for (const auto kind : {Projection::Kind::orthographic, Projection::Kind::equal_earth}) {
        const Projector projector = Projector::filling({kind, {170, 0}}, 300);
        MapPatch patch;
        const Job job;
        const Sampling sampling{patch, *plan, {40, 30, 200, 100}, job};
        Picture picture;
        quick.paint(Map(), projector, sampling, picture);
        const ProjectedPicture exact = paint_projected(Map(), projector, sampling, true);
        int alike = 0;
        int covered = 0;
        for (int i = 0; i < 200 * 100; ++i) {
            if (exact.cover.samples()[i] == 255) {
                ++covered;
                alike += picture.samples()[i].color == exact.picture.samples()[i].color ? 1 : 0;
            }
        }
        EXPECT_GT(alike, 0.9 * covered);
    }
}

TEST(GlobeCamera, KeepsThePlaceUnderThePointerWhileItZooms) {
    using enum Projection::Kind;
    const glm::dvec2 pane(800, 400);
    for (const auto kind : {orthographic, equal_earth, mercator, equirectangular}) {
        GlobeCamera camera;
        camera.kind = kind;
        camera.look_at({175, 10});
        const LonLat place = camera.projector(pane).place({470, 150}).value();
        for (int notch = 0; notch < 10; ++notch) {
            camera.zoom_at(pane, {470, 150}, 1.5);
        }
        const MapPoint point = camera.projector(pane).point(place).value();
        EXPECT_LT(std::hypot(point.x - 470, point.y - 150), 1) << camera.projection().name();

        const LonLat middle = camera.projector(pane).place({400, 200}).value();
        camera.turn(pane, {30, -20});
        const MapPoint moved = camera.projector(pane).point(middle).value();
        EXPECT_LT(std::hypot(moved.x - 430, moved.y - 180), 0.5) << camera.projection().name();
    }
}

TEST(GlobeCamera, ExportsThePartInSight) {
    const Recipe recipe = recipe_with({"world.size=2048x1024", "world.wrap=sphere"});
    const glm::dvec2 pane(800, 400);
    for (const auto kind : {Projection::Kind::orthographic, Projection::Kind::mercator}) {
        GlobeCamera camera;
        camera.kind = kind;
        camera.look_at({100, 40});
        camera.zoom(10);
        const Projector seen = camera.projector(pane);
        const auto [viewport, whole] = projected_sight(seen, pane, recipe.world);
        ExportForm form{.filled = {.scale = 4,
                                   .region = area_in_sight(viewport, whole),
                                   .projection = seen.projection.name(),
                                   .centre_longitude = 100,
                                   .centre_latitude = 40},
                        .region_projection = seen.projection.name()};
        const ExportRequest request = form.request(recipe, "a");
        const Region part = request.layout().whole;
        const MapPoint corner =
            request.planet.value().projector.point(seen.place({800, 400}).value()).value();
        EXPECT_NEAR(corner.x, static_cast<double>(part.x + part.width), 4);
        EXPECT_NEAR(corner.y, static_cast<double>(part.y + part.height), 4);
        form.filled.projection = "equal-earth";
        EXPECT_FALSE(form.options(recipe).region);
    }
}

#ifdef STRATA_HAS_PRINT
class PrintedPlanet : public Exporting {
protected:
    PrintedPlanet() {
        outputs = program_outputs();
        recipe = recipe_with({"world.size=120x60", "world.wrap=sphere", "world.depth=3",
                              "world.width_metres=40000000", "height.noise=perlin",
                              "height.growth=geometric", "height.cell=6", "height.contrast=2",
                              "temperature.noise=perlin", "temperature.growth=geometric",
                              "temperature.cell=10"});
        recipe.labels = {{.name = "Near", .x = 2.0 / 3, .y = 1.0 / 3},
                         {.name = "Far", .x = 0.05, .y = 0.6}};
    }
};

TEST_F(PrintedPlanet, GeoJsonCoversTheGlobeInTrueDegrees) {
    save("a.geojson");
    EXPECT_THAT(run("ogrinfo -so -al a.geojson"),
                HasSubstr("(-180.000000, -90.000000) - (180.000000, 90.000000)"));
    EXPECT_EQ(query("select count(*) from a where not st_isvalid(geometry)"), 0);
    EXPECT_NEAR(query("select sum(st_area(geometry)) from a where kind = 'biome'"), 64'800, 0.01);
    EXPECT_NEAR(query("select st_x(geometry) from a where name = 'Near'"), 60, 1e-3);
    EXPECT_NEAR(query("select st_y(geometry) from a where name = 'Near'"), 30, 1e-3);
    // Biomes meet the date line at the same latitudes from both sides.
    const auto along = [&](int longitude) {
        return query(fmt::format(
            "select max(st_length(st_intersection(geometry, st_geomfromtext('LINESTRING({0} -90, "
            "{0} 90)')))) from a where kind = 'biome'",
            longitude));
    };
    EXPECT_LT(along(180), 180);
    EXPECT_NEAR(along(180), along(-180), 0.01);
}

TEST_F(PrintedPlanet, HasDegreesAndOnlyTheMarksThatAreTrue) {
    const auto sheet = [&](const char* projection) {
        return read_file(save("a.svg", {.page = "A4", .projection = projection}));
    };
    const std::string rounded = sheet("equal-earth");
    for (const char* part :
         {"id=\"graticule\"", ">30°\u00a0N<", ">120°\u00a0W<", ">Far<", ">along the equator<"}) {
        EXPECT_NE(rounded.find(part), std::string::npos) << part;
    }
    EXPECT_EQ(rounded.find("north-arrow"), std::string::npos);
    EXPECT_NE(sheet("mercator").find("north-arrow"), std::string::npos);
    const std::string globe = sheet("orthographic");
    EXPECT_NE(globe.find(">Near<"), std::string::npos);
    EXPECT_EQ(globe.find(">Far<"), std::string::npos);
}

TEST_F(PrintedPlanet, HasItsShapesWhereItsPictureIs) {
    for (const auto& [name, tilt] : {std::pair{"equal-earth", 0.0}, {"orthographic", -50.0}}) {
        const ExportOptions options{.resolution = 240,
                                    .projection = name,
                                    .centre_longitude = 133,
                                    .centre_latitude = tilt};
        recipe.labels.clear();
        const Image picture = read_image(save("a.png", options));
        save("a.svg", options);
        run("sed -i 's/id=\"\\(coasts\\|contours\\)\"/display=\"none\"/' a.svg && "
            "rsvg-convert a.svg -o b.png");
        const Image shapes = read_image(scratch / "b.png");
        ASSERT_EQ(shapes.samples.size(), picture.samples.size());
        int inside = 0;
        int alike = 0;
        for (std::size_t i = 0; i < picture.samples.size(); i += 4) {
            const auto apart = [&](int part) {
                return std::abs(shapes.samples[i + part] - picture.samples[i + part]);
            };
            inside += picture.samples[i + 3] > 0 ? 1 : 0;
            alike += picture.samples[i + 3] > 0 && apart(0) + apart(1) + apart(2) < 40 ? 1 : 0;
        }
        EXPECT_GT(alike, 0.85 * inside) << name;
    }
}
#endif

} // namespace
} // namespace strata::test
