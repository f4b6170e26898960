#pragma once

// Which way the ground faces.

#include <cmath>
#include <cstdint>
#include <utility>

#include "products/map.hpp"

namespace strata {

/// Of length 1.
struct Normal {
    double east;
    double south;
    double up;
};

class Normals {
public:
    Normals(const WorldSettings& world, double scale) : Normals(world, Region{.scale = scale}) {}
    Normals(const WorldSettings& world, const Region& region)
        : east_gain_(world.height_range_metres / (2 * metres_per_sample(world, region.scale))),
          south_gain_(world.height_range_metres /
                      (2 * metres_per_sample(world, region.rows_a_pixel()))) {}

    /// From the difference of two neighbours' heights to a slope, eastwards and southwards.
    [[nodiscard]] std::pair<double, double> gains(Squeeze squeeze) const {
        return {east_gain_ * squeeze.east, south_gain_ * squeeze.south};
    }

    /// From the neighbours on all four sides. The world goes on past every edge, so a margin of
    /// one sample gives tiles and wrapped maps the same normals where they meet.
    [[nodiscard]] Normal at(const float* height, std::ptrdiff_t row_length,
                            Squeeze squeeze = {}) const {
        const auto [east_gain, south_gain] = gains(squeeze);
        const double east = (double{height[-1]} - height[1]) * east_gain;
        const double south = (double{height[-row_length]} - height[row_length]) * south_gain;
        const double shrink = 1 / std::sqrt(east * east + south * south + 1);
        return {east * shrink, south * shrink, shrink};
    }

private:
    double east_gain_;
    double south_gain_;
};

/// Red is east and blue is up. Green is north for OpenGL, and south for DirectX.
void paint_normals(const Map& map, const Sampling& sampling, Picture& out);
void paint_directx_normals(const Map& map, const Sampling& sampling, Picture& out);

} // namespace strata
