#include <set>

#include "products/projection/projected.hpp"
#include "support/export_support.hpp"

namespace strata::test {
namespace {

class ProjectedExport : public Exporting {
protected:
    ProjectedExport() {
        recipe = recipe_with({"world.size=192x96", "world.wrap=sphere", "world.depth=2",
                              "height.noise=perlin", "height.growth=geometric", "height.cell=12",
                              "height.contrast=1.5"});
    }

    /// The samples of a .npy file.
    template <class T>
    [[nodiscard]] std::vector<T> array(const ExportOptions& options) const {
        return numbers_in<T>(read_file(save("a.npy", options)).substr(128));
    }
};

TEST_F(ProjectedExport, ShowsTheHeightOfEachPlace) {
    const World world(recipe);
    for (const char* name : Projection::names) {
        const Projection projection{Projection::named(name),
                                    {170, name == std::string("orthographic") ? 70.0 : 0.0}};
        const int across = projection.kind == Projection::Kind::cube ? 6 * 150 : 150;
        const Projector lens = Projector::filling(projection, across);
        const auto seen = array<float>({.map = "height",
                                        .resolution = 150,
                                        .projection = name,
                                        .centre_longitude = 170,
                                        .centre_latitude = projection.centre.latitude});
        ASSERT_EQ(seen.size(), across * 2 * lens.middle.y) << name;
        for (int i = 0; i < std::ssize(seen); i += across / 3 + 21) {
            const int row = i / across;
            const std::optional<LonLat> place = lens.place({i % across + 0.5, row + 0.5});
            const MapPoint point = Sphere{recipe.world.size}.point(place.value_or(LonLat{}));
            const Region there{std::llround(point.x * 256), std::llround(point.y * 256), 1, 1, 256};
            ASSERT_NEAR(seen[i], place ? world.field(Field::height, there)(0, 0) : 0, 0.01)
                << name << ' ' << i;
        }
    }
}

TEST_F(ProjectedExport, TurnsAnEquirectangularMapWithoutBlurringIt) {
    const Image plain = read_image(save("a.png", {.map = "shaded"}));
    const Image turned = read_image(save("b.png", {.map = "shaded", .centre_longitude = 90}));
    EXPECT_TRUE(crop(turned, 0, 0, 144, 96) == crop(plain, 48, 0, 144, 96));
    EXPECT_TRUE(crop(turned, 144, 0, 48, 96) == crop(plain, 0, 0, 48, 96));
}

TEST_F(ProjectedExport, TheFacesOfACubeJoin) {
    constexpr int side = 128;
    const auto seen = array<float>({.map = "height", .resolution = side, .projection = "cube"});
    // A sample of a face, so far along an edge and so far in from it.
    enum Edge { top, right, bottom, left };
    const auto at = [&](int face, Edge edge, int along, int in) {
        const int x = edge == left ? in : edge == right ? side - 1 - in : along;
        const int y = edge == top ? in : edge == bottom ? side - 1 - in : along;
        return seen[(y * 6 + face) * side + x];
    };
    const std::vector<std::tuple<int, Edge, int, Edge, bool>> seams = {
        {4, right, 0, left, false},   {0, right, 5, left, false},   {5, right, 1, left, false},
        {1, right, 4, left, false},   {2, bottom, 4, top, false},   {2, right, 0, top, true},
        {2, top, 5, top, true},       {2, left, 1, top, false},     {3, top, 4, bottom, false},
        {3, right, 0, bottom, false}, {3, bottom, 5, bottom, true}, {3, left, 1, bottom, true}};
    for (const auto& [face, edge, other, its_edge, reversed] : seams) {
        double across = 0;
        double within = 0;
        for (int i = 0; i < side; ++i) {
            const int j = reversed ? side - 1 - i : i;
            across += std::abs(at(face, edge, i, 0) - at(other, its_edge, j, 0));
            within += std::abs(at(face, edge, i, 0) - at(face, edge, i, 1)) +
                      std::abs(at(other, its_edge, j, 0) - at(other, its_edge, j, 1));
        }
        EXPECT_LT(across, within) << face << " and " << other;
    }
}

TEST_F(ProjectedExport, TilesJoin) {
    for (const char* map : {"atlas", "ink", "satellite", "biome", "height"}) {
        ExportOptions options{.map = map,
                              .resolution = 120,
                              .projection = "orthographic",
                              .centre_longitude = -165,
                              .centre_latitude = -60,
                              .graticule = map != std::string("height")};
        const Image whole = read_image(save("a.png", options));
        options.tiles = Size{2, 3};
        save("a.png", options);
        for (int tile = 0; tile < 6; ++tile) {
            const Image part =
                read_image(scratch / fmt::format("a_x{}_y{}.png", tile % 2, tile / 2));
            EXPECT_TRUE(part == crop(whole, tile % 2 * 60, tile / 2 * 40, 60, 40)) << map << tile;
        }
    }
}

TEST_F(ProjectedExport, KeepsIndicesAndWeightsWhole) {
    const auto indices = array<std::uint8_t>({.projection = "equal-earth"});
    const Grid<std::uint8_t> own = biomes({0, 0, 192, 96});
    std::set<int> allowed(own.samples().begin(), own.samples().end());
    allowed.insert(no_index);
    EXPECT_THAT(std::set<int>(indices.begin(), indices.end()), testing::IsSubsetOf(allowed));
    EXPECT_EQ(indices.front(), no_index);

    std::vector<int> sums(indices.size());
    for (const Map& map : Map("splat").each(recipe)) {
        const auto weights = array<std::uint8_t>(
            {.map = map.name(), .soft_borders = 2, .projection = "equal-earth"});
        for (std::size_t i = 0; i < weights.size(); ++i) {
            sums.at(i / 4) += weights[i];
        }
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        ASSERT_EQ(sums[i], indices[i] == no_index ? 0 : 255) << i;
    }
}

TEST_F(ProjectedExport, GivesAGlobeASoftEdgeAndAGraticule) {
    ExportOptions options{.map = "shaded", .resolution = 201, .projection = "orthographic"};
    const Image globe = read_image(save("a.png", options));
    ASSERT_EQ(globe.channels, 4);
    double covered = 0;
    std::set<int> levels;
    for (std::size_t i = 3; i < globe.samples.size(); i += 4) {
        covered += globe.samples[i] / 255.0;
        levels.insert(globe.samples[i]);
    }
    EXPECT_NEAR(covered, 3.14159265 * 100.5 * 100.5, 3);
    EXPECT_GT(levels.size(), 30U);

    options.graticule = true;
    const Image lined = read_image(save("a.png", options));
    EXPECT_NE(crop(lined, 110, 100, 1, 1), crop(globe, 110, 100, 1, 1)); // the equator
    EXPECT_EQ(crop(lined, 105, 105, 15, 15), crop(globe, 105, 105, 15, 15));
}

TEST_F(ProjectedExport, RefusesWhatMakesNoSense) {
    const auto refused = [&](const char* file, const ExportOptions& options, const char* cause) {
        EXPECT_THAT(refusal(file, options), HasSubstr(cause));
    };
    refused("a.png", {.projection = "robinson"}, "--projection is \"robinson\"");
    refused("a.png", {.centre_longitude = 181}, "from -180 to 180");
    refused("a.png", {.centre_longitude = std::nan("")}, "from -180 to 180");
    refused("a.png", {.projection = "mercator", .centre_latitude = 5}, "only orthographic");
    for (const char* file : {"a.glb", "a.tmx"}) {
        refused(file, {.projection = "mercator"}, "file takes no --projection");
    }
    refused("a", {.target = "unity", .projection = "cube"}, "the target unity takes");
    refused("a.csv", {.map = "objects", .projection = "cube"}, "needs a picture of a planet");
    refused("a.png", {.map = "height", .graticule = true}, "would spoil numbers");
    refused("a.png", {.resolution = 200'000, .projection = "cube"}, "1200000 samples across");
    recipe.world.wrap = Wrap::x;
    refused("a.png", {.projection = "equal-earth"}, "needs a picture of a planet");
    refused("a.png", {.graticule = true}, "needs a picture of a planet");
    EXPECT_THAT(scratch.names(), testing::IsEmpty());
}

} // namespace
} // namespace strata::test
