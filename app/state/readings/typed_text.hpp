#pragma once

#include <string>
#include <string_view>

namespace strata {

/// A number as people type it, made fit for `parse_number`: without `unit` at its end, and with a
/// point for a decimal comma. "1,024" could mean two things, and keeps its comma. Metres may be
/// given as km.
std::string plain_number(std::string_view typed, std::string_view unit = {});

/// With its first letter in upper case, if that is ASCII.
std::string capitalised(std::string words);

/// Whether every word of `wanted` is somewhere in `text`, in any letter case.
bool mentions(std::string_view text, std::string_view wanted);

} // namespace strata
