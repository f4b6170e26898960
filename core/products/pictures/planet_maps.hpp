#pragma once

// The maps of a planet's weather and plates. Without those they are blank.

#include "products/map.hpp"

namespace strata {

/// What 1 stands for in the `rain` map, in millimetres a year.
constexpr float most_rain = 4000;

Product::Indices koppen_map();
/// 0 is the sea.
Product::Values rain_map();

/// Each plate in its colour, with coasts, borders by their kind, and arrows of motion. Lines and
/// arrows are shaped on the sphere, so they are true on a globe.
void paint_plates(const Map& map, const Sampling& sampling, Picture& out);

std::vector<LegendEntry> plates_legend(const Plan& plan);

/// Arrows for January and for July over land and sea; without weather, no arrows.
void paint_wind(const Map& map, const Sampling& sampling, Picture& out);

std::vector<LegendEntry> wind_legend(const Plan& plan);

} // namespace strata
