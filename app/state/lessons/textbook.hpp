#pragma once

// The generator as a textbook would write it. The program embeds textbook.cpp and the lessons show
// its functions; the tests hold each to the real generator.

#include <cstdint>
#include <functional>
#include <vector>

#include <glm/vec2.hpp>

#include "strata/world.hpp"

namespace strata::textbook {

using glm::vec2;
using Fade = float (*)(float);
using Knots = std::vector<float>;
using Heights = std::function<float(vec2)>;

int wrap(int i, int n);

/// The corners of one layer, n × n of them, which repeat.
struct Lattice {
    Grid<vec2> gradients;
    Grid<float> numbers;
    /// Keeps its lines off those of other layers.
    vec2 shift{};

    [[nodiscard]] vec2 gradient(int i, int j) const {
        return gradients(wrap(i, gradients.width()), wrap(j, gradients.height()));
    }
    [[nodiscard]] float number(int i, int j) const {
        return numbers(wrap(i, numbers.width()), wrap(j, numbers.height()));
    }
};
/// The coarsest first.
using Lattices = std::vector<Lattice>;

float white(std::uint32_t column, std::uint32_t row);
float lerp(float a, float b, float t);
float linear(float alpha);
float cosine(float alpha);
float cubic(float alpha);
float quintic(float alpha);
float knot(const Knots& knots, int i);
float curve(const Knots& knots, float x, Fade fade);

vec2 gradient(std::uint32_t hash);
float plane(const Lattice& grid, int i, int j, vec2 p);
float perlin(const Lattice& grid, vec2 p, Fade fade);
float value(const Lattice& grid, vec2 p, Fade fade);
float simplex(const Lattice& grid, vec2 p);
float power(const Grid<float>& picture, vec2 waves);

float fbm(const Lattices& octaves, vec2 p, float persistence, float lacunarity);
float classic(const std::vector<float>& values);
float geometric(int k);
float harmonic(int k);

int band(const std::vector<float>& starts, float level);
const char* biome(float height, float heat, float cold);
float threshold(std::vector<float> heights, double share);

float warped(const Heights& land, vec2 p, vec2 drift, float warp);
float island(float height, vec2 p, float amount);
float fold(float noise);
float ridges(float height, float crest, float sea, float amount);
float plains(float height, float sea, float amount);
World eroded(Recipe recipe, double strength);
World drained(Recipe recipe, double density);

} // namespace strata::textbook
