#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace strata {

struct Mending {
    /// Such as "text needs straight quotes".
    std::string rule;
    std::string line;
};

/// What the person who typed a line that is not TOML may have meant, the likeliest first. The
/// caller must try each: they need not be TOML either. The line must be UTF-8.
std::vector<Mending> mendings_of(std::string_view line);

} // namespace strata
