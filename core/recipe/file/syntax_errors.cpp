#include "recipe/file/syntax_errors.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "base/text.hpp"
#include "recipe/file/typing_slips.hpp"

namespace strata {
namespace {

std::string_view from_line(std::string_view text, unsigned line) {
    for (; line > 1 && text.find('\n') != std::string_view::npos; --line) {
        text.remove_prefix(text.find('\n') + 1);
    }
    return text;
}

bool is_toml(std::string_view text) {
    try {
        return !toml::parse(text).empty();
    } catch (const toml::parse_error&) {
        return false;
    }
}

/// Mail and editors break long lines. The quote then closes before the next key or table.
bool is_wrapped_text(std::string_view line, std::string_view rest) {
    const std::size_t mark = rest.find_first_of("\"=[#");
    return std::ranges::count(line, '"') == 1 && mark != std::string_view::npos &&
           rest[mark] == '"';
}

} // namespace

std::string explain_syntax_error(std::string_view text, unsigned line_number,
                                 std::string_view description) {
    constexpr std::size_t longest = 200;
    text = from_line(text, line_number);
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    const auto says = [&](std::string_view words) {
        return description.find(words) != std::string_view::npos;
    };
    if (says("utf-8") || !is_utf8(line) || line.find('\0') != std::string::npos) {
        return "this is not text in UTF-8; Strata opens a recipe that is saved as UTF-8, or a .png "
               "that it exported";
    }
    if (says(R"(after '\r')")) {
        return "this line ends with CR alone; save the file with LF or CRLF line ends";
    }
    if (line.starts_with("```")) {
        return "this line is Markdown, and no part of a recipe; remove it and its partner";
    }
    if (is_wrapped_text(line, text.substr(line.size()))) {
        return "this text runs on into the next line; join the lines, or put three quotes at each "
               "end";
    }
    if (line.size() <= longest && !is_toml(line)) {
        for (const Mending& mending : mendings_of(line)) {
            if (is_toml(mending.line)) {
                return fmt::format("{}; type {}", mending.rule, mending.line);
            }
        }
    }
    if (says("string") && says("end-of-file")) {
        return "the file ends inside a text; it was cut off, or the closing quotes are missing";
    }
    if (says("redefine")) {
        return fmt::format("{} is given twice; keep one", quote(line.substr(0, longest)));
    }
    const std::size_t cause = description.find(": ");
    return fmt::format("{} is not a [table], a key = value or a # comment: {}",
                       quote(line.substr(0, longest)),
                       description.substr(cause == std::string::npos ? 0 : cause + 2));
}

} // namespace strata
