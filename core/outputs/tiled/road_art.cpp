#include "outputs/tiled/tile_art.hpp"

#include <algorithm>
#include <cmath>

#include "outputs/tiled/tileset.hpp"
#include "products/styles/tone.hpp"
#include "space/plane.hpp"
#include "space/sphere.hpp"

namespace strata {
namespace {

/// From a cell's middle to those of its neighbours in pixels, clockwise from the east.
std::vector<MapPoint> ways_out(const TileShape& shape) {
    const double east = shape.size.width;
    const double south = shape.row_step();
    if (shape.hex_side == 0) {
        return {{east, 0}, {0, south}, {-east, 0}, {0, -south}};
    }
    return {{east, 0},  {east / 2, south},   {-east / 2, south},
            {-east, 0}, {-east / 2, -south}, {east / 2, -south}};
}

} // namespace

std::pair<Color, float> road_pixel(int overlay, const TileShape& shape, int x, int y) {
    const auto cross = [](MapPoint a, MapPoint b) { return a.x * b.y - a.y * b.x; };
    const MapPoint place{x + 0.5 - shape.size.width / 2.0, y + 0.5 - shape.size.height / 2.0};
    const std::vector<MapPoint> ways = ways_out(shape);
    const auto goes = [&](std::size_t side) { return (overlay >> side % ways.size() & 1) != 0; };
    // From the nearest arm's middle line, and along it.
    double aside = length_of(place);
    double along = 0;
    for (std::size_t side = 0; side < ways.size(); ++side) {
        const MapPoint way = ways[side] * (1 / length_of(ways[side]));
        // Between two arms it is filled, so that a wide road has no holes.
        const bool is_between = goes(side + 1) && cross(way, place) >= 0 &&
                                cross(place, ways[(side + 1) % ways.size()]) >= 0 &&
                                (goes(side + 2) || goes(side + ways.size() - 1));
        const double off = is_between ? 0 : std::abs(cross(way, place));
        if (goes(side) && way.dot(place) >= 0 && off < aside) {
            aside = off;
            along = way.dot(place);
        }
    }
    const auto width = static_cast<float>(shape.size.width);
    const float inside = 0.36F * width - static_cast<float>(aside);
    const float rim = fill_cover(std::max(width / 14, 1.0F) - inside);
    if ((overlay & bridge_overlay) == 0) {
        return {mix(Tone{206, 182, 136}, Tone{150, 124, 84}, 0.7F * rim).color(),
                fill_cover(inside)};
    }
    const bool is_gap = static_cast<int>(along / width * 8) % 2 == 1;
    return {mix(is_gap ? Tone{146, 104, 62} : Tone{176, 132, 82}, Tone{78, 52, 30}, rim).color(),
            fill_cover(inside)};
}

} // namespace strata
