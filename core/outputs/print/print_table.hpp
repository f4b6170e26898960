#pragma once

// Sheets and vector files; see docs/print.md. Without Cairo, Pango and GEOS, only no_print.cpp is
// built.

#include "export/request.hpp"

namespace strata {

/// The library's rows and, if this build has them, print's.
const std::vector<Output>& program_outputs();

/// The request's sheet, with about `longest` pixels on its longer side.
Picture sheet_preview(const ExportRequest& request, const Plan& plan, int longest, const Job& job);

} // namespace strata
