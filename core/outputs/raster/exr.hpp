#pragma once

#include "base/sink.hpp"
#include "export/raster.hpp"

namespace strata {

/// Uncompressed 32-bit floats in the channel Y. Heights in metres fill R, G and B instead, as
/// Godot's Terrain3D wants them.
StripeWriter start_exr(const Raster& raster, Sink& file);

} // namespace strata
