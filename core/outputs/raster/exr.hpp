#pragma once

#include "base/atomic_file.hpp"
#include "export/raster.hpp"

namespace strata {

/// Uncompressed 32-bit floats in the channel Y. Heights in metres fill R, G and B instead, as
/// Godot's Terrain3D wants them.
BandWriter start_exr(const Raster& raster, AtomicFile& file);

} // namespace strata
