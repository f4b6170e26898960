#include "state/readings/readings.hpp"

#include <cmath>

#include <fmt/format.h>

#include "recipe/in_effect.hpp"
#include "space/sphere.hpp"

namespace strata {

double zero_height(const Recipe& recipe) {
    return has_plates(recipe) ? 0.5 : 0;
}

double metres_of(double height, const Recipe& recipe) {
    return (height - zero_height(recipe)) * recipe.world.height_range_metres;
}

std::string degrees_of(Size map, std::int64_t x, std::int64_t y) {
    const auto [east, north] =
        Sphere{map}.lon_lat({static_cast<double>(x), static_cast<double>(y)});
    return fmt::format("{:.1f}° {}, {:.1f}° {}", std::abs(north), north < 0 ? 'S' : 'N',
                       std::abs(east), east < 0 ? 'W' : 'E');
}

} // namespace strata
