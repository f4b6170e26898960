#pragma once

#include "export/files.hpp"
#include "outputs/mesh/simplify.hpp"
#include "outputs/mesh/water_mesh.hpp"

namespace strata {

constexpr int glb_bytes_per_vertex = 72;

/// The vertices of the request's meshes.
Layout mesh_layout(const ExportRequest& request);

/// A mesh for each map and tile, which `write_glb` writes.
ExportFiles mesh_files(const ExportRequest& request, const Store& store);

/// Within `raster.options.max_error`. Land stays above the sea, and beds stay under their water.
SparseMesh simplified_ground(const Raster& raster, const MeshGround& ground,
                             const std::optional<MeshWater>& water, const Job& job);

/// The ground as a binary glTF 2.0 mesh, coloured by the raster's map and shaped by its options. In
/// metres from the export's north-west corner: x east, y up and z south.
void write_glb(const Raster& raster, Sink& file, const Job& job);

} // namespace strata
