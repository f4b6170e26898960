#pragma once

#include "io/atomic_file.hpp"
#include "io/raster.hpp"

namespace strata {

/// The samples and nothing else.
void write_raw(const Raster& raster, AtomicFile& file, const Job& job);

} // namespace strata
