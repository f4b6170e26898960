#pragma once

#include <cmath>
#include <string>

#include <fmt/format.h>

#include "export/lengths.hpp"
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

    [[nodiscard]] double round_below(double most) const {
        return strata::round_below(most / metres) * metres;
    }
    [[nodiscard]] std::string number(double length) const { return readable(length / metres); }
    [[nodiscard]] std::string text(double length) const { return number(length) + " " + name; }
};

struct Units {
    bool miles = false;

    /// The one that suits lengths of about so many metres.
    [[nodiscard]] LengthUnit suiting(double length) const {
        if (miles) {
            return length >= metres_a_mile ? LengthUnit{"mi", metres_a_mile} : height();
        }
        return length >= 1000 ? LengthUnit{"km", 1000}
               : length >= 1  ? height()
                              : LengthUnit{"cm", 0.01};
    }
    [[nodiscard]] LengthUnit height() const {
        return miles ? LengthUnit{"ft", metres_a_foot} : LengthUnit{"m", 1};
    }
};

} // namespace strata::printing
