#include "outputs/mesh/glb.hpp"

#include <array>
#include <cmath>
#include <numeric>
#include <optional>

#include "outputs/raster/stb_writer.hpp"

namespace strata {
namespace {

/// By Newton's method, since libm's `pow` rounds differently from one platform to the next.
double to_the_power_2_4(double base) {
    double fifth_root = 1;
    for (int step = 0; step < 20; ++step) {
        const double squared = fifth_root * fifth_root;
        fifth_root = (4 * fifth_root + base * base / (squared * squared)) / 5;
    }
    return base * base * fifth_root;
}

/// glTF's vertex colours are linear; a picture's are sRGB.
std::array<float, 256> linear_levels() {
    std::array<float, 256> levels{};
    for (int level = 0; level < 256; ++level) {
        const double value = level / 255.0;
        levels[level] = static_cast<float>(
            value <= 0.04045 ? value / 12.92 : to_the_power_2_4((value + 0.055) / 1.055));
    }
    return levels;
}

/// What the values of _BIOME stand for. Not an array, which assimp 5.2 aborts on when it converts.
json::Part biome_names(const Plan& plan) {
    return json::object(json::each(plan.legend, [&](const LegendEntry& entry) {
        return json::members(fmt::format("biome_{}", &entry - plan.legend.data()), entry.name);
    }));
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
            sparse_ = simplified_ground(raster, ground_, water_, part_of(job, 0.7, 1));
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
        using json::list, json::object, json::only_if;
        constexpr int clamp_to_edge = 33071;
        const auto ground =
            object("name", "Ground", "pbrMetallicRoughness",
                   object("metallicFactor", 0,
                          only_if(texture_ >= 0, "baseColorTexture", object("index", 0))));
        const auto water = object("name", "Water", "alphaMode", "BLEND", "pbrMetallicRoughness",
                                  object("baseColorFactor", list(0.03, 0.19, 0.42, 0.7),
                                         "metallicFactor", 0, "roughnessFactor", 0.25));
        const auto texture =
            json::members("textures", list(object("source", 0, "sampler", 0)), "samplers",
                          list(object("wrapS", clamp_to_edge, "wrapT", clamp_to_edge)), "images",
                          list(object("name", raster_.map.name(), "mimeType", "image/png",
                                      "bufferView", texture_)));
        std::vector<int> roots(nodes_.size());
        std::iota(roots.begin(), roots.end(), 0);
        glb_.write(json::members("scene", 0, "scenes", list(object("nodes", roots)), "nodes",
                                 nodes_, "meshes", meshes_, "materials",
                                 list(ground, only_if(nodes_.size() > 1, water)),
                                 only_if(texture_ >= 0, texture)),
                   file, job);
    }

private:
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
        json::Part attributes = json::members(
            "POSITION", glb_.add_positions(count, by_vertex([this](int x, int y) {
                                               return ground_.place(x, y, ground_.height(x, y));
                                           })));
        const auto add = [&](const char* name, auto value_at) {
            attributes = json::members(attributes, name, glb_.add(count, by_vertex(value_at)));
        };
        add("NORMAL", [this](int x, int y) { return ground_.normal(x, y); });
        const int indices = add_triangles();
        if (raster_.options.texture) {
            texture_ = glb_.add_bytes(stb_png(colors_, size_, 3, job));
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
        add_node(json::members("name", "Terrain", "extras", biome_names(raster_.plan)), attributes,
                 indices);
    }

    void add_water(const std::string& name, const std::vector<WaterQuad>& quads) {
        if (quads.empty()) {
            return;
        }
        const int positions = glb_.add_positions(
            4 * quads.size(), [&quads](std::size_t i) { return quads[i / 4][i % 4]; });
        const int normals = glb_.add(4 * quads.size(), [](std::size_t) { return Float3{0, 1, 0}; });
        add_node(json::members("name", name),
                 json::members("POSITION", positions, "NORMAL", normals),
                 glb_.add(quads.size(), [](std::size_t i) { return quad_indices(4 * i, 2); }));
    }

    /// The first is the ground, and the others are water.
    void add_node(const json::Part& members, const json::Part& attributes, int indices) {
        const auto primitive = json::object("attributes", json::object(attributes), "indices",
                                            indices, "material", nodes_.empty() ? 0 : 1, "mode", 4);
        nodes_.emplace_back(json::object(members, "mesh", meshes_.size()));
        meshes_.emplace_back(json::object("primitives", json::list(primitive)));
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
    std::vector<json::Part> nodes_;
    std::vector<json::Part> meshes_;
    /// Its buffer view, if there is one.
    int texture_ = -1;
};

} // namespace

SparseMesh simplified_ground(const Raster& raster, const MeshGround& ground,
                             const std::optional<MeshWater>& water, const Job& job) {
    const auto most = static_cast<float>(raster.options.max_error.value_or(0));
    const float sea = ground.metres(raster.plan.sea_level);
    const auto height_to_keep = [&](int x, int y) {
        const float height = ground.height(x, y);
        // With a hair to spare, so that rounding leaves the sample on its side too.
        const float to_sea = std::min(most, 0.99F * std::abs(height - sea));
        const float depth = water ? water->depth(x, y) : 0;
        const float above = depth > 0 ? std::min(most, depth) : most;
        return height < sea ? HeightToKeep{height, most, std::min(above, to_sea)}
                            : HeightToKeep{height, sea > 0 ? to_sea : most, above};
    };
    return simplify({raster.region.width, raster.region.height}, height_to_keep, job);
}

Layout mesh_layout(const ExportRequest& request) {
    // Tiles that did not share their edges would have gaps between them.
    Layout layout = request.layout();
    if (!std::exchange(layout.shared_edges, true) && !request.options.region) {
        // The last pixels need vertices on their far sides too.
        ++layout.whole.width;
        ++layout.whole.height;
    }
    return layout;
}

ExportFiles mesh_files(const ExportRequest& request, const Store& /*store*/) {
    const Layout layout = mesh_layout(request);
    layout.check();
    ExportFiles files = raster_files(request, layout);
    for (ExportFile& file : files) {
        // Typical of a few metres at a vertex a pixel.
        file.bytes *= request.options.max_error ? 0.03 : 1;
    }
    return files;
}

void write_glb(const Raster& raster, Sink& file, const Job& job) {
    TerrainScene(raster, part_of(job, 0, 0.6)).write(file, part_of(job, 0.6, 1));
}

} // namespace strata
