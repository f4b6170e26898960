#pragma once

// The noise that the lessons look at, all from the real generator.

#include <string>

#include "noise/fbm.hpp"
#include "state/lessons/textbook.hpp"

namespace strata::lessons {

/// One field's layers, counted from the coarsest, whose cells are one unit wide.
struct Octaves {
    static constexpr int count = 6;
    static constexpr double coarsest_cell = 128;

    std::string seed;
    Noise noise = Noise::perlin;
    Interpolation fade = Interpolation::quintic;
    double persistence = 0.5;
    double lacunarity = 2;
    Weights weights = Weights::geometric;

    /// Its coarsest layer is the same at any depth.
    [[nodiscard]] WorldSettings world(int depth = count) const;
    [[nodiscard]] NoiseSettings settings() const;
    [[nodiscard]] Fbm layer(int k = 0) const;
    /// The weighted mean of the coarsest layers.
    [[nodiscard]] Fbm sum(int layers = count) const;
    /// The map position of corner (0, 0) of the coarsest layer.
    [[nodiscard]] glm::dvec2 origin() const;
    /// A square of `cells` of the coarsest cells, from that corner.
    [[nodiscard]] Grid<float> picture(const Fbm& fbm, double cells, int side) const;
    /// The first n × n corners of a layer.
    [[nodiscard]] textbook::Lattice lattice(int n, int k = 0) const;
};

/// A row of value noise's corners. More knots extend the same list.
textbook::Knots random_knots(const std::string& seed, int count);

/// A number of its own for every pixel.
Grid<float> white_noise(const std::string& seed, int side);

/// dt/dα of `fade`.
float fade_slope(Interpolation interpolation, float alpha);

/// Of the curve through the knots; at a knot, that to its right.
float curve_slope(const textbook::Knots& knots, float x, Interpolation fade);

/// Three layers of the classic method, around a pixel where they hold 0.7, 1 and 0.
struct ClassicExample {
    static constexpr int side = 65;
    static constexpr int middle = side / 2;

    explicit ClassicExample(const std::string& seed);

    /// The coarsest first.
    std::array<Grid<float>, 3> layers;
    Grid<float> sum;
};

} // namespace strata::lessons
