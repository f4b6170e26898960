#include "state/lessons/examples.hpp"

#include <cmath>
#include <limits>
#include <numbers>

#include "noise/sample.hpp"

namespace strata::lessons {

WorldSettings Octaves::world(int depth) const {
    return {.seed = seed, .depth = depth, .depth_adds = DepthAdds::fine};
}

NoiseSettings Octaves::settings() const {
    return {.noise = noise,
            .interpolation = fade,
            .cell = coarsest_cell / std::pow(lacunarity, layer_rank(world(), count) - 1),
            .growth = Growth::geometric,
            .lacunarity = lacunarity,
            .weights = weights,
            .persistence = persistence,
            .normalize = true,
            .soft_limits = 0};
}

Fbm Octaves::layer(int k) const {
    return make_layer(world(), settings(), "height", count - k);
}

Fbm Octaves::sum(int layers) const {
    Fbm fbm = make_fbm(world(), settings(), "height");
    std::vector<Layer>& kept = fbm.blend.layers;
    kept.erase(kept.begin(), kept.end() - layers);
    float total = 0;
    for (const Layer& own : kept) {
        total += own.weight;
    }
    fbm.blend.contrast = 1 / total;
    return fbm;
}

glm::dvec2 Octaves::origin() const {
    const Layer first = layer().blend.layers.front();
    return {-first.x.shift * first.x.cell, -first.y.shift * first.y.cell};
}

Grid<float> Octaves::picture(const Fbm& fbm, double cells, int side) const {
    const double scale = side / (cells * coarsest_cell);
    const glm::dvec2 first = origin() * scale + 0.5;
    Grid<float> values;
    sample(fbm, {std::llround(first.x), std::llround(first.y), side, side, scale}, values);
    return values;
}

textbook::Lattice Octaves::lattice(int n, int k) const {
    const Layer own = layer(k).blend.layers.front();
    textbook::Lattice corners{{n, n}, {n, n}, {own.x.shift, own.y.shift}};
    for (int j = 0; j < n; ++j) {
        for (int i = 0; i < n; ++i) {
            const Corner corner = corner_at(own, i, j);
            corners.gradients(i, j) = glm::vec2(corner.gradient_x, corner.gradient_y) / own.gain();
            corners.numbers(i, j) = 0.5F + corner.value;
        }
    }
    return corners;
}

textbook::Knots random_knots(const std::string& seed, int count) {
    const Layer layer = Octaves{seed, Noise::value}.layer().blend.layers.front();
    textbook::Knots knots(count);
    for (int i = 0; i < count; ++i) {
        knots[i] = textbook::white(layer.x.key(i), layer.y.key(0));
    }
    return knots;
}

Grid<float> white_noise(const std::string& seed, int side) {
    // Value noise, read on its corners and nowhere between them.
    Fbm corners = make_layer({.seed = seed}, {.noise = Noise::value}, "height", 1);
    corners.blend.layers.front().x.shift = corners.blend.layers.front().y.shift = 0;
    Grid<float> values;
    sample(corners, {0, 0, side, side}, values);
    return values;
}

float fade_slope(Interpolation interpolation, float alpha) {
    constexpr float pi = std::numbers::pi_v<float>;
    const float w = alpha * (1 - alpha);
    switch (interpolation) {
    case Interpolation::linear: return 1;
    case Interpolation::cubic: return 6 * w;
    case Interpolation::quintic: return 30 * w * w;
    case Interpolation::cosine: break;
    }
    return pi / 2 * std::sin(pi * alpha);
}

float curve_slope(const textbook::Knots& knots, float x, Interpolation fade) {
    const int i = static_cast<int>(std::floor(x));
    return (textbook::knot(knots, i + 1) - textbook::knot(knots, i)) *
           fade_slope(fade, x - std::floor(x));
}

ClassicExample::ClassicExample(const std::string& seed) {
    const WorldSettings world{.seed = seed, .depth = 3};
    const NoiseSettings noise{.cell = 4, .growth = Growth::geometric};
    const auto sample_layers = [&](const Region& region) {
        for (int k = 0; k < 3; ++k) {
            sample(make_layer(world, noise, "height", 3 - k), region, layers[k]);
        }
    };
    constexpr int searched = 512;
    sample_layers({0, 0, searched, searched});
    Region around{0, 0, side, side};
    float least = std::numeric_limits<float>::infinity();
    for (int y = 0; y < searched; ++y) {
        for (int x = 0; x < searched; ++x) {
            const float miss =
                std::abs(layers[0](x, y) - 0.7F) + (1 - layers[1](x, y)) + layers[2](x, y);
            if (miss < least) {
                least = miss;
                around = {x - middle, y - middle, side, side};
            }
        }
    }
    sample_layers(around);
    sample(make_fbm(world, noise, "height"), around, sum);
}

} // namespace strata::lessons
