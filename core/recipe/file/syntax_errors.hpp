#pragma once

#include <string>
#include <string_view>

namespace strata {

/// Why a text is not TOML, and what to do about it. The line and the description are those of
/// toml++; the cause is found in the text, and the description is only passed on.
std::string explain_syntax_error(std::string_view text, unsigned line_number,
                                 std::string_view description);

} // namespace strata
