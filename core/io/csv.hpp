#pragma once

#include "io/atomic_file.hpp"
#include "io/raster.hpp"

namespace strata {

/// A line for each row, with no heading: exact values, or indices into the legend.
void write_csv(const Raster& raster, AtomicFile& file, const Job& job);

/// index, name, color
void write_csv_legend(const Plan& plan, const std::string& stem, AtomicFile& file);

} // namespace strata
