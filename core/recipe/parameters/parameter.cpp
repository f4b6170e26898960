#include "recipe/parameters/parameter.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/limits.hpp"

namespace strata {
namespace {

bool within(double number, Range range) {
    return number >= range.least && number <= range.most;
}

bool accepts(const Parameter& parameter, const Value& value) {
    const auto* number = std::get_if<double>(&value);
    const auto* text = std::get_if<std::string>(&value);
    const auto* size = std::get_if<Size>(&value);
    switch (parameter.type) {
    case Parameter::Type::flag: return std::holds_alternative<bool>(value);
    case Parameter::Type::real: return number != nullptr && within(*number, parameter.legal);
    case Parameter::Type::integer:
        return number != nullptr && within(*number, parameter.legal) &&
               *number == std::floor(*number);
    case Parameter::Type::choice:
        return text != nullptr && std::ranges::count(parameter.choices, *text) != 0;
    case Parameter::Type::text:
        return text != nullptr && text->size() <= limits::seed_bytes && is_utf8(*text) &&
               canonical(*text).size() <= limits::seed_bytes &&
               text->find('\0') == std::string::npos;
    case Parameter::Type::size:
        return size != nullptr && within(size->width, parameter.legal) &&
               within(size->height, parameter.legal);
    }
    return false;
}

/// "640x480", or "[640, 480]" as in the file.
std::optional<Size> parse_size(std::string_view text) {
    if (text.starts_with('[') && text.ends_with(']')) {
        text = text.substr(1, text.size() - 2);
    }
    std::string plain(text);
    if (const auto times = plain.find("×"); times != std::string::npos) {
        plain.erase(times + 1, std::string_view("×").size() - 1)[times] = 'x';
    }
    std::vector<int> sides;
    for (const std::string& part : split(plain, "x,")) {
        const std::optional<double> side = parse_number(part);
        if (!side || !(std::abs(*side) < 1e9) || *side != std::floor(*side)) {
            return std::nullopt;
        }
        sides.push_back(static_cast<int>(*side));
    }
    return sides.size() == 2 ? std::optional(Size{sides[0], sides[1]}) : std::nullopt;
}

} // namespace

std::string Parameter::allowed() const {
    switch (type) {
    case Type::flag: return "true or false";
    case Type::integer: return fmt::format("a whole number from {} to {}", legal.least, legal.most);
    case Type::real: return fmt::format("a number from {} to {}", legal.least, legal.most);
    case Type::choice: return one_of(choices);
    case Type::text: return fmt::format("text of at most {} bytes", limits::seed_bytes);
    case Type::size:
        return fmt::format("a width and a height, each from {} to {}", legal.least, legal.most);
    }
    return {};
}

Value Parameter::read_typed(std::string_view text) const {
    Parameter as_shown = *this;
    as_shown.key = label.empty() ? key : label;
    Value value = as_shown.parse(text);
    as_shown.check(value);
    return value;
}

void Parameter::check(const Value& value) const {
    if (!accepts(*this, value)) {
        const bool is_text = std::holds_alternative<std::string>(value);
        refuse("{} is {}, but must be {}", key, is_text ? quote(to_text(value)) : to_text(value),
               allowed());
    }
}

void Parameter::set(Recipe& recipe, Value value) const {
    if (auto* text = std::get_if<std::string>(&value)) {
        try {
            *text = type == Type::choice ? lowercase(canonical(*text)) : canonical(*text);
        } catch (const Error& error) {
            refuse("{}: {}", key, error.what());
        }
    }
    check(value);
    store(recipe, value);
}

Value Parameter::parse(std::string_view text) const {
    if (type == Type::text) {
        return std::string(text);
    }
    const std::string word = lowercase(canonical(text));
    if (type == Type::flag && (word == "true" || word == "false")) {
        return word == "true";
    }
    if (const auto size = parse_size(word); size && type == Type::size) {
        return *size;
    }
    if (const auto number = parse_number(word)) {
        return *number;
    }
    if (type == Type::real && word.find(',') != std::string::npos) {
        refuse("{} is {}; write numbers with a decimal point and no commas", key, quote(text));
    }
    const bool in_quotes = word.size() > 1 && word.starts_with('"') && word.ends_with('"');
    return in_quotes ? word.substr(1, word.size() - 2) : word;
}

const Parameter& parameter(std::string_view key) {
    const auto found = std::ranges::find(parameters(), key, &Parameter::key);
    if (found != parameters().end()) {
        return *found;
    }
    std::vector<std::string> keys;
    for (const Parameter& row : parameters()) {
        keys.push_back(row.key);
    }
    refuse("unknown key {}; did you mean {}?", quote(key), nearest(key, keys));
}

std::string to_text(const Value& value) {
    if (const auto* size = std::get_if<Size>(&value)) {
        return fmt::format("{}x{}", size->width, size->height);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return fmt::format("{}", *number);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    return std::get<std::string>(value);
}

} // namespace strata
