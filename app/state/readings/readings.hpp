#pragma once

// Places, heights and settings, as the window shows them and as its sliders step through them.

#include <cstdint>
#include <string>

#include "recipe/parameters/parameter.hpp"

namespace strata {

/// Whether metres mean anything here. Every recipe has a size, but continents are not 4 km wide.
bool has_believable_size(const Recipe& recipe);
double metres_above_sea(double height, double sea_level, const Recipe& recipe);
/// "490 m", "41 km".
std::string shown_length(double metres);

/// A choice by its plain name, and any other value as it is typed.
std::string shown_value(const Parameter& row, const Value& value);

/// As `Parameter::set`, but a world that becomes a sphere also takes the proportions of one.
void set_in_window(const Parameter& row, Recipe& recipe, const Value& value);

/// The seed's slider runs through a hundred: "Strata" is at 1, "Strata 2" at 2, and "1234" at 34.
constexpr int last_seed_place = 99;
int seed_place(const std::string& seed);
std::string seed_at(std::string seed, int place);

/// Where a side lies on the slider of Size, from 0 to 1, and the round length that lies there.
double side_place(int pixels);
int side_at(double place);
/// That wide, with the same proportions.
Size with_width(Size proportions, int width);
/// "640 × 480", or a width alone.
Size read_size(std::string_view typed, Size proportions);

/// A pixel's middle on a sphere: "25.8° N, 20.8° E".
std::string degrees_of(Size map, std::int64_t x, std::int64_t y);

} // namespace strata
