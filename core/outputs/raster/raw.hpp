#pragma once

#include "base/atomic_file.hpp"
#include "export/raster.hpp"

namespace strata {

/// The samples and nothing else.
BandWriter start_raw(const Raster& raster, AtomicFile& file);

} // namespace strata
