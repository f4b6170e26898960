#pragma once

// Sheets and vector files; see docs/print.md. Without Cairo, Pango and GEOS, only no_press.cpp is
// built.

#include "export/print_order.hpp"

namespace strata {

/// Lets exports make sheets, SVG and GeoJSON from now on, if this build can.
void start_press();

/// The printout's sheet, with about `longest` pixels on its longer side. Empty if this build has
/// none.
Picture sheet_preview(Printout printout, const Plan& plan, int longest, const Job& job);

} // namespace strata
