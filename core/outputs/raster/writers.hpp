#pragma once

// The formats that need no more than a header and the stripes.

#include "export/raster.hpp"

namespace strata {

StripeWriter start_jpeg(const Raster& raster, Sink& file);

/// The samples and nothing else.
StripeWriter start_raw(const Raster& raster, Sink& file);

/// A NumPy array, format 1.0, of shape (H, W), or (H, W, channels) for colours.
StripeWriter start_npy(const Raster& raster, Sink& file);

/// Uncompressed 32-bit floats in the channel Y. Heights in metres fill R, G and B instead, as
/// Godot's Terrain3D wants them.
StripeWriter start_exr(const Raster& raster, Sink& file);

} // namespace strata
