#pragma once

#include "cli/options.hpp"

namespace strata {

/// For `--side-by-side`: one PNG with a small map of each of the options' seeds, and the seed below
/// it.
void export_seed_grid(const Options& options, const Job& job, std::vector<std::string>& warnings);

} // namespace strata
