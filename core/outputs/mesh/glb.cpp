#include "outputs/mesh/glb.hpp"

#include <array>
#include <cmath>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/json.hpp"
#include "outputs/mesh/simplify.hpp"
#include "outputs/mesh/water_mesh.hpp"
#include "outputs/raster/stb_writer.hpp"

namespace strata {
namespace {

/// glTF's vertex colours are linear; a picture's are sRGB.
std::array<float, 256> linear_levels() {
    std::array<float, 256> levels{};
    for (int level = 0; level < 256; ++level) {
        const double value = level / 255.0;
        levels[level] = static_cast<float>(
            value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4));
    }
    return levels;
}

/// Two triangles, counter-clockwise from above.
std::array<std::uint32_t, 6> quad_indices(std::size_t north_west, int row_length) {
    const auto north = static_cast<std::uint32_t>(north_west);
    const std::uint32_t south = north + row_length;
    return {north, south, north + 1, north + 1, south, south + 1};
}

/// What the values of _BIOME stand for. Not an array, which assimp 5.2 aborts on when it converts.
std::string biome_names(const Plan& plan) {
    std::vector<std::string> names;
    for (const LegendEntry& entry : plan.legend) {
        names.push_back(fmt::format(R"("biome_{}":{})", names.size(), json_string(entry.name)));
    }
    return fmt::format("{{{}}}", fmt::join(names, ","));
}

/// Holds a few bytes a sample, from which the file's 72 are made as it is written.
class TerrainScene {
public:
    TerrainScene(const Raster& raster, const Job& job)
        : raster_(raster), size_{raster.region.width, raster.region.height},
          ground_(raster, part_of(job, 0, 0.15)), colors_(gather(raster, part_of(job, 0.15, 0.4))),
          biomes_(
              gather({raster.plan, {}, raster.region, Encoding::index8}, part_of(job, 0.4, 0.6))) {
        if (raster.options.water) {
            water_.emplace(raster, ground_, part_of(job, 0.6, 0.7));
        }
        if (raster.options.max_error) {
            sparse_ = simplify(
                size_, [this](int x, int y) { return height_to_keep(x, y); }, part_of(job, 0.7, 1));
        }
        add_ground(job);
        if (water_) {
            sea_ = water_->sea();
            inland_ = water_->inland();
            add_water("Sea", sea_);
            add_water("Lakes and rivers", inland_);
        }
    }
    TerrainScene(const TerrainScene&) = delete;
    TerrainScene& operator=(const TerrainScene&) = delete;

    void write(Sink& file, const Job& job) const {
        const std::string_view water_material =
            R"(,{"name":"Water","alphaMode":"BLEND","pbrMetallicRoughness":{)"
            R"("baseColorFactor":[0.03,0.19,0.42,0.7],"metallicFactor":0,"roughnessFactor":0.25}})";
        glb_.write(
            fmt::format(R"("scene":0,"scenes":[{{"nodes":[{}]}}],"nodes":[{}],"meshes":[{}],)"
                        R"("materials":[{{"name":"Ground","pbrMetallicRoughness":{{)"
                        R"("metallicFactor":0{}}}}}{}]{})",
                        fmt::join(roots_, ","), fmt::join(nodes_, ","), fmt::join(meshes_, ","),
                        texture_.empty() ? "" : R"(,"baseColorTexture":{"index":0})",
                        nodes_.size() > 1 ? water_material : "", texture_),
            file, job);
    }

private:
    /// The ground may not rise through a lake or a river.
    [[nodiscard]] HeightToKeep height_to_keep(int x, int y) const {
        const auto most = static_cast<float>(*raster_.options.max_error);
        const float depth = water_ ? water_->depth(x, y) : 0;
        return {ground_.height(x, y), depth > 0 ? std::min(most, depth) : most};
    }

    /// Turns a function of a sample's column and row into one of a vertex.
    auto by_vertex(auto value_at) const {
        return [this, value_at](std::size_t vertex) {
            const auto sample = static_cast<int>(sparse_ ? sparse_->samples[vertex] : vertex);
            return value_at(sample % size_.width, sample / size_.width);
        };
    }

