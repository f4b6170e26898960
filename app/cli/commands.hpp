#pragma once

#include <functional>

#include "cli/options.hpp"

namespace strata {

/// Does what the command line asks, calling `explore` if that is to open the window. Prints an
/// error as one line, which `on_failure` gets too, and returns the exit status.
int run_command_line(int argc, const char* const* argv,
                     const std::function<void(const Options&)>& explore,
                     const std::function<void(const std::string&)>& on_failure = {});

} // namespace strata
