#pragma once

#include "base/sink.hpp"
#include "export/raster.hpp"

namespace strata {

constexpr int glb_bytes_per_vertex = 72;

/// The ground as a binary glTF 2.0 mesh, coloured by the raster's map and shaped by its `mesh`. In
/// metres from the export's north-west corner: x east, y up and z south.
void write_glb(const Raster& raster, Sink& file, const Job& job);

} // namespace strata
