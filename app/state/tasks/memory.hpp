#pragma once

// What a job will need, so that a browser can refuse it before it starts.

#include "export/files.hpp"

namespace strata {

/// At the peak of making its plan.
double bytes_to_bake(const Recipe& recipe);

/// With its bake, and with the files themselves.
double bytes_to_export(const Recipe& recipe, const ExportFiles& files);

/// Why that is too much, and what to do; empty if it is not.
std::string lack_of_memory(std::string_view job, double needed, double most,
                           std::string_view remedy);

} // namespace strata
