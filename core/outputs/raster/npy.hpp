#pragma once

#include "base/sink.hpp"
#include "export/raster.hpp"

namespace strata {

/// A NumPy array, format 1.0, of shape (H, W), or (H, W, channels) for colours.
StripeWriter start_npy(const Raster& raster, Sink& file);

} // namespace strata
