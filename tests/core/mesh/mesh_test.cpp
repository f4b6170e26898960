// Meshes are read back with TinyGLTF, and measured against the world's own heights.

#include <map>
#include <random>
#include <set>

#include <tiny_gltf.h>

#include "outputs/mesh/simplify.hpp"
#include "support/export_support.hpp"

namespace strata::test {
namespace {

using Corner3 = std::array<float, 3>;

struct ReadMesh {
    std::vector<Corner3> positions;
    std::vector<std::array<std::uint32_t, 3>> triangles;

    /// The height over each sample of a grid, or -1. No triangle may face down or be a line.
    [[nodiscard]] Grid<double> heights(Size size, double spacing) const {
        Grid<double> grid(size.width, size.height);
        std::ranges::fill(grid.samples(), -1);
        for (const auto& triangle : triangles) {
            std::array<long, 3> x{};
            std::array<long, 3> y{};
            for (int i = 0; i < 3; ++i) {
                x[i] = std::lround(positions[triangle[i]][0] / spacing);
                y[i] = std::lround(positions[triangle[i]][2] / spacing);
            }
            const auto weight = [&](int i, long at_x, long at_y) {
                const int j = (i + 1) % 3;
                const int k = (i + 2) % 3;
                return (y[k] - y[j]) * (at_x - x[j]) - (x[k] - x[j]) * (at_y - y[j]);
            };
            const long area = weight(0, x[0], y[0]);
            EXPECT_GT(area, 0);
            covered += static_cast<double>(area) / 2;
            for (long row = std::ranges::min(y); row <= std::ranges::max(y); ++row) {
                for (long column = std::ranges::min(x), last = std::ranges::max(x); column <= last;
                     ++column) {
                    double sum = 0;
                    int inside = 0;
                    for (; inside < 3 && weight(inside, column, row) >= 0; ++inside) {
                        sum += 1.0 * weight(inside, column, row) * positions[triangle[inside]][1];
                    }
                    if (inside == 3) {
                        grid(column, row) = sum / area;
                    }
                }
            }
        }
        return grid;
    }

