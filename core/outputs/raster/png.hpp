#pragma once

#include "base/atomic_file.hpp"
#include "export/raster.hpp"

namespace strata {

/// A PNG of any size, with the recipe inside.
BandWriter start_png(const Raster& raster, AtomicFile& file);
void write_png(const Raster& raster, AtomicFile& file, const Job& job);

/// A PNG of any picture in memory, such as a screenshot; rows of 8-bit samples, the top one first.
void write_png(std::span<const std::uint8_t> samples, Size size, int channels, const Recipe& recipe,
               AtomicFile& file, const Job& job = {});

} // namespace strata
