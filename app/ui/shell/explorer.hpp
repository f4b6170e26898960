#pragma once

#include "cli/options.hpp"

namespace strata::ui {

/// Opens the window, and runs it until it is closed or its screenshot is saved.
void explore(const Options& options);

} // namespace strata::ui
