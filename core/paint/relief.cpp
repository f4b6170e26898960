// A pixel's colour depends on its biome and one number, its tone: the light on land, the depth
// under water. So each biome gets a table of colours, and a pixel costs one look-up.

#include "paint/relief.hpp"

#include "base/parallel.hpp"
#include "paint/ramp.hpp"

namespace strata {
namespace {

constexpr int levels = 128;
constexpr int tones = 2 * levels;
constexpr float brightest = 1.5F;

/// `light` is 1 on flat ground. Shadows turn cool and sunlit slopes warm.
Color lit(Color color, float light) {
    constexpr Color shadow{14, 22, 44};
    constexpr Color sunlight{255, 250, 226};
    return light < 1 ? mix(shadow, color, 0.26F + 0.74F * light)
                     : mix(color, sunlight, (light - 1) * 0.62F);
}

/// Pale at the shore and dark in the deep. Bright colours are ice, which hides the depth.
Color submerged(Color color, float depth) {
    constexpr Color shoal{150, 214, 222};
    constexpr Color abyss{10, 26, 58};
    const float brightness = static_cast<float>(color.red + color.green + color.blue) / 765;
    const float clarity = std::clamp(2.2F - 2.3F * brightness, 0.2F, 1.0F);
    const float shallowness = std::max(1 - depth * 2.1F, 0.0F);
    return mix(mix(color, abyss, 0.62F * clarity * depth * depth), shoal,
               0.72F * clarity * shallowness * shallowness);
}

std::vector<Pixel> tone_tables(const std::vector<LegendEntry>& legend) {
    std::vector<Pixel> tables(legend.size() * tones);
    for (std::size_t biome = 0; biome < legend.size(); ++biome) {
        const Color color = legend[biome].color;
        const auto index = static_cast<std::uint8_t>(biome);
        for (int level = 0; level < levels; ++level) {
            const float share = (static_cast<float>(level) + 0.5F) / levels;
            tables[biome * tones + level] = {lit(color, share * brightest), index};
            tables[biome * tones + levels + level] = {submerged(color, share), index};
        }
    }
    return tables;
}

/// Turns a difference between neighbouring heights into a slope. It allows for how rough the
/// noise is at this scale, so that speckles and continents both get a readable relief.
float slope_gain(const Plan& plan, double scale) {
    const Blend& blend = plan.noise.height.blend;
    double roughness = 0;
    for (const Layer& layer : blend.layers) {
        const double step = layer.weight * std::min(1 / (layer.x.cell * scale), 0.5);
        roughness += step * step;
    }
    roughness = std::sqrt(roughness) * blend.contrast * (blend.fold == 0 ? 1 : 2);
    return static_cast<float>(plan.recipe.relief * 0.42 / std::max(roughness, 1e-7));
}

struct Lighting {
    float gain;
    float sea_level;

    /// Each row points at the first wanted sample.
    void tones_of(const float* above, const float* row, const float* below,
                  std::span<int> out) const {
        const float per_depth = 1 / std::max(sea_level, 1e-6F);
        for (std::ptrdiff_t x = 0; x < std::ssize(out); ++x) {
            const float east = (row[x + 1] - row[x - 1]) * gain;
            const float south = (below[x] - above[x]) * gain;
            const float facing =
                (1 + 0.8F * (east + south)) / std::sqrt(1 + east * east + south * south);
            const float altitude = row[x] - sea_level;
            const float light = (facing + 0.3F * altitude - 0.04F) * (1 / brightest);
            const float depth = std::sqrt(std::abs(altitude) * per_depth);
            const bool wet = altitude < 0;
            const float share = std::min(std::max(wet ? depth : light, 0.0F), 0.999F);
            out[x] = static_cast<int>(share * levels) + (wet ? levels : 0);
        }
    }
};

} // namespace

void paint_relief(const Plan& plan, const Grid<float>& height, const Grid<std::uint8_t>& biomes,
                  double scale, Picture& out, const Job& job) {
    constexpr int run = 512;
    const std::vector<Pixel> tables = tone_tables(plan.legend);
    const Lighting lighting{slope_gain(plan, scale), plan.sea_level};
    out.resize(height.width() - 2, height.height() - 2);
    for_each_row(out.width(), out.height(), job, [&](int y) {
        const Pixel* table = tables.data();
        for (int left = 0; left < out.width(); left += run) {
            std::array<int, run> storage;
            const std::span tone(storage.data(), std::min(run, out.width() - left));
            lighting.tones_of(&height(left + 1, y), &height(left + 1, y + 1),
                              &height(left + 1, y + 2), tone);
            const std::uint8_t* biome = &biomes(left + 1, y + 1);
            Pixel* pixels = &out(left, y);
            for (std::size_t x = 0; x < tone.size(); ++x) {
                pixels[x] = table[biome[x] * tones + tone[x]];
            }
        }
    });
}

} // namespace strata
