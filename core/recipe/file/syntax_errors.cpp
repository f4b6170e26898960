#include "recipe/file/syntax_errors.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "base/text.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/file/toml_outline.hpp"

namespace strata {
namespace {

struct Mending {
    /// Such as "text needs straight quotes".
    std::string rule;
    std::string line;
};

std::string with_replaced(std::string text, std::initializer_list<std::string_view> marks,
                          std::string_view by) {
    for (const std::string_view mark : marks) {
        for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += by.size()) {
            text = fmt::format("{}{}{}", text.substr(0, at), by, text.substr(at + mark.size()));
        }
    }
    return text;
}

std::string in_straight_quotes(std::string text) {
    text = with_replaced(std::move(text), {"“", "”", "„", "‘", "’", "«", "»"}, "\"");
    const std::size_t first = std::min(text.find_first_not_of("\"'"), text.size());
    return toml_string(text.substr(first, text.find_last_not_of("\"'") + 1 - first));
}

std::optional<Mending> mended_number(const std::string& value) {
    const bool percent = value.ends_with('%');
    const std::string plain = with_replaced(with_replaced(value, {"%", " "}, ""), {"−"}, "-");
    const std::optional<double> number = parse_number(with_replaced(plain, {","}, "."));
    if (!number || !std::isfinite(*number)) {
        return std::nullopt;
    }
    if (percent) {
        return Mending{"a share is a number from 0 to 1", fmt::format("{:.12g}", *number / 100)};
    }
    const std::size_t comma = plain.find(',');
    if (comma == std::string::npos) {
        return Mending{"a number is plain digits, with some on both sides of a decimal point",
                       fmt::format("{}", *number)};
    }
    const bool may_be_thousands = plain.size() == comma + 4 && std::abs(*number) >= 1;
    return Mending{"numbers have a decimal point and no commas",
                   may_be_thousands
                       ? fmt::format("{} # or {}", with_replaced(plain, {","}, ""), *number)
                       : fmt::format("{}", *number)};
}

Mending mended_value(std::string_view key, const std::string& value) {
    if ((key == "size" || key == "world.size") && !value.starts_with('[')) {
        return {"a size is in quotes or brackets", in_straight_quotes(value)};
    }
    if (const std::string word = lowercase(value); word == "true" || word == "false") {
        return {"true and false are in small letters", word};
    }
    if (const auto number = mended_number(value); number && !key.ends_with("seed")) {
        return *number;
    }
    for (const std::string_view unit : {"°", " m", " px"}) {
        if (value.ends_with(unit) && !key.ends_with("seed") && key != "name") {
            if (const auto number = mended_number(with_replaced(value, {unit}, ""))) {
                return {"a number has no unit", number->line};
            }
        }
    }
    if (value.starts_with('"') && value.find('\\') != std::string::npos) {
        return {"a backslash in text is written twice", in_straight_quotes(value)};
    }
    if (!value.starts_with('[')) {
        return {"text needs straight quotes at both ends", in_straight_quotes(value)};
    }
    std::vector<std::string> items = split(with_replaced(value, {"[", "]"}, ""), ",;");
    std::erase(items, "");
    for (std::string& item : items) {
        const std::optional<Mending> number = mended_number(item);
        item = number ? number->line : in_straight_quotes(item);
    }
    return {"a list has commas between its items, and text needs straight quotes",
            fmt::format("[{}]", fmt::join(items, ", "))};
}

/// What the person who typed a line that is not TOML may have meant, the likeliest first. They need
/// not be TOML either.
std::vector<Mending> mendings_of(std::string_view line) {
    const std::size_t sign = std::min(line.find('='), line.find(':'));
    if (sign == std::string_view::npos) {
        return {};
    }
    const std::string key = canonical(line.substr(0, sign));
    std::string value = canonical(line.substr(sign + 1));
    // A colour starts with #, and a comment follows a space.
    value = canonical(value.substr(0, value.find(" #")));
    if (value.empty()) {
        return {};
    }
    const auto joined = [](const std::string& left, const std::string& right) {
        return left + " = " + right;
    };
    const Mending mended = mended_value(key, value);
    return {{line[sign] == ':' ? "a key and its value have = between them"
                               : "this line has a space that is not the plain one",
             joined(key, value)},
            {mended.rule, joined(key, mended.line)},
            {"a name with spaces or accents needs straight quotes",
             joined(in_straight_quotes(key), value)}};
}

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

/// The statement that this part of the text starts in, or else the last one.
std::string_view statement_at(std::string_view text, std::string_view part) {
    std::string_view found;
    for_each_statement(text, [&](const Statement& statement) {
        found = statement.whole.data() <= part.data() ? statement.whole : found;
    });
    return found;
}

} // namespace

std::string explain_syntax_error(std::string_view text, unsigned line_number,
                                 std::string_view description) {
    constexpr std::size_t longest = 200;
    constexpr std::size_t none = std::string_view::npos;
    const std::string_view rest = from_line(text, line_number);
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    if (!is_utf8(text) || line.find('\0') != none) {
        return "this is not text in UTF-8; Strata opens a recipe that is saved as UTF-8, or a .png "
               "that it exported";
    }
    if (const std::string_view end = rest.substr(line.size());
        end.starts_with('\r') && !end.starts_with("\r\n")) {
        return "this line ends with CR alone; save the file with LF or CRLF line ends";
    }
    if (line.starts_with("```")) {
        return "this line is Markdown, and no part of a recipe; remove it and its partner";
    }
    if (is_wrapped_text(line, rest.substr(line.size()))) {
        return "this text runs on into the next line; join the lines, or put three quotes at each "
               "end";
    }
    const std::string statement = std::string(statement_at(text, line)) + "\n";
    // What is right by itself can only clash with an earlier statement.
    if (is_toml(statement)) {
        return fmt::format("{} is given twice; keep one", quote(line.substr(0, longest)));
    }
    if (is_toml(statement + "'''") || is_toml(statement + R"(""")")) {
        return "the file ends inside a text; it was cut off, or the closing quotes are missing";
    }
    if (line.size() <= longest && !is_toml(line)) {
        for (const Mending& mending : mendings_of(line)) {
            if (is_toml(mending.line)) {
                return fmt::format("{}; type {}", mending.rule, mending.line);
            }
        }
    }
    return fmt::format("{} is not a [table], a key = value or a # comment: {}",
                       quote(line.substr(0, longest)), description);
}

} // namespace strata