    [[nodiscard]] std::optional<double> height_at(double x, double z) const {
        for (const auto& triangle : triangles) {
            const auto& [a, b, c] =
                std::tie(positions[triangle[0]], positions[triangle[1]], positions[triangle[2]]);
            const double area = (b[0] - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (b[2] - a[2]);
            const double u = ((x - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (z - a[2])) / area;
            const double v = ((b[0] - a[0]) * (z - a[2]) - (x - a[0]) * (b[2] - a[2])) / area;
            if (u >= 0 && v >= 0 && u + v <= 1) {
                return a[1] + u * (b[1] - a[1]) + v * (c[1] - a[1]);
            }
        }
        return std::nullopt;
    }

    /// The edges that only one triangle has, by the places of their ends.
    [[nodiscard]] std::set<std::pair<Corner3, Corner3>> open_edges() const {
        std::set<std::pair<Corner3, Corner3>> open;
        for (const auto& triangle : triangles) {
            for (int i = 0; i < 3; ++i) {
                const Corner3& from = positions[triangle[i]];
                const Corner3& to = positions[triangle[(i + 1) % 3]];
                if (open.erase({to, from}) == 0) {
                    EXPECT_TRUE(open.emplace(from, to).second);
                }
            }
        }
        return open;
    }

    /// In cells, summed by `heights`.
    mutable double covered = 0;
};

class Glb {
public:
    explicit Glb(const std::filesystem::path& file) {
        tinygltf::TinyGLTF loader;
        loader.SetImageLoader([](tinygltf::Image*, int, std::string*, std::string*, int, int,
                                 const unsigned char*, int, void*) { return true; },
                              nullptr);
        std::string problems;
        EXPECT_TRUE(loader.LoadBinaryFromFile(&model, &problems, &problems, to_text(file)));
        EXPECT_EQ(problems, "");
    }

    [[nodiscard]] std::string_view view(int index) const {
        const tinygltf::BufferView& part = model.bufferViews.at(index);
        return {reinterpret_cast<const char*>(&model.buffers[0].data[part.byteOffset]),
                part.byteLength};
    }

    /// Empty if no node has this name.
    [[nodiscard]] ReadMesh mesh(const std::string& name = "Terrain") const {
        const auto node = std::ranges::find(model.nodes, name, &tinygltf::Node::name);
        if (node == model.nodes.end()) {
            return {};
        }
        const tinygltf::Primitive& part = model.meshes.at(node->mesh).primitives.at(0);
        return {
            numbers_in<Corner3>(view(model.accessors[part.attributes.at("POSITION")].bufferView)),
            numbers_in<std::array<std::uint32_t, 3>>(
                view(model.accessors[part.indices].bufferView))};
    }

    tinygltf::Model model;
};

using Meshes = Exporting;

TEST_F(Meshes, KeepEverySampleWithinTheError) {
    recipe.sea_bands = 0;
    const Grid<float> truth = heights({0, 0, 145, 91, 3});
    std::size_t fewest = 2 * 144 * 90 + 1;
    for (const double error : {0.0, 0.3, 3.0, 20.0, 1000.0}) {
        const ReadMesh mesh = Glb(save("a.glb", {.resolution = 145, .max_error = error})).mesh();
        const Grid<double> made = mesh.heights({145, 91}, 10.0 / 3);
        double worst = 0;
        for (std::size_t i = 0; i < made.samples().size(); ++i) {
            worst = std::max(worst, std::abs(made.samples()[i] - 100.0 * truth.samples()[i]));
        }
        EXPECT_LE(worst, error + 1e-4);
        EXPECT_TRUE(error > 20 || worst >= 0.9 * error) << "it keeps more than it needs";
        EXPECT_EQ(mesh.covered, 144 * 90);
        EXPECT_LT(mesh.triangles.size(), std::exchange(fewest, mesh.triangles.size()));
    }
    EXPECT_EQ(fewest, 2);
}

TEST_F(Meshes, KeepTheCoastAtAnyError) {
    const Grid<float> truth = heights({0, 0, 145, 91, 3});
    const float sea = World(recipe).sea_level();
    for (const double error : {3.0, 1000.0}) {
        const ReadMesh mesh = Glb(save("a.glb", {.resolution = 145, .max_error = error})).mesh();
        const Grid<double> made = mesh.heights({145, 91}, 10.0 / 3);
        for (std::size_t i = 0; i < made.samples().size(); ++i) {
            ASSERT_EQ(made.samples()[i] < 100.0 * sea, truth.samples()[i] < sea) << error;
        }
        EXPECT_LT(mesh.triangles.size(), 144 * 90 / 4);
    }
}

TEST_F(Meshes, BearTheObjectsOfTheSameOptions) {
    recipe.scatter = {{.name = "Pine", .spacing = 12}};
    for (ExportOptions options : std::vector<ExportOptions>{
             {},
             {.resolution = 13},
             {.resolution = 97, .max_error = 8},
             {.scale = 2, .region = Region{7, 5, 60, 40}, .max_error = 3, .water = true}}) {
        const ReadMesh mesh = Glb(save("a.glb", options)).mesh();
        options.map = "objects";
        const std::vector<std::string> rows = split(read_file(save("a.csv", options)), "\n");
        int standing = 0;
        for (const std::string& row : std::span(rows).subspan(1, rows.size() - 2)) {
            const std::vector<std::string> cells = split(row, ",");
            if (const auto ground = mesh.height_at(std::stod(cells[1]), std::stod(cells[3]))) {
                ASSERT_NEAR(std::stod(cells[2]), *ground, 0.01) << row;
                ++standing;
            }
        }
        EXPECT_GT(standing, 30);
    }
}

TEST(Simplify, CoversRoughGridsOfAnyShapeWithinEachTolerance) {
    std::mt19937 random(5);
    for (const Size size : {Size{2, 2}, {2, 40}, {3, 3}, {31, 17}, {1100, 4}, {3, 515}}) {
        Grid<HeightToKeep> samples(size.width, size.height);
        for (HeightToKeep& sample : samples.samples()) {
            // Few levels, so that many samples tie and lie in one plane.
            sample = {static_cast<float>(random() % 4), static_cast<float>(random() % 3),
                      static_cast<float>(random() % 3)};
        }
        const SparseMesh sparse = simplify(size, [&](int x, int y) { return samples(x, y); }, {});
        ReadMesh mesh{.triangles = sparse.triangles};
        for (const int sample : sparse.samples) {
            const int row = sample / size.width;
            mesh.positions.push_back({static_cast<float>(sample % size.width),
                                      samples.samples()[sample].height, static_cast<float>(row)});
        }
        const Grid<double> made = mesh.heights(size, 1);
        for (std::size_t i = 0; i < made.samples().size(); ++i) {
            const auto [height, below, above] = samples.samples()[i];
            ASSERT_GE(made.samples()[i], height - below - 1e-9);
            ASSERT_LE(made.samples()[i], height + above + 1e-9);
        }
        double border = 0;
        for (const auto& [from, to] : mesh.open_edges()) {
            border += std::abs(from[0] - to[0]) + std::abs(from[2] - to[2]);
        }
        EXPECT_EQ(border, 2 * (size.width + size.height - 2));
    }
}

TEST_F(Meshes, SimplifiedTilesJoinWithoutACrack) {
    ExportOptions options{.resolution = 145, .tiles = Size{5, 4}, .max_error = 2};
    ReadMesh whole;
    for (int tile = 0; tile < 20; ++tile) {
        options.tile = tile;
        save("a.glb", options);
        const ReadMesh piece =
            Glb(scratch / fmt::format("a_x{}_y{}.glb", tile % 5, tile / 5)).mesh();
        const auto first = static_cast<std::uint32_t>(whole.positions.size());
        for (const auto& [a, b, c] : piece.triangles) {
            whole.triangles.push_back({first + a, first + b, first + c});
        }
        std::ranges::copy(piece.positions, std::back_inserter(whole.positions));
    }
    const auto open = whole.open_edges();
    EXPECT_GT(open.size(), 18);
    for (const auto& [from, to] : open) {
        EXPECT_TRUE((from[0] == to[0] && (to[0] == 0 || to[0] == 480)) ||
                    (from[2] == to[2] && (to[2] == 0 || to[2] == 300)))
            << "a crack at " << from[0] << ", " << from[2];
    }
}

TEST_F(Meshes, OfTheOpeningPresetAreTenTimesSmallerAtThreeMetres) {
    recipe = preset("continents");
    recipe.world.size = {1024, 1024};
    const auto bytes = std::filesystem::file_size(save("a.glb", {.max_error = 3}));
    EXPECT_LT(bytes, 72 * 1025 * 1025 / 10);
}

TEST_F(Meshes, CarryTheMapAsATexture) {
    const Glb glb(save("a.glb", {.map = "shaded", .resolution = 97, .texture = true}));
    const int texture = glb.model.materials.at(0).pbrMetallicRoughness.baseColorTexture.index;
    write_file(scratch / "inside.png",
               glb.view(glb.model.images.at(glb.model.textures.at(texture).source).bufferView));
    EXPECT_EQ(read_image(scratch / "inside.png"),
              read_image(save("a.png", {.map = "shaded", .resolution = 97})));
    EXPECT_FALSE(glb.model.meshes[0].primitives[0].attributes.contains("COLOR_0"))
        << "it would darken the texture";
}

TEST_F(Meshes, HaveWaterAtItsLevelAndAboveTheSimplifiedGround) {
    recipe.world.size = {96, 60};
    recipe.rivers = {.density = 0.6, .lakes = 1};
    recipe.erosion.resolution = 96;
    const World world(recipe);
    const Region all{0, 0, 97, 61};
    const Glb glb(save("a.glb", {.max_error = 10, .water = true}));
    EXPECT_THAT(glb.mesh("Sea").heights({97, 61}, 5).samples(),
                testing::Each(testing::DoubleNear(100 * world.sea_level(), 1e-3)));

    const Grid<double> ground = glb.mesh().heights({97, 61}, 5);
    const Grid<double> water = glb.mesh("Lakes and rivers").heights({97, 61}, 5);
    const Grid<float> surface = world.surface(all);
    const Grid<std::uint8_t> biome = world.biomes(all);
    std::map<std::string, int> seen;
    for (std::size_t i = 0; i < ground.samples().size(); ++i) {
        const std::string& name = world.legend()[biome.samples()[i]].name;
        if (name == "River" || name == "Lake") {
            ++seen[name];
            ASSERT_NEAR(water.samples()[i], 100 * surface.samples()[i], 0.051);
            ASSERT_GE(water.samples()[i], ground.samples()[i] - 1e-4);
        }
    }
    EXPECT_EQ(seen.size(), 2);

    recipe.rivers.density = 0;
    recipe.sea_bands = 0;
    EXPECT_EQ(Glb(save("a.glb", {.water = true})).model.nodes.size(), 1);
}

TEST_F(Meshes, OptionsAreRefusedWhereTheyCannotWork) {
    EXPECT_THAT(refusal("a.png", {.max_error = 1}), HasSubstr("that is for a .glb"));
    EXPECT_THAT(refusal("a", {.target = "godot", .water = true}), HasSubstr("that is for a .glb"));
    EXPECT_THAT(refusal("a.glb", {.max_error = -1}), HasSubstr("--max-error is -1"));
    EXPECT_THAT(refusal("a.glb", {.max_error = NAN}), HasSubstr("--max-error is nan"));
}

} // namespace
} // namespace strata::test
