#pragma once

#include <string_view>

#include "strata/api.hpp"

// The version of these headers. The build reads it from here.
#define STRATA_VERSION "0.3.0"
/// Major · 10000 + minor · 100 + patch, for `#if`.
#define STRATA_VERSION_NUMBER 300

namespace strata {

/// The `STRATA_VERSION` of the library that is running.
STRATA_API std::string_view library_version();

} // namespace strata
