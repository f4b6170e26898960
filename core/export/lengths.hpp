#pragma once

#include <string>

namespace strata {

constexpr double metres_a_foot = 0.3048;
constexpr double metres_a_mile = 1609.344;

/// The metres of "6mi", "10 km" or "500ft", as text. Other text stays as it is.
std::string without_unit(const std::string& length);

/// A whole number of the largest unit that has one, or else the bare metres.
std::string with_unit(double metres);

} // namespace strata
