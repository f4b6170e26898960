#pragma once

#include "base/sink.hpp"
#include "export/raster.hpp"

namespace strata {

/// Quoted as RFC 4180 says. A spreadsheet runs even a quoted cell that starts like a formula,
/// unless an apostrophe comes first.
std::string csv_text_cell(std::string_view text);

/// A line for each row, with no heading: exact values, or indices into the legend.
StripeWriter start_csv(const Raster& raster, Sink& file);

/// index, name, color
void write_csv_legend(const Plan& plan, const std::string& stem, Sink& file);

} // namespace strata
