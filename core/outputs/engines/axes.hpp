#pragma once

#include <array>
#include <cmath>
#include <string_view>

namespace strata {

/// The coordinates that places are written in. The default is that of a .glb.
struct Axes {
    enum class Directions { east_up_south, east_up_north, east_south_up };

    Directions directions = Directions::east_up_south;
    /// How many of its units make a metre.
    double unit = 1;
    /// Its origin, in metres from the map's north-west corner.
    double origin_east = 0;
    double origin_south = 0;

    /// From metres on the map.
    [[nodiscard]] std::array<double, 3> place(double east, double up, double south) const {
        east = (east - origin_east) * unit;
        up *= unit;
        if (directions == Directions::east_up_north) {
            return {east, up, (origin_south - south) * unit};
        }
        south = (south - origin_south) * unit;
        return directions == Directions::east_up_south ? std::array{east, up, south}
                                                       : std::array{east, south, up};
    }

    /// From degrees counter-clockwise, seen from above. Left-handed axes turn the other way.
    [[nodiscard]] double turn(double degrees) const {
        return directions == Directions::east_up_south ? degrees : 0 - degrees;
    }

    [[nodiscard]] std::string_view words() const {
        constexpr std::array all = {"x east, y up, z south", "x east, y up, z north",
                                    "x east, y south, z up"};
        return all.at(static_cast<std::size_t>(directions));
    }
};

} // namespace strata
