#pragma once

#include "io/atomic_file.hpp"
#include "io/raster.hpp"

namespace strata {

/// A NumPy array, format 1.0, of shape (H, W), or (H, W, channels) for colours.
void write_npy(const Raster& raster, AtomicFile& file, const Job& job);

} // namespace strata
