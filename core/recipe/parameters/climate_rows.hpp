#pragma once

#include "recipe/parameters/rows.hpp"

namespace strata {

/// Whether the physical model makes the temperature and the moisture.
inline bool has_weather(const Recipe& recipe) {
    return recipe.climate.model == ClimateModel::physical && recipe.world.wrap == Wrap::sphere;
}

/// Whether one wind casts rain shadows over a flat map.
inline bool has_rain_shadow(const Recipe& recipe) {
    return recipe.climate.rain_shadow > 0 && recipe.world.wrap != Wrap::sphere;
}

namespace rows {

/// Also marks the rows so far that the physical model leaves idle.
void add_weather(Table& table);

} // namespace rows
} // namespace strata
