#pragma once

#include "io/atomic_file.hpp"
#include "io/raster.hpp"

namespace strata {

void write_jpeg(const Raster& raster, AtomicFile& file, const Job& job);

} // namespace strata
