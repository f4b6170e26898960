#pragma once

// All text is UTF-8, paths included.

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace strata {

/// Trimmed and in Unicode form NFC, so that text which looks the same is the same.
/// Refuses bytes that are not UTF-8.
std::string canonical(std::string_view text);

bool is_utf8(std::string_view text);

/// Each letter replaced by what `change` gives for it. Bytes that are not UTF-8 stay.
std::string with_letters(std::string_view text, const std::function<char32_t(char32_t)>& change);

/// Lowers ASCII letters only, as keys, choices and extensions need.
std::string lowercase(std::string_view text);

/// Users' text made fit for a one-line message: in quotes, escaped, and cut if it is very long.
std::string quote(std::string_view text);
std::string quote_path(const std::filesystem::path& path);

std::filesystem::path to_path(std::string_view text);
std::string to_text(const std::filesystem::path& path);

/// "a, b or c"
std::string one_of(const std::vector<std::string>& names);

/// The candidate that is the fewest typing mistakes away from `word`.
std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

/// The parts between any of the separators, each made canonical.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// The whole text as a number with a decimal point, whatever the locale.
std::optional<double> parse_number(std::string_view text);
/// The parts between the separators as numbers, with NaN for each that is none.
std::vector<double> parse_numbers(std::string_view text, std::string_view separators = ",");

} // namespace strata
