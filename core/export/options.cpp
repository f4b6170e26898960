#include "export/options.hpp"

#include <cmath>

#include <fmt/ranges.h>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "export/lengths.hpp"

namespace strata {
namespace {

template <class T>
std::string as_typed(const T& value) {
    if constexpr (requires { value.has_value(); }) {
        return value ? as_typed(*value) : "";
    } else if constexpr (std::is_same_v<T, Region>) {
        return fmt::format("{},{},{},{}", value.x, value.y, value.width, value.height);
    } else if constexpr (std::is_same_v<T, std::vector<std::string>>) {
        return fmt::to_string(fmt::join(value, "\n"));
    } else if constexpr (std::is_same_v<T, Size> || std::is_same_v<T, std::filesystem::path>) {
        return to_text(value);
    } else {
        return fmt::to_string(value);
    }
}

bool is_length(const ExportOption& option) {
    return option.placeholder == "LENGTH";
}

/// As the recipe's own keys are read, so that errors speak alike.
template <class T>
T read_as(Parameter::Type type, const ExportOption& option, const std::string& text) {
    return std::get<T>(Parameter{
        .key = option.flag(), .legal = option.legal, .choices = option.choices, .type = type}
                           .read_typed(text));
}

Region read_region(const std::string& text) {
    const std::vector<double> parts = parse_numbers(text);
    const auto is_whole = [](double part) {
        return std::abs(part) < 1e15 && part == std::floor(part);
    };
    if (parts.size() != 4 || !std::ranges::all_of(parts, is_whole) ||
        std::abs(parts[2]) + std::abs(parts[3]) > 2e9) {
        refuse("--region is {}, but must be four whole numbers X,Y,W,H", quote(text));
    }
    return {static_cast<std::int64_t>(parts[0]), static_cast<std::int64_t>(parts[1]),
            static_cast<int>(parts[2]), static_cast<int>(parts[3])};
}

void read_centre(const std::string& text, ExportOptions& options) {
    std::vector<double> parts = parse_numbers(text);
    parts.push_back(0);
    if (parts.size() > 3 || !(std::abs(parts[0]) <= 180 && std::abs(parts.at(1)) <= 90)) {
        refuse("--centre is {}, but must be a longitude from -180 to 180 and a latitude from -90 "
               "to 90, as in -30,45",
               quote(text));
    }
    options.centre_longitude = parts[0];
    options.centre_latitude = parts[1];
}

template <class T>
T read_typed(const ExportOption& option, const std::string& text) {
    using Type = Parameter::Type;
    if constexpr (requires(T value) { value.has_value(); }) {
        return read_typed<typename T::value_type>(option, text);
    } else if constexpr (std::is_same_v<T, bool>) {
        return read_as<bool>(Type::flag, option, text);
    } else if constexpr (std::is_arithmetic_v<T>) {
        const auto number = read_as<double>(std::is_integral_v<T> ? Type::integer : Type::real,
                                            option, is_length(option) ? without_unit(text) : text);
        if (option.closed && std::ranges::count(option.choices, as_typed(number)) == 0) {
            refuse("{} is {}, but must be {}", option.flag(), number, one_of(option.choices));
        }
        return static_cast<T>(number);
    } else if constexpr (std::is_same_v<T, Size>) {
        return read_as<Size>(Type::size, option, text);
    } else if constexpr (std::is_same_v<T, Region>) {
        return read_region(text);
    } else if constexpr (std::is_same_v<T, std::vector<std::string>>) {
        return split(text, "\n");
    } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
        if (text.empty()) {
            refuse("{} needs the name of a file", option.flag());
        }
        return to_path(text);
    } else {
        return option.closed ? read_as<std::string>(Type::choice, option, text) : text;
    }
}

} // namespace

std::optional<std::string> ExportOption::get(const ExportOptions& options) const {
    const auto text_of = [&]<class Member>(Member field) -> std::optional<std::string> {
        if constexpr (std::is_same_v<Member, Centre>) {
            const std::array centre = {options.centre_longitude, options.centre_latitude};
            return centre != decltype(centre){}
                       ? std::optional(fmt::to_string(fmt::join(centre, ",")))
                       : std::nullopt;
        } else {
            return options.*field != ExportOptions().*field
                       ? std::optional(as_typed(options.*field))
                       : std::nullopt;
        }
    };
    const std::optional<std::string> text = std::visit(text_of, member);
    return text && is_length(*this) ? with_unit(parse_number(*text).value_or(NAN)) : text;
}

void ExportOption::set(ExportOptions& options, const std::optional<std::string>& text) const {
    const auto store = [&]<class Member>(Member field) {
        if constexpr (std::is_same_v<Member, Centre>) {
            read_centre(text.value_or("0"), options);
        } else {
            using T = std::remove_cvref_t<decltype(options.*field)>;
            options.*field = text ? read_typed<T>(*this, *text) : ExportOptions().*field;
        }
    };
    std::visit(store, member);
}

const ExportOption& export_option(std::string_view key) {
    const auto found = std::ranges::find(export_options(), key, &ExportOption::key);
    if (found == export_options().end()) {
        std::vector<std::string> keys(export_options().size());
        std::ranges::transform(export_options(), keys.begin(), &ExportOption::key);
        refuse("there is no export option {}; did you mean {}?", quote(key), nearest(key, keys));
    }
    return *found;
}

} // namespace strata
