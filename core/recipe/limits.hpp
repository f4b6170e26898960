#pragma once

#include <cstddef>
#include <cstdint>

namespace strata::limits {

constexpr int side = 1 << 20;
constexpr int depth = 32;
constexpr std::int64_t origin = 1'000'000'000'000;
constexpr double scale = 1 << 20;
constexpr int bake_side = 4096;
/// Close-ups within one another, and the least width of one in metres.
constexpr int close_ups = 6;
constexpr double close_up_metres = 16;
constexpr std::size_t bands = 16;
constexpr std::size_t biomes = 255;
constexpr std::size_t slope_angles = 90;
constexpr std::size_t name_bytes = 128;
constexpr std::size_t seed_bytes = 4096;
constexpr std::size_t recipe_bytes = 256 << 20;
/// Of a recipe's text without its pictures.
constexpr std::size_t plain_recipe_bytes = 16 << 20;
constexpr std::size_t key_parts = 16;
/// A picture has at most the pixels of this square.
constexpr int picture_square = 8193;
constexpr int picture_side = 16385;
/// Four floats a pixel, and a little more.
constexpr std::size_t picture_file_bytes = 1100 << 20;
constexpr std::size_t strokes = 20'000;
constexpr std::size_t stroke_points = 300'000;
// These three are in fractions of the map.
constexpr double least_brush = 1e-7;
constexpr double most_brush = 1e6;
constexpr double stroke_overshoot = 1;

} // namespace strata::limits
