#pragma once

#include "base/atomic_file.hpp"
#include "export/raster.hpp"

namespace strata {

BandWriter start_jpeg(const Raster& raster, AtomicFile& file);

} // namespace strata
