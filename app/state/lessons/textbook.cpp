// Each function here is shown on a slide with the comment above it, so its lines are short.
// A name has one meaning in all of them.

#include "state/lessons/textbook.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include <glm/geometric.hpp>

namespace strata::textbook {

using std::int32_t;
using std::uint32_t;
constexpr float pi = std::numbers::pi_v<float>;

// clang-format off

// The seed gives each column and row a key.
// The same keys always give the same number.
float white(uint32_t column, uint32_t row) {
    uint32_t hash = (column ^ row) * 0x9a6b4d2d;
    float centred = int32_t(hash) >> 8;
    return 0.5F + centred / (1 << 24);
}

float lerp(float a, float b, float t) {
    return (1 - t) * a + t * b;
}

float linear(float alpha) {
    return alpha;
}

float cosine(float alpha) {
    return (1 - std::cos(alpha * pi)) / 2;
}

float cubic(float alpha) {
    return alpha * alpha * (3 - 2 * alpha);
}

float quintic(float alpha) {
    float cube = alpha * alpha * alpha;
    float rest = alpha * (6 * alpha - 15) + 10;
    return cube * rest;
}

// i mod n, also for a negative i.
int wrap(int i, int n) {
    return (i % n + n) % n;
}

float knot(const Knots& knots, int i) {
    return knots[wrap(i, knots.size())];
}

float curve(const Knots& knots, float x,
            Fade fade) {
    int i = std::floor(x);
    float alpha = x - i;
    float t = fade(alpha);
    return lerp(knot(knots, i),
                knot(knots, i + 1), t);
}

// A corner's hash picks one of 16 directions.
vec2 gradient(uint32_t hash) {
    int pick = hash >> 28;
    float angle = (pick + 0.5F) * pi / 8;
    return {std::cos(angle), std::sin(angle)};
}

// p on the tangent plane of corner (i, j).
float plane(const Lattice& grid,
            int i, int j, vec2 p) {
    vec2 g = grid.gradient(i, j);
    vec2 v = p - vec2(i, j);
    return g.x * v.x + g.y * v.y;
}

float perlin(const Lattice& grid, vec2 p, Fade fade) {
    int i = std::floor(p.x), j = std::floor(p.y);
    float s = fade(p.x - i), t = fade(p.y - j);
    float top = lerp(plane(grid, i, j, p),
                     plane(grid, i + 1, j, p), s);
    float bottom = lerp(plane(grid, i, j + 1, p),
                        plane(grid, i + 1, j + 1, p), s);
    float f = lerp(top, bottom, t);
    return 0.5F + f / std::sqrt(2.0F);
}

// Each corner holds a number, not a gradient.
float value(const Lattice& grid, vec2 p,
            Fade fade) {
    int i = std::floor(p.x), j = std::floor(p.y);
    float s = fade(p.x - i), t = fade(p.y - j);
    float top = lerp(grid.number(i, j),
                     grid.number(i + 1, j), s);
    float bottom =
        lerp(grid.number(i, j + 1),
             grid.number(i + 1, j + 1), s);
    return lerp(top, bottom, t);
}

float simplex(const Lattice& grid, vec2 p) {
    const float pitch = std::sqrt(0.75F); // of rows
    int x = std::floor(p.x);
    int y = std::floor(p.y / pitch);
    float sum = 0;
    for (int j = y; j <= y + 1; ++j) {
        for (int i = x - 1; i <= x + 1; ++i) {
            vec2 g = grid.gradient(i, j);
            vec2 v = p - vec2(i + 0.5F * (j & 1),
                              j * pitch);
            float w = 0.75F - dot(v, v);
            w = std::max(w, 0.0F);
            sum += w * w * w * w * dot(g, v);
        }
    }
    return 0.5F + 7.99F * sum;
}

// How much of one wave a picture holds.
float power(const Grid<float>& picture,
            vec2 waves) {
    int side = picture.width();
    std::complex<float> sum;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            vec2 p = vec2(x, y) / float(side);
            float angle = -2 * pi * dot(waves, p);
            sum += picture(x, y) *
                   std::polar(1.0F, angle);
        }
    }
    return std::norm(sum);
}

float fbm(const Lattices& octaves, vec2 p,
          float persistence, float lacunarity) {
    float frequency = 1, amplitude = 1;
    float sum = 0, total = 0;
    for (const Lattice& grid : octaves) {
        vec2 place = frequency * p + grid.shift;
        float noise = perlin(grid, place, quintic);
        sum += amplitude * noise;
        total += amplitude;
        frequency *= lacunarity;
        amplitude *= persistence;
    }
    return sum / total;
}

// The octaves' values, the coarsest first.
float classic(const std::vector<float>& values) {
    float sum = 0, weight = 0.5F;
    for (float noise : values) {
        sum += weight * noise;
        weight /= 2;
    }
    return sum;
}

// 1/2, 1/4, 1/8, 1/16 ...
float geometric(int k) {
    return 1.0F / (1 << k);
}

// 1/2, 1/4, 1/6, 1/8 ...
float harmonic(int k) {
    return 1.0F / (2 * k);
}

// The last band that starts at or below level.
int band(const std::vector<float>& starts,
         float level) {
    int found = 0;
    for (int i = 0; i < std::ssize(starts); ++i) {
        found = starts[i] <= level ? i : found;
    }
    return found;
}

const char* biome(float height, float heat,
                  float cold) {
    const char* chart[3][3] = {
        {"Ice", "Sea", "Sea"},
        {"Tundra", "Meadow", "Desert"},
        {"Snow", "Rock", "Badlands"}};
    int j = band({0, 0.5F, 0.66F}, height);
    int i = band({0, cold, 0.66F}, heat);
    return chart[j][i];
}

// The height that this share lies below.
float threshold(std::vector<float> heights,
                double share) {
    std::ranges::sort(heights);
    double below = share * heights.size();
    return heights[std::lround(below)];
}

// drift is two more noises at p, from 0 to 1.
float warped(const Heights& land, vec2 p,
             vec2 drift, float warp) {
    return land(p + (2.0F * drift - 1.0F) * warp);
}

// p runs from -1 to 1 over the map.
float island(float height, vec2 p, float amount) {
    float dome = (1 - p.x * p.x) * (1 - p.y * p.y);
    float bell = dome * dome * (2 - dome);
    float sunk = bell * (0.25F + 0.75F * height);
    return lerp(height, sunk, amount);
}

float fold(float noise) {
    return 1 - std::abs(2 * noise - 1);
}

// crest is a sum of folded octaves.
float ridges(float height, float crest,
             float sea, float amount) {
    float up = (height - sea) / (1 - sea);
    float peak = 0.1F + 0.3F * up +
                 0.7F * crest * crest;
    float mask =
        cubic(std::clamp(1.8F * up, 0.0F, 1.0F));
    return lerp(height, lerp(sea, 1, peak),
                amount * mask);
}

// Small rises shrink the most.
float plains(float height, float sea,
             float amount) {
    float rise = height - sea;
    float most = rise > 0 ? 1 - sea : -sea;
    float kept = lerp(1, rise / most, amount);
    return sea + rise * kept;
}

// Water needs the whole map, and more lines
// than fit here. This asks the library for it.
World eroded(Recipe recipe, double strength) {
    recipe.erosion.strength = strength;
    return World(recipe);
}

// Water needs the whole map, and more lines
// than fit here. This asks the library for it.
World drained(Recipe recipe, double density) {
    recipe.rivers.density = density;
    return World(recipe);
}

// clang-format on

} // namespace strata::textbook
