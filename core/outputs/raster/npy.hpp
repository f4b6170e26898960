#pragma once

#include "base/atomic_file.hpp"
#include "export/raster.hpp"

namespace strata {

/// A NumPy array, format 1.0, of shape (H, W), or (H, W, channels) for colours.
BandWriter start_npy(const Raster& raster, AtomicFile& file);

} // namespace strata
