#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <utility>

#include <cmath>
#include <fast_float/fast_float.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include "base/fail.hpp"

namespace strata {
namespace {

const utf8proc_uint8_t* bytes(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_space(utf8proc_int32_t letter) {
    return (letter >= '\t' && letter <= '\r') || utf8proc_category(letter) == UTF8PROC_CATEGORY_ZS;
}

std::string_view trimmed(std::string_view valid_text) {
    std::size_t begin = valid_text.size();
    std::size_t end = 0;
    for (std::size_t at = 0; at < valid_text.size();) {
        utf8proc_int32_t letter = 0;
        const auto rest = valid_text.substr(at);
        const std::size_t next = at + utf8proc_iterate(bytes(rest), std::ssize(rest), &letter);
        if (!is_space(letter)) {
            begin = std::min(begin, at);
            end = next;
        }
        at = next;
    }
    return begin < end ? valid_text.substr(begin, end - begin) : std::string_view{};
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

constexpr std::size_t longest_quote = 300;

} // namespace

std::string canonical(std::string_view text) {
    utf8proc_uint8_t* composed = nullptr;
    const auto length = utf8proc_map(bytes(text), std::ssize(text), &composed,
                                     utf8proc_option_t(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(composed, std::free);
    if (length < 0) {
        refuse("{} is not UTF-8 text", quote(text));
    }
    return std::string(trimmed({reinterpret_cast<char*>(composed), std::size_t(length)}));
}

bool is_utf8(std::string_view text) {
    return utf8proc_decompose(bytes(text), std::ssize(text), nullptr, 0, {}) >= 0;
}

std::string with_letters(std::string_view text, const std::function<char32_t(char32_t)>& change) {
    std::string changed;
    while (!text.empty()) {
        utf8proc_int32_t letter = 0;
        const auto length = utf8proc_iterate(bytes(text), std::ssize(text), &letter);
        if (length < 0) {
            changed += text.front();
        } else {
            std::array<utf8proc_uint8_t, 4> encoded{};
            const auto other = static_cast<utf8proc_int32_t>(change(letter));
            changed.append(encoded.begin(),
                           encoded.begin() + utf8proc_encode_char(other, encoded.data()));
        }
        text.remove_prefix(length < 0 ? 1 : length);
    }
    return changed;
}

std::string lowercase(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lowered;
}

std::string quote(std::string_view text) {
    return fmt::format("{:?}{}", text.substr(0, longest_quote),
                       text.size() > longest_quote ? "…" : "");
}

std::string quote_path(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return quote(std::string(text.begin(), text.end()));
}

std::filesystem::path to_path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string to_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string one_of(const std::vector<std::string>& names) {
    if (names.size() < 2) {
        return names.empty() ? "" : names.front();
    }
    return fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

std::string nearest(std::string_view word, const std::vector<std::string>& candidates) {
    const std::string typed = lowercase(word.substr(0, longest_quote));
    return std::ranges::min(candidates, {}, [&](const std::string& candidate) {
        return edit_distance(typed, lowercase(candidate));
    });
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> parts;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, begin), text.size());
        parts.push_back(canonical(text.substr(begin, end - begin)));
        begin = end + 1;
    }
    return parts;
}

std::optional<double> parse_number(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, problem] =
        fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (problem != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return number;
}

std::vector<double> parse_numbers(std::string_view text, std::string_view separators) {
    std::vector<double> numbers;
    for (const std::string& part : split(text, separators)) {
        numbers.push_back(parse_number(part).value_or(NAN));
    }
    return numbers;
}

} // namespace strata
