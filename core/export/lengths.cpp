#include "export/lengths.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"

namespace strata {
namespace {

constexpr std::array<std::pair<std::string_view, double>, 4> length_units = {
    {{"mi", metres_a_mile}, {"km", 1000}, {"m", 1}, {"ft", metres_a_foot}}};

} // namespace

std::string without_unit(const std::string& length) {
    const std::string text = lowercase(canonical(length));
    for (const auto& [name, metres] : length_units) {
        if (!text.ends_with(name)) {
            continue;
        }
        if (const auto number =
                parse_number(canonical(text.substr(0, text.size() - name.size())))) {
            return fmt::to_string(*number * metres);
        }
    }
    return length;
}

std::string with_unit(double metres) {
    for (const auto& [name, unit] : length_units) {
        if (const double count = std::round(metres / unit); count > 0 && count * unit == metres) {
            return fmt::format("{}{}", count, name);
        }
    }
    return fmt::to_string(metres);
}

} // namespace strata
