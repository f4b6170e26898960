#pragma once

// Where the statements and comments of a TOML text lie, which toml++ does not tell.

#include <functional>
#include <string_view>
#include <vector>

namespace strata {

/// A line, or the several lines of one long value. The views are into the text.
struct Statement {
    /// All of it, without the end of its last line.
    std::string_view whole;
    /// The same up to a comment on its last line: a header, "key = value", or blanks.
    std::string_view code;
    /// Each from its #.
    std::vector<std::string_view> comments;
    /// The most parts that any of its keys has. Dots in strings and comments do not count.
    std::size_t key_parts = 1;
};

/// The text need not be valid.
void for_each_statement(std::string_view text, const std::function<void(const Statement&)>& visit);

} // namespace strata
