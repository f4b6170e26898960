#pragma once

#include "export/files.hpp"

namespace strata {

/// Quoted as RFC 4180 says. A spreadsheet runs even a quoted cell that starts like a formula,
/// unless an apostrophe comes first.
std::string csv_text_cell(std::string_view text);

/// A line for each row, with no heading: exact values, or indices into the legend.
StripeWriter start_csv(const Raster& raster, Sink& file);

/// A table for each map and tile: of samples, or of objects. Biomes also get a legend.
ExportFiles csv_files(const ExportRequest& request, const Store& store);

} // namespace strata
