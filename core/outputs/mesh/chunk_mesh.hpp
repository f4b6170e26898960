#pragma once

// Meshes in memory, for a game that makes them as it runs.

#include "export/raster.hpp"

namespace strata {

/// As `strata_mesh` in strata.h describes it.
struct ChunkMesh {
    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<float> uvs;
    std::vector<std::uint32_t> indices;
};

// Both refuse a region that is too small or too large.
/// Within the raster's `max_error`, if it has one.
ChunkMesh ground_mesh(const Raster& raster, const Job& job);
ChunkMesh water_mesh(const Raster& raster, const Job& job);

} // namespace strata
