#pragma once

#include <cmath>
#include <string>

#include <fmt/format.h>

#include "products/shapes/zones.hpp"

namespace strata::printing {

/// "0.25", "1500" or "25 000".
inline std::string readable(double number) {
    if (std::abs(number) < 10'000) {
        return fmt::format("{}{:.5g}", number < 0 ? "−" : "", std::abs(number));
    }
    std::string digits = fmt::format("{:.0f}", std::abs(number));
    for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) {
        digits.insert(place, "\u00a0");
    }
    return (number < 0 ? "−" : "") + digits;
}

struct LengthUnit {
    const char* name;
    double metres;

    /// The one that suits lengths of about this size.
    static LengthUnit suiting(double length) {
        return length >= 1000 ? LengthUnit{"km", 1000}
               : length >= 1  ? LengthUnit{"m", 1}
                              : LengthUnit{"cm", 0.01};
    }
    [[nodiscard]] std::string number(double length) const { return readable(length / metres); }
    [[nodiscard]] std::string text(double length) const { return number(length) + " " + name; }
};

inline std::string length_text(double metres) {
    return LengthUnit::suiting(metres).text(metres);
}

} // namespace strata::printing