    int add_triangles() {
        if (sparse_) {
            return glb_.add(sparse_->triangles.size(),
                            [this](std::size_t i) { return sparse_->triangles[i]; });
        }
        const int cells = size_.width - 1;
        return glb_.add(static_cast<std::size_t>(cells) * (size_.height - 1),
                        [cells](std::size_t i) { return quad_indices(i + i / cells, cells + 1); });
    }

    void add_ground(const Job& job) {
        const std::size_t count = sparse_ ? sparse_->samples.size() : biomes_.size();
        std::string attributes =
            fmt::format(R"("POSITION":{})",
                        glb_.add_positions(count, by_vertex([this](int x, int y) {
                                               return ground_.place(x, y, ground_.height(x, y));
                                           })));
        const auto add = [&](const char* name, auto value_at) {
            attributes += fmt::format(R"(,"{}":{})", name, glb_.add(count, by_vertex(value_at)));
        };
        add("NORMAL", [this](int x, int y) { return ground_.normal(x, y); });
        const int indices = add_triangles();
        if (raster_.options.texture) {
            add_texture(job);
        } else {
            add("COLOR_0", [this, linear = linear_levels()](int x, int y) {
                const std::uint8_t* color = &colors_[3 * (y * size_.width + x)];
                return Float3{linear[color[0]], linear[color[1]], linear[color[2]]};
            });
        }
        // At the centres of the pixels of a picture that is exported with the same options.
        add("TEXCOORD_0", [this](int x, int y) {
            return std::array{static_cast<float>((x + 0.5) / size_.width),
                              static_cast<float>((y + 0.5) / size_.height)};
        });
        add("_BIOME", [this](int x, int y) {
            return std::array{static_cast<float>(biomes_[y * size_.width + x])};
        });
        add_node(R"("name":"Terrain","extras":)" + biome_names(raster_.plan), attributes, indices);
    }

    void add_texture(const Job& job) {
        constexpr int clamp_to_edge = 33071;
        texture_ = fmt::format(
            R"(,"textures":[{{"source":0,"sampler":0}}],"samplers":[{{"wrapS":{0},"wrapT":{0}}}],)"
            R"("images":[{{"name":{1},"mimeType":"image/png","bufferView":{2}}}])",
            clamp_to_edge, json_string(raster_.map.name()),
            glb_.add_bytes(stb_png(colors_, size_, 3, job)));
    }

    void add_water(const std::string& name, const std::vector<WaterQuad>& quads) {
        if (quads.empty()) {
            return;
        }
        const int positions = glb_.add_positions(
            4 * quads.size(), [&quads](std::size_t i) { return quads[i / 4][i % 4]; });
        const int normals = glb_.add(4 * quads.size(), [](std::size_t) { return Float3{0, 1, 0}; });
        add_node(R"("name":)" + json_string(name),
                 fmt::format(R"("POSITION":{},"NORMAL":{})", positions, normals),
                 glb_.add(quads.size(), [](std::size_t i) { return quad_indices(4 * i, 2); }));
    }

    /// The first is the ground, and the others are water.
    void add_node(const std::string& members, const std::string& attributes, int indices) {
        const std::size_t index = roots_.emplace_back(nodes_.size());
        nodes_.push_back(fmt::format(R"({{{},"mesh":{}}})", members, index));
        meshes_.push_back(fmt::format(
            R"({{"primitives":[{{"attributes":{{{}}},"indices":{},"material":{},"mode":4}}]}})",
            attributes, indices, index == 0 ? 0 : 1));
    }

    const Raster& raster_;
    Size size_;
    MeshGround ground_;
    Bytes colors_;
    Bytes biomes_;
    std::optional<MeshWater> water_;
    std::optional<SparseMesh> sparse_;
    std::vector<WaterQuad> sea_;
    std::vector<WaterQuad> inland_;

    GlbFile glb_;
    std::vector<std::size_t> roots_;
    std::vector<std::string> nodes_;
    std::vector<std::string> meshes_;
    std::string texture_;
};

} // namespace

void write_glb(const Raster& raster, Sink& file, const Job& job) {
    TerrainScene(raster, part_of(job, 0, 0.6)).write(file, part_of(job, 0.6, 1));
}

} // namespace strata
