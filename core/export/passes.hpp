#pragma once

// An export's files are written in passes, each of which samples its region once.

#include "export/store.hpp"

namespace strata {

/// Indices of files.
using Pass = std::vector<std::size_t>;

/// Files that stream the same samples share a pass, as far as they can be open together.
std::vector<Pass> passes_of(const ExportFiles& files);

/// Each file to a sink of the store, which is left to commit them.
void write_passes(const ExportFiles& files, const Plan& plan, Store& store, const Job& job);

} // namespace strata
