#include "outputs/mesh/chunk_mesh.hpp"

#include "base/fail.hpp"
#include "outputs/mesh/glb.hpp"

namespace strata {
namespace {

class MeshBuilder {
public:
    explicit MeshBuilder(const Raster& raster)
        : size_{raster.region.width, raster.region.height},
          spacing_(metres_per_sample(raster.plan.recipe.world, raster.region.scale)) {
        constexpr int longest = 4097;
        if (const auto [least, most] = std::minmax(size_.width, size_.height);
            least < 2 || most > longest) {
            refuse("the region is {}x{}, but each side of a mesh must be from 2 to {}", size_.width,
                   size_.height, longest);
        }
    }

    void add_vertex(Float3 place, Float3 normal) {
        for (int axis = 0; axis < 3; ++axis) {
            mesh.positions.push_back(place[axis]);
            mesh.normals.push_back(normal[axis]);
        }
        mesh.uvs.push_back(static_cast<float>((place[0] / spacing_ + 0.5) / size_.width));
        mesh.uvs.push_back(static_cast<float>((place[2] / spacing_ + 0.5) / size_.height));
    }

    void add_indices(std::span<const std::uint32_t> indices) {
        mesh.indices.insert(mesh.indices.end(), indices.begin(), indices.end());
    }

    ChunkMesh mesh;

private:
    Size size_;
    double spacing_;
};

} // namespace

ChunkMesh ground_mesh(const Raster& raster, const Job& job) {
    MeshBuilder builder(raster);
    const int width = raster.region.width;
    const MeshGround ground(raster, part_of(job, 0, 0.3));
    const auto add_sample = [&](int x, int y) {
        builder.add_vertex(ground.place(x, y, ground.height(x, y)), ground.normal(x, y));
    };
    if (raster.options.max_error) {
        const std::optional water(MeshWater(raster, ground, part_of(job, 0.3, 0.6)));
        const SparseMesh sparse = simplified_ground(raster, ground, water, part_of(job, 0.6, 1));
        for (const std::uint32_t sample : sparse.samples) {
            add_sample(static_cast<int>(sample) % width, static_cast<int>(sample) / width);
        }
        for (const auto& triangle : sparse.triangles) {
            builder.add_indices(triangle);
        }
        return std::move(builder.mesh);
    }
    for (int y = 0; y < raster.region.height; ++y) {
        check_cancel(job);
        for (int x = 0; x < width; ++x) {
            add_sample(x, y);
            if (x > 0 && y > 0) {
                builder.add_indices(quad_indices((y - 1) * width + x - 1, width));
            }
        }
    }
    report_progress(job, 1);
    return std::move(builder.mesh);
}

ChunkMesh water_mesh(const Raster& raster, const Job& job) {
    MeshBuilder builder(raster);
    const MeshGround ground(raster, part_of(job, 0, 0.3));
    const MeshWater water(raster, ground, part_of(job, 0.3, 1));
    for (const std::vector<WaterQuad>& quads : {water.sea(), water.inland()}) {
        for (const WaterQuad& quad : quads) {
            builder.add_indices(quad_indices(builder.mesh.positions.size() / 3, 2));
            for (const Float3& corner : quad) {
                builder.add_vertex(corner, {0, 1, 0});
            }
        }
    }
    return std::move(builder.mesh);
}

} // namespace strata
