#include "recipe/file/typing_slips.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "recipe/file/recipe_text.hpp"

namespace strata {
namespace {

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

} // namespace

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

} // namespace strata
